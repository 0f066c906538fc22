// The server blends. This keeps the drafts, draws outlines at once, and asks for one preview at a time.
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
    throw new Error("The server does not answer. Start aero transplant again, and reload from the address that it prints.");
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

const { images, defects, saved } = await ask("contents");
const emptyDraft = (image) => ({ image, placed: [], chosen: -1 });
let draft = emptyDraft(0);
let drafts = { 0: draft }; // by image; the shown one is among them
const history = [];
let picture = null;
let previewing = false;
let outdated = false;
let saving = false;

const chosen = () => draft.placed[draft.chosen];
const remember = () => history.push(structuredClone({ draft, drafts }));
const request = () => ({ image: draft.image, placed: draft.placed });

function say(line, text, isFault = false) {
  element(line).textContent = text;
  element(line).classList.toggle("fault", isFault);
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
      say("about-draft", answer.fault ?? images[image].name, Boolean(answer.fault));
      draw();
    }
  } catch (error) {
    say("about-draft", error.message, true);
  }
  previewing = false;
  canvas.ariaBusy = "false";
}

function changed() {
  for (const id of ["degrees", "scale", "remove"]) element(id).disabled = !chosen();
  element("degrees").value = chosen()?.degrees ?? 0;
  element("scale").value = Math.log2(chosen()?.scale ?? 1);
  element("undo").disabled = !history.length;
  element("save").disabled = saving || !draft.placed.length;
  [...element("images").children].forEach((tile, index) => {
    tile.ariaCurrent = index === draft.image;
    tile.classList.toggle("drafted", drafts[index]?.placed.length > 0);
  });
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
  const links = names.slice(-SHOWN_SAVES).reverse().map((name) =>
    Object.assign(thumbnail("a", `saved/${name}`, name), { href: `saved/${name}`, target: "_blank" }),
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
  const dragged = chosen();
  const { x, y } = dragged;
  canvas.setPointerCapture(down.pointerId);
  canvas.onpointermove = (event) => {
    const now = pointOf(event);
    Object.assign(dragged, { x: x + now.x - start.x, y: y + now.y - start.y });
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
  ({ draft, drafts } = history.pop());
  changed();
};
element("save").onclick = async () => {
  const sent = structuredClone(request());
  saving = element("save").disabled = true;
  say("about-save", "Saving…");
  try {
    const answer = await ask("save", sent);
    showSaved(answer.saved);
    // The user may have gone on meanwhile, here or on another image. That work stays.
    const own = drafts[sent.image] ?? emptyDraft(sent.image);
    if (JSON.stringify(own.placed) === JSON.stringify(sent.placed)) {
      remember();
      Object.assign(own, emptyDraft(sent.image));
    }
    const remark = answer.isNew ? "" : " before, and not again";
    say("about-save", `Saved as ${answer.name}.png${remark}`);
  } catch (error) {
    say("about-save", `Not saved. ${error.message}`, true);
  }
  saving = false;
  changed();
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
  if (Object.values(drafts).some(({ placed }) => placed.length)) event.preventDefault();
};
// Pictures may have been deleted in another window. A failure shows at the next preview.
window.onfocus = () => ask("contents").then(({ saved }) => showSaved(saved), () => {});

element("images").append(
  ...images.map(({ name }, image) => tile(`image/${image}`, name, () => (draft = drafts[image] ??= emptyDraft(image)))),
);
for (const label of [...new Set(defects.map(({ label }) => label))].sort()) {
  element("label").add(new Option(label, label));
}
showDefects();
showSaved(saved);
changed();
