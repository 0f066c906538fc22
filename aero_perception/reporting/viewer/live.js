// Asks aero view for the node's state while the page is visible, and only then does that subscribe.
const POLL_MILLISECONDS = 250;
let paused = false;
let shown = { number: null };
let listedFailures = "";

async function ask(path) {
  const response = await fetch(path).catch(() => {
    throw new Error("aero view does not answer. Start it again, and open the address that it prints.");
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

const clock = (seconds) => new Date(1000 * seconds).toLocaleTimeString();

function pause(isPaused) {
  paused = isPaused;
  Object.assign(element("pause"), { ariaPressed: paused, textContent: paused ? "Paused: resume" : "Pause" });
}

async function showNumbered(number, isStillWanted = () => true) {
  const decision = number === null ? { headline: "No decision has come yet" } : await ask(`decision/${number}`);
  if (!isStillWanted()) return;
  shown = { number, time: decision.time };
  viewer.show(decision);
}

function showFailures(failures) {
  const described = JSON.stringify(failures);
  if (described === listedFailures) return; // a button that is replaced loses its click
  listedFailures = described;
  const button = ({ time, what, reason, decision }) => made(
    "button",
    { disabled: decision === null, onclick: () => (pause(true), showNumbered(decision)) },
    made("b", {}, `${clock(time)} ${what}`),
    made("span", { className: "remark" }, reason),
    decision === null ? "" : made("u", {}, "Show the frame"),
  );
  for (const id of ["failures", "failures-heading"]) element(id).hidden = !failures; // only the parts node sends them
  element("failures").replaceChildren(...(failures?.length ? failures.map(button) : ["None."]));
}

function showState({ node, level, message, figures, failures, time }) {
  element("node").textContent = node;
  Object.assign(element("health"), { textContent: message, className: { WARN: "warning", ERROR: "warning error" }[level] ?? "" });
  element("age").textContent = shown.time ? `The frame of ${clock(shown.time)}, ${Math.max(time - shown.time, 0).toFixed(0)} s ago` : "";
  element("figures").replaceChildren(...Object.entries(figures).flatMap(([name, value]) => [made("dt", {}, name), made("dd", {}, value)]));
  showFailures(failures);
}

async function poll() {
  try {
    if (!document.hidden) {
      const state = await ask("state");
      if (!paused && state.decision !== shown.number) await showNumbered(state.decision, () => !paused);
      showState(state);
      element("notice").textContent = "";
    }
  } catch (error) {
    element("notice").textContent = error.message;
  }
  setTimeout(poll, POLL_MILLISECONDS);
}

element("pause").onclick = () => pause(!paused);
viewer.onChoice = () => pause(true);
showNumbered(null).then(poll);
