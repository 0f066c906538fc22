// The strip of saved pictures, and the viewer that shows one with its labels or deletes it.
import { COLOURS, ask, captionPlace, element, matches, pathText, say, tile } from "./common.js";

const viewer = element("viewer");
let tiles = new Map(); // by name, the newest first
let texts = new Map(); // by name: what the search looks in
let viewed = null;

const address = (kind, name) => `${kind}/${encodeURIComponent(name)}`;
const found = () => [...tiles.keys()].filter((name) => !tiles.get(name).hidden);
const place = () => found().indexOf(viewed);

export function showSaved(saved) {
  const newTile = (name, added) =>
    tile(address("saved-thumbnail", name), `${name}.png`, added.join(", "), () => view(name));
  const before = tiles;
  tiles = new Map([...saved].reverse().map(({ name, added }) => [name, before.get(name) ?? newTile(name, added)]));
  texts = new Map(saved.map(({ name, added, sources }) => [name, [`${name}.png`, ...added, ...sources]]));
  findSaved();
  // Only what changed, as a tile that is replaced under the pointer loses its click.
  for (const [name, button] of before) if (!tiles.has(name)) button.remove();
  let next = element("saved").firstChild;
  for (const button of tiles.values()) {
    if (button === next) next = next.nextSibling;
    else element("saved").insertBefore(button, next);
  }
}

function findSaved() {
  for (const [name, button] of tiles) button.hidden = !matches("find-saved", texts.get(name));
  const { length } = found();
  element("saved-count").textContent = length < tiles.size ? `${length} of ${tiles.size}` : length;
}

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function mark({ label, box, outline, source }, sizeWh) {
  const { x, y, size, anchor } = captionPlace(box, sizeWh);
  return shape(
    "g",
    { color: source ? COLOURS.added : COLOURS.own },
    shape("path", { d: pathText(outline) }),
    shape("text", { x, y, "font-size": size, "text-anchor": anchor }, label),
  );
}

async function view(name) {
  viewed = name;
  if (!viewer.open) viewer.showModal();
  element("viewed-name").textContent = `${name}.png`;
  element("viewed-place").textContent = `${place() + 1} of ${found().length}`;
  element("viewed").replaceChildren();
  say("viewed-labels", "");
  try {
    const { size, background, labels } = await ask(address("saved-labels", name));
    if (name !== viewed) return;
    const [width, height] = size;
    element("viewed").setAttribute("viewBox", `0 0 ${width} ${height}`);
    element("viewed").replaceChildren(
      shape("image", { href: address("saved", name), width, height }),
      shape("g", { id: "marks" }, ...labels.map((each) => mark(each, size))),
    );
    showMarks();
    const own = labels.filter(({ source }) => !source).map(({ label }) => label);
    const added = labels.filter(({ source }) => source).map(({ label, source }) => `${label} from ${source}`);
    say("viewed-labels", `Added: ${added.join(", ") || "nothing"}. Already in ${background}: ${own.join(", ") || "nothing"}.`);
  } catch (error) {
    if (name === viewed) say("viewed-labels", error.message, true);
  }
}

function showMarks() {
  element("marks")?.setAttribute("visibility", element("viewed-marks").checked ? "visible" : "hidden");
}

const step = (by) => found().length && view(found().at((place() + by) % found().length));

element("delete").onclick = async () => {
  const [name, index] = [viewed, place()];
  if (!confirm(`Delete ${name}.png and its labels?`)) return;
  try {
    showSaved((await ask("delete", { name })).saved);
    say("about-save", `Deleted ${name}.png`);
    if (!found().length) viewer.close();
    else if (viewer.open && name === viewed) view(found().at(Math.min(index, found().length - 1)));
  } catch (error) {
    say("viewed-labels", `Not deleted. ${error.message}`, true);
  }
};
element("find-saved").oninput = findSaved;
element("previous").onclick = () => step(-1);
element("next").onclick = () => step(1);
element("close").onclick = () => viewer.close();
element("viewed-marks").onchange = showMarks;
document.addEventListener("keydown", ({ key }) => {
  const button = { ArrowLeft: "previous", ArrowRight: "next", Delete: "delete", Backspace: "delete" }[key];
  if (viewer.open && button) element(button).click();
});
// Pictures may have been deleted in another window. A failure shows at the next preview.
window.onfocus = () => ask("saved").then(({ saved }) => showSaved(saved), () => {});
