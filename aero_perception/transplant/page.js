// The server blends. This keeps the draft, draws outlines at once, and asks for one preview at a time.
const element = (id) => document.getElementById(id);
const canvas = element("canvas");
const SHOWN_SAVES = 30;

async function ask(path, body) {
  const options = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(path, options).catch(() => {
    throw new Error("The server does not answer. Start aero transplant again; what was saved is safe.");
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

const { images, defects, saved } = await ask("contents");
let draft = { image: 0, placed: [], chosen: -1 };
const history = [];
let picture = null;
let previewing = false;
let outdated = false;
let saving = false;

const chosen = () => draft.placed[draft.chosen];
const remember = () => history.push(structuredClone(draft));
const request = () => ({ image: draft.image, placed: draft.placed });

function say(text, isFault = false) {
  element("status").textContent = text;
  element("status").classList.toggle("fault", isFault);
}

function outlinePath(placed) {
  const path = new Path2D();
  const move = new DOMMatrix().translate(placed.x, placed.y).rotate(placed.degrees).scale(placed.scale);
  for (const polygon of defects[placed.defect].outline) {
    path.addPath(new Path2D(`M${polygon.join("L")}Z`), move);
  }
  return path;
}

function draw() {
  const { size, boxes } = images[draft.image];
  [canvas.width, canvas.height] = size;
  const pen = canvas.getContext("2d");
  if (picture?.image === draft.image) pen.drawImage(picture.pixels, 0, 0, ...size);
  if (!element("outlines").checked) return;
  pen.lineWidth = Math.max(...size) / 700;
  pen.strokeStyle = "#5ae678";
  for (const [left, top, right, bottom] of boxes) pen.strokeRect(left, top, right - left, bottom - top);
  for (const placed of draft.placed) {
    pen.strokeStyle = placed === chosen() ? "#ffb028" : "#40d0ff";
    pen.stroke(outlinePath(placed));
  }
}

async function preview() {
  outdated = true;
  if (previewing) return;
  previewing = true;
  canvas.ariaBusy = "true";
  try {
    while (outdated) {
      outdated = false;
      const { image } = draft;
      const answer = await ask("preview", { ...request(), plain: element("plain").checked });
      const pixels = new Image();
      pixels.src = `data:image/jpeg;base64,${answer.picture}`;
      await pixels.decode();
      picture = { image, pixels };
      say(answer.fault ?? images[image].name, Boolean(answer.fault));
      draw();
    }
  } catch (error) {
    say(error.message, true);
  }
  previewing = false;
  canvas.ariaBusy = "false";
}

function changed() {
  for (const id of ["degrees", "scale", "remove"]) element(id).disabled = !chosen();
  element("degrees").value = chosen()?.degrees ?? 0;
  element("scale").value = Math.log2(chosen()?.scale ?? 1);
  element("undo").disabled = !history.length;
  element("save").disabled = !draft.placed.length;
  [...element("images").children].forEach((tile, index) => (tile.ariaCurrent = index === draft.image));
  draw();
  return preview();
}

function edit(change) {
  remember();
  change();
  return changed();
}

function thumbnail(tag, source, title) {
  const holder = Object.assign(document.createElement(tag), { title });
  holder.append(Object.assign(new Image(), { loading: "lazy", src: source, alt: title }));
  return holder;
}

function tile(source, title, change) {
  return Object.assign(thumbnail("button", source, title), { onclick: () => edit(change) });
}

function addDefect(defect) {
  const [width, height] = images[draft.image].size;
  const scale = Math.min(8, Math.max(1 / 8, width / defects[defect].imageWidth));
  draft.chosen = draft.placed.push({ defect, x: width / 2, y: height / 2, degrees: 0, scale }) - 1;
}

function showDefects() {
  const { value } = element("label");
  const tiles = defects.flatMap(({ label, from }, index) =>
    label === value ? [tile(`defect/${index}`, `${label} from ${from}`, () => addDefect(index))] : [],
  );
  element("defects").replaceChildren(...tiles);
}

function showSaved(names) {
  element("saved-count").textContent = names.length;
  const links = [...names.entries()].slice(-SHOWN_SAVES).reverse().map(([index, name]) =>
    Object.assign(thumbnail("a", `saved/${index}`, name), { href: `saved/${index}`, target: "_blank" }),
  );
  element("saved").replaceChildren(...links);
}

function pointOf(event) {
  const box = canvas.getBoundingClientRect();
  const zoom = Math.min(box.width / canvas.width, box.height / canvas.height);
  return {
    x: (event.clientX - box.left - box.width / 2) / zoom + canvas.width / 2,
    y: (event.clientY - box.top - box.height / 2) / zoom + canvas.height / 2,
  };
}

canvas.onpointerdown = (down) => {
  const start = pointOf(down);
  const pen = canvas.getContext("2d");
  const hit = draft.placed.findLastIndex((placed) => pen.isPointInPath(outlinePath(placed), start.x, start.y));
  if (!draft.placed.length || down.button) return;
  // A press beside all defects brings the chosen one there, as a thin crack is hard to hit.
  edit(() => (hit < 0 ? Object.assign(chosen(), start) : (draft.chosen = hit)));
  const { x, y } = chosen();
  canvas.setPointerCapture(down.pointerId);
  canvas.onpointermove = (event) => {
    const now = pointOf(event);
    Object.assign(chosen(), { x: x + now.x - start.x, y: y + now.y - start.y });
    changed();
  };
};
canvas.onlostpointercapture = () => (canvas.onpointermove = null);

for (const [id, convert] of [["degrees", (value) => value], ["scale", (value) => 2 ** value]]) {
  let sliding = false; // one slide is one step of undo
  element(id).oninput = ({ target }) => {
    if (!sliding) remember();
    sliding = true;
    chosen()[id] = convert(target.valueAsNumber);
    changed();
  };
  element(id).onchange = () => (sliding = false);
}

element("remove").onclick = () =>
  edit(() => {
    draft.placed.splice(draft.chosen, 1);
    draft.chosen = draft.placed.length - 1;
  });
element("undo").onclick = () => {
  draft = history.pop();
  changed();
};
element("save").onclick = async () => {
  if (saving) return;
  saving = true;
  try {
    const answer = await ask("save", request());
    showSaved(answer.saved);
    await edit(() => (draft = { image: draft.image, placed: [], chosen: -1 }));
    say(`Saved as ${answer.saved.at(-1)}.png`);
  } catch (error) {
    say(`Not saved. ${error.message}`, true);
  }
  saving = false;
};
element("plain").onchange = preview;
element("outlines").onchange = draw;
element("label").onchange = showDefects;

canvas.onkeydown = (event) => {
  const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  if (step && chosen()) edit(() => Object.assign(chosen(), { x: chosen().x + step[0], y: chosen().y + step[1] }));
  if (event.key === "Delete") element("remove").click();
};
document.onkeydown = (event) => {
  if ((event.ctrlKey || event.metaKey) && event.key === "z") element("undo").click();
};
window.onbeforeunload = (event) => {
  if (draft.placed.length) event.preventDefault();
};

element("images").append(
  ...images.map(({ name }, image) => tile(`image/${image}`, name, () => (draft = { image, placed: [], chosen: -1 }))),
);
for (const label of [...new Set(defects.map(({ label }) => label))].sort()) {
  element("label").add(new Option(label, label));
}
showDefects();
showSaved(saved);
changed();
