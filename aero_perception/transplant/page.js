// The server blends. This keeps the drafts, draws outlines at once, and asks for one preview at a time.
import { COLOURS, ask, captionPlace, element, matches, pathText, say, tile } from "./common.js";
import { showSaved } from "./saved.js";

const canvas = element("canvas");
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const DRAGGED_DEFECT = "application/x-aero-defect";

const { images, defects, limit, saved } = await ask("contents");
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

function outlinePath(placed) {
  const path = new Path2D();
  const move = new DOMMatrix().translate(placed.x, placed.y).rotate(placed.degrees).scale(placed.scale);
  path.addPath(new Path2D(pathText(defects[placed.defect].outline)), move);
  return path;
}

function draw() {
  const { size, labels } = images[draft.image];
  [canvas.width, canvas.height] = size;
  const pen = canvas.getContext("2d");
  if (picture?.image === draft.image) pen.drawImage(picture.pixels, 0, 0, ...size);
  if (!element("outlines").checked) return;
  for (const { outline } of labels) stroke(pen, new Path2D(pathText(outline)), COLOURS.own);
  // A class is named once, at its highest label, as more names would hide the work.
  for (const label of classesOf(labels)) {
    const [{ box }] = labels.filter((each) => each.label === label).sort((a, b) => a.box[1] - b.box[1]);
    const { x, y, size: fontSize, anchor } = captionPlace(box, size);
    Object.assign(pen, { font: `${fontSize}px system-ui`, textAlign: anchor, lineJoin: "round" });
    Object.assign(pen, { lineWidth: fontSize / 5, strokeStyle: "#11151a", fillStyle: COLOURS.own });
    pen.strokeText(label, x, y);
    pen.fillText(label, x, y);
  }
  for (const placed of draft.placed) {
    stroke(pen, outlinePath(placed), placed === chosen() ? COLOURS.chosen : COLOURS.added);
  }
}

function stroke(pen, path, strokeStyle) {
  Object.assign(pen, { lineWidth: Math.max(canvas.width, canvas.height) / 700, strokeStyle }).stroke(path);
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

function setSlider(id, value, text) {
  Object.assign(element(id), { value, ariaValueText: text });
  element(`${id}-value`).textContent = chosen() ? text : "";
}

function showSaveButton() {
  const disabled = saving || !draft.placed.length;
  Object.assign(element("save"), { disabled, ariaBusy: saving, textContent: saving ? "Saving…" : "Save" });
}

function changed() {
  for (const id of ["degrees", "scale", "remove"]) element(id).disabled = !chosen();
  const { degrees, scale } = chosen() ?? { degrees: 0, scale: 1 };
  setSlider("degrees", degrees, `${degrees}°`);
  setSlider("scale", Math.log2(scale), `${scale.toFixed(2)}×`);
  element("undo").disabled = !history.length;
  showSaveButton();
  [...element("images").children].forEach((button, index) => {
    button.ariaCurrent = index === draft.image;
    button.classList.toggle("drafted", drafts[index]?.placed.length > 0);
  });
  draw();
  return preview();
}

function edit(change) {
  remember();
  change();
  return changed();
}

function addDefect(defect, point) {
  if (draft.placed.length >= limit.defects) return say("about-save", limit.message, true);
  const [width, height] = images[draft.image].size;
  const scale = Math.min(8, Math.max(1 / 8, width / defects[defect].imageWidth));
  const place = point ?? { x: width / 2, y: height / 2 };
  edit(() => (draft.chosen = draft.placed.push({ defect, ...place, degrees: 0, scale }) - 1));
}

const classesOf = (labelled) => [...new Set(labelled.map(({ label }) => label))].sort();
const baseName = (name) => name.split("/").at(-1);

function findImages() {
  const found = images.map(({ name, labels }) => matches("find-image", [name, ...classesOf(labels)]));
  [...element("images").children].forEach((button, index) => (button.hidden = !found[index]));
  element("images-count").textContent = `${found.filter(Boolean).length} of ${images.length}`;
}

function imageTile({ name, labels }, image) {
  const pick = () => edit(() => (draft = drafts[image] ??= emptyDraft(image)));
  return tile(`image/${image}`, `${name}: ${classesOf(labels).join(", ") || "no defect"}`, baseName(name), pick);
}

function defectTile({ label, from }, index) {
  const button = tile(`defect/${index}`, `${label} from ${from}`, baseName(from), () => addDefect(index));
  const ondragstart = ({ dataTransfer }) => {
    const { width, height } = button.firstChild;
    dataTransfer.setData(DRAGGED_DEFECT, index);
    dataTransfer.setDragImage(button.firstChild, width / 2, height / 2); // the defect lands at the pointer
  };
  button.firstChild.draggable = true; // Firefox drags no button
  return Object.assign(button, { draggable: true, ondragstart });
}

function findDefects() {
  const tiles = defects.flatMap((defect, index) =>
    defect.label === element("label").value && matches("find-defect", [defect.from]) ? [defectTile(defect, index)] : [],
  );
  element("defects").replaceChildren(...tiles);
  element("defects-count").textContent = `${tiles.length} of ${defects.length}`;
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

canvas.ondragenter = canvas.ondragover = (event) => {
  if (event.dataTransfer.types.includes(DRAGGED_DEFECT)) event.preventDefault();
};
canvas.ondrop = (event) => {
  event.preventDefault();
  addDefect(Number(event.dataTransfer.getData(DRAGGED_DEFECT)), pointOf(event));
  canvas.focus();
};

for (const [id, convert] of [["degrees", (value) => value], ["scale", (value) => 2 ** value]]) {
  let sliding = false; // one slide is one step of undo
  element(id).oninput = ({ target }) => {
    if (!sliding) remember();
    sliding = true;
    chosen()[id] = convert(target.valueAsNumber);
    changed();
  };
  element(id).onchange = () => (sliding = false);
  element(id).onclick = () => canvas.focus(); // after the mouse, the arrow keys move the defect again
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
  saving = true;
  showSaveButton();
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
element("find-image").oninput = findImages;
element("label").onchange = element("find-defect").oninput = findDefects;

document.onkeydown = (event) => {
  if (element("viewer").open || event.altKey) return;
  const { key, target, shiftKey } = event;
  const isTyping = target.matches("[type=search]");
  const press = (id) => {
    event.preventDefault();
    element(id).click();
  };
  if (event.ctrlKey || event.metaKey) {
    // A Cyrillic layout, for one, has no such letters, and goes by the key's place.
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : event.code.replace("Key", "");
    if (letter === "S") press("save");
    if (letter === "Z" && !shiftKey && !isTyping) press("undo");
  } else if (["Delete", "Backspace"].includes(key) && !isTyping) {
    press("remove");
  } else if (ARROWS[key] && chosen() && !isTyping && !target.matches("select, [type=range]")) {
    event.preventDefault();
    const [across, down] = ARROWS[key].map((step) => step * (shiftKey ? 10 : 1));
    if (!event.repeat) remember(); // a held key is one step of undo
    Object.assign(chosen(), { x: chosen().x + across, y: chosen().y + down });
    changed();
  }
};
window.onbeforeunload = (event) => {
  if (Object.values(drafts).some(({ placed }) => placed.length)) event.preventDefault();
};

element("images").append(...images.map(imageTile));
element("classes").append(...classesOf(images.flatMap(({ labels }) => labels)).map((label) => new Option(label)));
element("label").append(...classesOf(defects).map((label) => new Option(label, label)));
findImages();
findDefects();
showSaved(saved);
changed();
