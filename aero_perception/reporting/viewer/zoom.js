// Zoom and pan of an SVG picture, by wheel, drag, pinch and keys. Boxes are [x0, y0, x1, y1].
function zoomable(svg, onTap) {
  const MOST_SCREEN_PIXELS = 24; // for one pixel of the picture
  const pointers = new Map();
  let whole = [0, 0, 1, 1];
  let view = { x: 0, y: 0, zoom: 1 }; // its middle; a zoom of 1 shows the whole
  let pressed = null;

  const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
  // The middle of a stretch that stays between the ends, or lies evenly around them if it is longer.
  const within = (middle, length, low, high) => (length < high - low ? clamp(middle, low + length / 2, high - length / 2) : (low + high) / 2);
  const scaleFor = ([x0, y0, x1, y1]) => Math.min(svg.clientWidth / (x1 - x0), svg.clientHeight / (y1 - y0));
  const scale = () => scaleFor(whole) * view.zoom;

  function set(x, y, zoom) {
    if (!scaleFor(whole)) return;
    zoom = clamp(zoom, 1, Math.max(MOST_SCREEN_PIXELS / scaleFor(whole), 1));
    const [width, height] = [svg.clientWidth, svg.clientHeight].map((side) => side / scaleFor(whole) / zoom);
    view = { x: within(x, width, whole[0], whole[2]), y: within(y, height, whole[1], whole[3]), zoom };
    svg.setAttribute("viewBox", [view.x - width / 2, view.y - height / 2, width, height].join(" "));
    svg.style.fontSize = `${11 / scale()}px`; // labels keep their size on the screen
  }

  const show = (box, room = 1) => set((box[0] + box[2]) / 2, (box[1] + box[3]) / 2, scaleFor(box) / scaleFor(whole) / room);
  const pan = (right, down) => set(view.x - right / scale(), view.y - down / scale(), view.zoom);
  const zoomBy = (factor) => set(view.x, view.y, view.zoom * factor);

  function zoomAt({ clientX, clientY }, factor) {
    const { left, top, width, height } = svg.getBoundingClientRect();
    const [right, down, before, { x, y }] = [clientX - left - width / 2, clientY - top - height / 2, scale(), view];
    zoomBy(factor);
    const change = 1 / before - 1 / scale();
    set(x + right * change, y + down * change, view.zoom);
  }

  const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  svg.onpointerdown = (event) => {
    if (event.button) return;
    pressed = pointers.size ? null : { event, target: event.target };
    pointers.set(event.pointerId, event);
    svg.setPointerCapture(event.pointerId);
  };
  svg.onpointermove = (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    if (pressed && apart(event, pressed.event) > 5) pressed = null;
    const other = [...pointers.values()].find((each) => each !== last);
    pointers.set(event.pointerId, event);
    if (other) zoomAt(other, apart(event, other) / (apart(last, other) || 1));
    else pan(event.clientX - last.clientX, event.clientY - last.clientY);
  };
  svg.onpointerup = svg.onpointercancel = (event) => {
    if (pointers.delete(event.pointerId) && pressed && event.type === "pointerup") onTap(pressed.target);
  };
  svg.onwheel = (event) => {
    event.preventDefault();
    zoomAt(event, 2 ** (-event.deltaY / (event.deltaMode ? 10 : 300)));
  };
  svg.onkeydown = (event) => {
    const step = { ArrowLeft: [60, 0], ArrowRight: [-60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] }[event.key];
    if (!step || view.zoom === 1) return;
    event.preventDefault();
    pan(...step);
  };
  new ResizeObserver(() => zoomBy(1)).observe(svg);

  return {
    show,
    zoomBy,
    fit: () => show(whole),
    // The zoom outlasts a new frame, unless that shows quite another region.
    setWhole(box) {
      const moved = Math.max(...box.map((edge, index) => Math.abs(edge - whole[index])));
      whole = box;
      if (view.zoom === 1 || moved > 0.1 * (box[2] - box[0])) show(whole);
    },
  };
}
