// Running a simulation beside the table: it takes no place in the queue of changes, and can be cancelled.

import { find, on, onSubmit } from "./dom.js";
import { refresh } from "./screen.js";
import { fill, post } from "./server.js";
import { quote, wordsOf } from "./words.js";

const POLL_MS = 250;
let runs = 0;
/** @type {string | undefined} The mark of the campaign that is being simulated. */
let simulated;

/** @param {HTMLElement} running */
async function showProgress(running) {
  const share = await post("/ui/sim/progress", {}).then(
    (response) => response.json(),
    () => 0,
  );
  find("progress", running)?.setAttribute("value", share);
}

/**
 * @param {string} line
 * @param {HTMLElement | null} form
 */
async function run(line, form) {
  const [running, result] = form ? [find(".sim-running", form), find(".sim-result", form)] : [];
  if (!running || !result) return;
  running.closest("details")?.setAttribute("open", "");
  find("progress", running)?.setAttribute("value", "0");
  running.hidden = false;
  result.replaceChildren();
  const [mine, polling] = [++runs, setInterval(showProgress, POLL_MS, running)];
  simulated = find("#screen")?.dataset.mark;
  await fill(result, "/ui/sim", { line });
  clearInterval(polling);
  if (mine === runs) [running.hidden, simulated] = [true, undefined];
}

/** @param {string} line As it was typed. */
export async function simulate(line) {
  await refresh({ view: "odds" });
  await run(line, find("#sim"));
}

/**
 * The words that ask for a proposal, if that is the button that was pressed.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} pressed
 */
function fairness(form, pressed) {
  const asked = new FormData(form, pressed);
  return asked.has("proposes")
    ? ["fair", "danger"].flatMap((name) => [`--${name}`, quote(String(asked.get(name)))])
    : [];
}

export function startSim() {
  onSubmit("form.sim", (form, pressed) =>
    run([form.dataset.sim, ...wordsOf(form), ...fairness(form, pressed)].join(" "), form),
  );
  on("input", "form.sim", (form) => find(".sim-result", form)?.replaceChildren());
  const cancel = () => post("/ui/sim/cancel", {});
  on("click", ".sim-cancel", cancel);
  // In another campaign, it would have no button to stop it.
  document.addEventListener("rendered", () => simulated && simulated !== find("#screen")?.dataset.mark && cancel());
}
