// The danger of each scene in view shows by itself, and is worked out again whenever the campaign changes.

import { all, find } from "./dom.js";
import { post } from "./server.js";

/** Several changes in a row cost one simulation. */
const PAUSE_MS = 300;

/** @type {WeakMap<Element, string | undefined>} The state of the campaign that each verdict was made for. */
const madeFor = new WeakMap();
let asked = "";
let latest = new AbortController();

/** Those in a dialog are last in the page, and the first that the GM looks at. */
function outdated() {
  const verdicts = all(".scene-danger").map((place) => ({ place, output: find("output", place) ?? place }));
  const stale = verdicts.filter(({ place, output }) => madeFor.get(output) !== place.dataset.of);
  return stale.sort((one, other) => Number(!one.place.closest("dialog")) - Number(!other.place.closest("dialog")));
}

/**
 * One at a time, since a browser has few connections and commands need theirs.
 * @param {AbortSignal} signal
 */
async function workOut(signal) {
  await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  for (const { place, output } of outdated()) {
    signal.throwIfAborted();
    const { scene, of } = place.dataset;
    const html = await (await post("/ui/verdict", { scene }, { signal })).text();
    signal.throwIfAborted();
    output.innerHTML = html;
    output.ariaBusy = null;
    madeFor.set(output, of);
  }
}

function update() {
  const stale = outdated();
  for (const { output } of stale) {
    // An old verdict goes at once, since the next may take seconds and say the opposite.
    output.replaceChildren();
    output.ariaBusy = "true";
    madeFor.delete(output);
  }
  const wanted = JSON.stringify(stale.map(({ place }) => place.dataset));
  if (wanted === asked) return;
  latest.abort();
  const mine = (latest = new AbortController());
  asked = wanted;
  // A verdict is a help, and play goes on without it.
  workOut(mine.signal)
    .catch(() => {})
    .finally(() => mine === latest && (asked = ""));
}

export function startVerdicts() {
  document.addEventListener("rendered", update);
}
