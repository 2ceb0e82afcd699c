// Running a simulation beside the table: it takes no place in the queue of changes, and can be cancelled.

import { find, on, onSubmit } from "./dom.js";
import { wordsOf } from "./forms.js";
import { refresh } from "./screen.js";
import { fill, post } from "./server.js";

const POLL_MS = 250;
let runs = 0;

async function showProgress() {
  const share = await post("/ui/sim/progress", {}).then(
    (response) => response.json(),
    () => 0,
  );
  find("#sim-running progress")?.setAttribute("value", share);
}

/** @param {string} line */
export async function simulate(line) {
  await refresh({ view: "odds" });
  const [running, result] = [find("#sim-running"), find("#sim-result")];
  if (!running || !result) return;
  running.closest("details")?.setAttribute("open", "");
  find("progress", running)?.setAttribute("value", "0");
  running.hidden = false;
  result.replaceChildren();
  const [mine, polling] = [++runs, setInterval(showProgress, POLL_MS)];
  await fill(result, "/ui/sim", { line });
  clearInterval(polling);
  if (mine === runs) running.hidden = true;
}

export function startSim() {
  onSubmit("#sim", (form) => simulate(["sim", ...wordsOf(form)].join(" ")));
  on("click", "#sim-cancel", () => post("/ui/sim/cancel", {}));
}
