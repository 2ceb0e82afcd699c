// A phone's taps on their way to the table. They wait in line while a question is open, and outlive a reload.

import { button, find, make, newKey, the } from "./dom.js";
import { tapTookEffect } from "./doubles.js";
import { clearMistakes, markMistake } from "./mistakes.js";
import { clearNotice, notify } from "./notice.js";

const PAUSE_MS = 700;
const STORE = `deeds ${location.pathname}`;

/**
 * @typedef {object} Tap
 * @property {string} name What the player is told is waiting.
 * @property {object} deed
 * @property {string} key By this the server does it once, however often it is sent.
 * @property {string} campaign
 * @property {string} time The game's, when it was tapped.
 */

/** @type {Tap[]} */
let waiting = JSON.parse(localStorage.getItem(STORE) ?? "[]");
/** @type {Map<Tap, AbortController>} */
const underWay = new Map();

function showQueue() {
  const row = (/** @type {Tap} */ tap) =>
    make(
      "li",
      {},
      make("span", {}, "Waiting: ", make("b", {}, tap.name)),
      button("Take it back", () => remove(tap)),
    );
  the("#queue", HTMLElement).replaceChildren(...waiting.map(row));
}

/** @param {Tap[]} taps */
function keep(taps) {
  waiting = taps;
  localStorage.setItem(STORE, JSON.stringify(waiting));
  document.body.toggleAttribute("data-busy", waiting.length + underWay.size > 0);
}

/** @param {Tap} tap */
function remove(tap) {
  underWay.get(tap)?.abort();
  underWay.delete(tap);
  keep(waiting.filter((other) => other !== tap));
  if (find("#queue li")) showQueue();
  sendNext();
}

/**
 * @param {Tap} tap
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} False if it is to be sent again.
 */
async function attempt({ deed, key, campaign, time, name }, signal) {
  const now = find("#phone")?.dataset.time;
  if (now !== undefined && now !== time) {
    notify("warning", `Play has moved on, so “${name}” no longer waits.`);
    return true;
  }
  const headers = { "wilddie-campaign": campaign, "content-type": "application/json" };
  const request = { method: "POST", body: JSON.stringify({ deed, key }), signal, headers };
  const response = await fetch(`${location.pathname}/deeds`, request).catch(() => null);
  if (response?.ok) return true;
  const error = (await response?.json().catch(() => null))?.error;
  if (!error || error.code === "question-open") return false;
  const field = error.code === "bad-value" ? find("[name=value]:not(button, :placeholder-shown)") : null;
  if (field) markMistake(field, error.message);
  // News of the other campaign is on its way, and would take a refusal off the page.
  else notify(error.code === "campaign-changed" ? "warning" : "refusal", `${name}: ${error.message}`);
  return true;
}

/** @param {Tap} tap */
async function deliver(tap) {
  const stop = new AbortController();
  underWay.set(tap, stop);
  keep(waiting);
  while (!stop.signal.aborted && !(await attempt(tap, stop.signal)))
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  tapTookEffect();
  remove(tap);
}

function sendNext() {
  const [first] = waiting;
  if (first && !underWay.has(first)) deliver(first);
}

/**
 * @param {string} name
 * @param {object} deed
 * @param {boolean} isAnswer An answer is what the line waits for, so it goes past it.
 */
export function sendDeed(name, deed, isAnswer) {
  // A second tap on what has not shown yet is impatience.
  if ([...waiting, ...underWay.keys()].some((tap) => JSON.stringify(tap.deed) === JSON.stringify(deed))) return;
  const { mark: campaign = "", time = "" } = the("#phone", HTMLElement).dataset;
  const tap = { name, deed, campaign, time, key: newKey() };
  clearNotice();
  clearMistakes();
  if (isAnswer) return deliver(tap);
  keep([...waiting, tap]);
  // Most are done at once, and would only flicker.
  setTimeout(showQueue, PAUSE_MS);
  sendNext();
}

export function startDeeds() {
  showQueue();
  sendNext();
}
