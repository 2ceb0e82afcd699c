// The form for making a character. Each control adds a term to what has been chosen, and wilddie draws the form again.

import { find, on } from "./dom.js";
import { request } from "./host.js";
import { morph } from "./morph.js";

/** Choices are sent one at a time, since each builds on the last. */
let lastChoice = Promise.resolve(true);
let path = "";

/** @returns {string[]} */
export function chosenTerms() {
  return JSON.parse(find(".maker")?.dataset.terms ?? "[]");
}

/** @param {string} message */
function complain(message) {
  const place = find("#maker-mistake");
  if (place) Object.assign(place, { hidden: false, textContent: message });
}

/**
 * @param {string[]} terms
 * @returns {Promise<boolean>} Whether they were taken.
 */
async function draw(terms) {
  const body = JSON.stringify({ terms, stand_in: find("#maker")?.dataset.standIn });
  const response = await request(path, { body, headers: { "content-type": "application/json" } }).catch(() => null);
  if (!response?.ok) {
    const refusal = await response?.json().catch(() => null);
    complain(refusal?.error?.message ?? "wilddie is not answering. Try that again.");
    return false;
  }
  const template = document.createElement("template");
  template.innerHTML = await response.text();
  const [old, fresh] = [find(".maker"), template.content.firstElementChild];
  if (old && fresh) morph(old, fresh);
  document.dispatchEvent(new CustomEvent("chosen"));
  return true;
}

/** @param {string[]} terms */
export function choose(...terms) {
  lastChoice = lastChoice.then(() => draw([...chosenTerms(), ...terms]));
  return lastChoice;
}

/** @param {HTMLElement} field */
async function change(field) {
  if (!(field instanceof HTMLInputElement || field instanceof HTMLSelectElement)) return;
  const { before = "", after = "", clears } = field.dataset;
  if (clears !== undefined && !field.value.trim()) return;
  const isTaken = await choose(before + field.value + after);
  if (isTaken && clears !== undefined) field.value = "";
}

/**
 * @param {string} route
 * @param {(button: HTMLElement) => void} finish It gets the button once every choice has been drawn.
 */
export function startMaker(route, finish) {
  path = route;
  on("click", ".maker [data-term]", (button) => choose(button.dataset.term ?? ""));
  on("change", ".maker :is(input, select)", change);
  on("click", ".maker [data-finish]", async (button) => {
    await lastChoice;
    if (chosenTerms().some((term) => term.startsWith("name="))) return finish(button);
    complain("Give it a name first.");
    find("#maker-name")?.focus();
  });
}
