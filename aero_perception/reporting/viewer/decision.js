// Draws a document of document.py: the answer, the layers, and the parts linked to the picture.
const element = (id) => document.getElementById(id);

function made(tag, properties, ...children) {
  const own = Object.assign(document.createElement(tag), properties);
  own.append(...children);
  return own;
}

const viewer = (() => {
  const layers = element("layers").elements;
  let decision = { parts: [] };
  let chosenId = null; // by a click; it shows while the pointer is on no other part

  const partWith = (id) => decision.parts.find((part) => part.id === id);
  const idAt = (target) => target.closest("[data-id]")?.dataset.id ?? null;
  const zoom = zoomable(element("picture"), (target) => choose(idAt(target)));
  const coloured = (own, colour) => (own.style.setProperty("--colour", colour), own);
  const swatch = (colour) => coloured(made("i"), colour);

  function shape(tag, attributes, ...children) {
    const own = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) own.setAttribute(name, value);
    own.append(...children);
    return own;
  }

  function label({ id, rank, colour, box: [x0, y0, x1, y1] }) {
    const place = { x: (x0 + x1) / 2, y: (y0 + y1) / 2 };
    return shape("text", { ...place, color: colour, class: rank ? "pick" : "", "data-id": id }, rank ?? `#${id}`);
  }

  function listed(parts) {
    const button = ({ id, rank, name, colour }) => {
      const own = made("button", {}, `${rank ? `${rank}. ` : ""}${name} #${id}`);
      own.dataset.id = id;
      return coloured(own, colour);
    };
    return [...new Set(parts.map(({ verdict }) => verdict))].flatMap((verdict) => {
      const own = parts.filter((part) => part.verdict === verdict);
      return [made("h2", {}, swatch(own.at(-1).colour), ` ${verdict} (${own.length})`), made("div", {}, ...own.map(button))];
    });
  }

  // As [class, path], from the bottom up.
  function marksOf({ outline, fit, direction, tip, body, blocker }) {
    const obstacle = partWith(blocker?.id)?.outline;
    const wall = blocker?.obstacle === "wall" && decision.bin;
    const marks = { wall, obstacle, edge: outline, outline, fit, direction, body, tip };
    return Object.entries(marks).filter(([, path]) => path);
  }

  function described(part) {
    const names = { fit: "the fitted mesh", tip: "the tool's tip", body: "its body, higher up", obstacle: "in its way", wall: "in its way" };
    const key = marksOf(part).filter(([kind]) => names[kind]).map(([kind]) =>
      made("span", {}, made("i", { className: kind }), ` ${names[kind]}`));
    const verdict = part.rank ? `pick ${part.rank}` : part.verdict;
    return [
      made("p", {}, swatch(part.colour), " ", made("b", {}, `${part.name} #${part.id}: ${verdict}.`), ` ${part.blocker?.text ?? ""}`),
      made("p", { className: "remark" }, part.facts.join(" ")),
      made("p", { className: "key" }, ...key),
    ];
  }

  function point(id) {
    const part = partWith(id) ?? partWith(chosenId);
    const drawn = part ?? decision.parts.find(({ rank }) => rank === 1);
    const marks = drawn && (part || layers.outlines.checked) ? marksOf(drawn) : [];
    element("pointed").replaceChildren(...marks.map(([kind, d]) => shape("path", { d, class: kind, color: drawn.colour })));
    element("picture").classList.toggle("pointing", Boolean(part));
    for (const each of document.querySelectorAll("[data-id]")) each.ariaCurrent = each.dataset.id === part?.id;
    const hint = decision.parts.length ? "Point at a part, in the picture or in the list, to see its fit, its grasp and what is in the tool's way." : "";
    element("part").replaceChildren(...(part ? described(part) : [made("p", { className: "remark" }, hint)]));
    showLayers(["no depth", "out of view"].includes(part?.blocker?.obstacle));
  }

  function choose(id) {
    chosenId = id;
    point(id);
    if (id !== null) viewer.onChoice();
  }

  function showLayers(needsUnknown) {
    const base = decision[layers.base.value] ? layers.base.value : "photograph";
    const unknown = Boolean(decision.unknown) && (layers.unknown.checked || needsUnknown);
    if (element("base").getAttribute("href") !== (decision[base] ?? "")) element("base").setAttribute("href", decision[base] ?? "");
    const shown = {
      base: decision[base], unknown, "unknown-key": unknown, "height-key": base === "heights",
      labels: layers.labels.checked, bin: layers.outlines.checked,
    };
    for (const [id, isShown] of Object.entries(shown)) element(id).toggleAttribute("hidden", !isShown);
    element("outlines").style.strokeOpacity = Number(layers.outlines.checked); // they can still be pointed at
  }

  function showPicture({ region, unknown, heights, height_colours, height_span_mm, bin, parts }) {
    if (region) {
      const [x, y, right, bottom] = region;
      for (const [name, value] of Object.entries({ x, y, width: right - x, height: bottom - y })) {
        for (const id of ["base", "unknown"]) element(id).setAttribute(name, value);
      }
      zoom.setWhole(region);
    }
    element("unknown").setAttribute("href", unknown ?? "");
    element("bin").setAttribute("d", bin ?? "");
    layers.base[1].disabled = layers.unknown.disabled = !heights;
    element("height-scale").style.background = `linear-gradient(to right, ${height_colours})`;
    element("height-span").textContent = `${height_span_mm}+ mm higher`;
    // The smallest on top, so that each can be pointed at.
    const area = ({ box: [x0, y0, x1, y1] }) => (x1 - x0) * (y1 - y0);
    element("outlines").replaceChildren(...[...parts].sort((a, b) => area(b) - area(a))
      .map(({ id, outline, colour }) => shape("path", { d: outline, color: colour, "data-id": id })));
    element("labels").replaceChildren(...parts.map(label).reverse());
  }

  function show(next) {
    decision = { parts: [], ...next };
    chosenId = null;
    for (const id of ["status", "headline", "explanation"]) element(id).textContent = decision[id] ?? "";
    element("status").style.background = decision.colour ?? "";
    const none = next.parts ? [made("p", { className: "remark" }, "No part was found.")] : [];
    element("parts").replaceChildren(...(decision.parts.length ? listed(decision.parts) : none));
    showPicture(decision);
    point(element("parts").querySelector(":hover[data-id]")?.dataset.id);
  }

  for (const id of ["picture", "parts"]) {
    element(id).onpointerover = ({ target }) => point(idAt(target));
    element(id).onpointerleave = () => point(null);
  }
  element("parts").addEventListener("focusin", ({ target }) => point(idAt(target)));
  element("parts").onpointerdown = ({ target }) => idAt(target) !== null && viewer.onChoice(); // before a new frame takes the button
  element("parts").onclick = ({ target }) => {
    choose(idAt(target));
    if (chosenId !== null) zoom.show(partWith(chosenId).box, 3);
  };
  element("layers").onchange = () => point(null);
  element("zoom-in").onclick = () => zoom.zoomBy(1.6);
  element("zoom-out").onclick = () => zoom.zoomBy(1 / 1.6);
  element("zoom-fit").onclick = () => zoom.fit();
  document.addEventListener("keydown", ({ key }) => key === "Escape" && (choose(null), zoom.fit()));
  return { show, onChoice() {} };
})();
