// Steps through a report's frames. A decision is parsed, or read from its file, only when it is shown.
const frames = JSON.parse(element("frames").textContent);
const choice = element("frame");

// A file in frames/ calls this. It is a script, because a page that is opened from disk may not fetch.
function showDecision(number, decision) {
  if (number === Number(choice.value)) viewer.show(decision);
}

function showFrame() {
  const number = Number(choice.value);
  const { file, error, difference } = frames[number];
  history.replaceState(null, "", `#frame-${number}`);
  element("place").textContent = `${choice.selectedIndex + 1} of ${choice.length}`;
  element("previous").disabled = choice.selectedIndex === 0;
  element("next").disabled = choice.selectedIndex === choice.length - 1;
  element("notice").textContent = difference ? `In the snapshot, ${difference}.` : "";
  if (error) return viewer.show({ headline: "This frame could not be read", explanation: error });
  if (!file) return viewer.show(JSON.parse(element(`decision-${number}`).textContent));
  const script = made("script", { src: file, onload: () => script.remove() });
  script.onerror = () => {
    script.remove();
    showDecision(number, { headline: `${file} is missing`, explanation: "Copy the report's whole folder, and not only this page." });
  };
  document.head.append(script);
}

// Lists the frames that have this status or reason, or all of them.
function listFrames(key, preferred) {
  const options = frames.flatMap(({ name, shows, repeats }, number) => {
    const text = `${name}: ${shows[0]}${repeats ? `, and the same answer for the next ${repeats}` : ""}`;
    return !key || shows.includes(key) ? [new Option(text, number, false, number === preferred)] : [];
  });
  choice.replaceChildren(options.reduce((all, option) => (all.append(option), all), new DocumentFragment()));
  for (const button of document.querySelectorAll("[data-shows]")) button.ariaPressed = button.dataset.shows === key;
  showFrame();
}

function step(by) {
  if (!choice.options[choice.selectedIndex + by]) return;
  choice.selectedIndex += by;
  showFrame();
}

choice.onchange = showFrame;
element("previous").onclick = () => step(-1);
element("next").onclick = () => step(1);
for (const button of document.querySelectorAll("[data-shows]")) {
  button.onclick = () => listFrames(button.ariaPressed === "true" ? null : button.dataset.shows, Number(choice.value));
}
document.addEventListener("keydown", ({ key, target, altKey, defaultPrevented }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (by && !altKey && !defaultPrevented && !target.matches("select, [type=radio]")) step(by);
});
window.onhashchange = () => listFrames(null, Number(location.hash.replace("#frame-", "")));
window.onhashchange();
