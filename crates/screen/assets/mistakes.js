// A mistake is marked at its field, and what to do about it is written under that row.

import { all, find, on, sentence } from "./dom.js";
import { isField } from "./words.js";

/** @param {ParentNode} within */
export function clearMistakes(within = document) {
  for (const row of all("[data-mistake]", within)) delete row.dataset.mistake;
  if (within instanceof HTMLElement) delete within.dataset.mistake;
  for (const field of all("[aria-invalid]", within)) Object.assign(field, { ariaInvalid: null, ariaDescription: null });
}

/**
 * @param {HTMLElement} field
 * @param {string} text
 * @param {Element | null} [row]
 */
export function markMistake(field, text, row = field.closest(".row, form")) {
  clearMistakes(field.closest("form") ?? field);
  row?.setAttribute("data-mistake", sentence(text));
  Object.assign(field, { ariaInvalid: "true", ariaDescription: sentence(text) });
  for (let fold = field.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
  field.focus();
  row?.scrollIntoView({ block: "nearest" });
}

/**
 * The field that a refusal is about: the one that it quotes or names, or else the only one that was typed in.
 * @param {HTMLFormElement} form
 * @param {string} message
 */
export function culprit(form, message) {
  const typed = all("input:not([type]), [type=number]", form)
    .filter(isField)
    .filter((field) => field.value.trim());
  const isQuoted = (/** @type {string} */ value) => message.includes(`"${value.trim()}"`);
  const isNamed = (/** @type {string} */ name) => message.startsWith(`${name.replace(/^--|=$/g, "")}:`);
  const blamed = typed.find(({ value }) => isQuoted(value)) ?? typed.find(({ name }) => isNamed(name));
  return blamed ?? (typed.length === 1 ? typed[0] : undefined);
}

/** @param {HTMLElement} field One that the browser finds invalid. */
function whatIsWrong(field) {
  const label = find("span", field.closest("label") ?? field)?.textContent ?? "this";
  if (field instanceof HTMLSelectElement) return `There is none to choose for “${label}”`;
  if (!(field instanceof HTMLInputElement)) return "Paste a stat block, or choose a file";
  return field.validity.valueMissing || field.validity.patternMismatch ? `Fill in “${label}”` : field.validationMessage;
}

export function startMistakes() {
  on("input", "form", clearMistakes);
  on("invalid", "input, select, textarea", (field, event) => {
    event.preventDefault();
    const first = find(":invalid:not(fieldset)", field.closest("form") ?? field);
    if (field === first) markMistake(field, whatIsWrong(field));
  });
}
