// What the editor and the saved pictures share.
export const element = (id) => document.getElementById(id);
export const COLOURS = { own: "#5ae678", added: "#40d0ff", chosen: "#ffb028" };

export async function ask(path, body) {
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

export function say(line, text, isFault = false) {
  element(line).textContent = text;
  element(line).classList.toggle("fault", isFault);
}

const folded = (text) => text.normalize("NFKC").toLowerCase();

// Whether each typed word is in one of the texts.
export function matches(search, texts) {
  const joined = folded(texts.join(" "));
  return folded(element(search).value).split(/\s+/).every((word) => joined.includes(word));
}

export function tile(source, title, caption, onclick) {
  const button = Object.assign(document.createElement("button"), { title, onclick });
  button.append(
    Object.assign(new Image(), { loading: "lazy", src: source, alt: title, draggable: false }),
    Object.assign(document.createElement("span"), { textContent: caption, ariaHidden: "true" }),
  );
  return button;
}

export const pathText = (polygons) => polygons.map((polygon) => `M${polygon.join("L")}Z`).join("");

// Above the box, or else below it, and written towards the middle, so that it stays in the picture.
export function captionPlace([left, top, right, bottom], [width, height]) {
  const size = Math.max(width, height) / 55;
  const y = top > 1.3 * size ? top - 0.4 * size : Math.min(bottom + size, height - 0.4 * size);
  return left < 0.7 * width ? { x: left, y, size, anchor: "start" } : { x: right, y, size, anchor: "end" };
}
