// Before anything is pressed, each control in view shows its odds, or is greyed if the rules would refuse it.

import { all, announce, find, on } from "./dom.js";
import { fill, post } from "./server.js";
import { lineOf, unmetNeed, wordsOf } from "./words.js";

const CONTROLS = "[data-odds], form[data-command]:not(.question) button:not([type=button])";
let latest = new AbortController();

/** @param {HTMLFormElement} form */
function isComplete(form) {
  return !form.matches(":invalid") && !unmetNeed(form);
}

/**
 * @param {HTMLElement} control
 * @returns {string} The command that it would send, if it would send one.
 */
function lineFor(control) {
  const [form, weapon] = [control.closest("form"), find("form[id^=shot] [name='--weapon']")];
  // The odds on the map are for the weapon that is chosen in the panel.
  if (control.dataset.weighs)
    return [control.dataset.weighs, ...wordsOf(weapon?.closest("label") ?? control)].join(" ");
  return control.dataset.line ?? (form && isComplete(form) ? lineOf(form, control) : "");
}

/** @param {AbortSignal} signal */
async function weighControls(signal) {
  const controls = all(CONTROLS).filter((control) => control.checkVisibility());
  if (controls.length === 0) return;
  const asked = controls.map((control) => ({ line: lineFor(control), odds: control.hasAttribute("data-odds") }));
  /** @type {{barred: string | null, odds: string}[]} */
  const answers = await (await post("/ui/chances", asked, { signal })).json();
  for (const [place, control] of controls.entries()) {
    const { barred, odds } = answers[place] ?? { barred: null, odds: "" };
    control.toggleAttribute("data-barred", barred !== null);
    control.title = barred ?? "";
    const slot = find(".chances", control);
    // A finger gets no tooltip, so a target has the reason in place of its odds.
    if (slot && barred && control.matches(".target")) slot.textContent = barred;
    else if (slot) slot.innerHTML = odds;
  }
  announce("weighed");
}

/** @param {HTMLFormElement} form */
function showOdds(form) {
  const slot = find(".odds-slot", form);
  if (!slot || !form.checkVisibility()) return;
  return fill(slot, "/ui/odds", { line: isComplete(form) ? lineOf(form) : "", charts: form.matches(".inquiry") });
}

async function foresee() {
  latest.abort();
  const mine = (latest = new AbortController());
  document.body.toggleAttribute("data-weighing", true);
  // Odds are a help, and play goes on without them.
  await Promise.allSettled([weighControls(mine.signal), ...[...document.forms].map(showOdds)]);
  if (mine === latest) document.body.toggleAttribute("data-weighing", false);
}

export function startChances() {
  on("input", "form[data-command]", foresee);
  on("toggle", "details", foresee);
  document.addEventListener("rendered", foresee);
}
