// Sending a form, and what is left in it afterwards.

import { send } from "./commands.js";
import { all, announce, find, on, onSubmit } from "./dom.js";
import { markMistake } from "./mistakes.js";
import { fields, isFilledIn, lineOf, unmetNeed } from "./words.js";

/** @typedef {import("./words.js").Field} Field */

/**
 * Turns off the fields that the form's other choices leave no use for.
 * @param {HTMLFormElement} form
 */
function narrow(form) {
  const exact = fields(form).some((field) => field.hasAttribute("data-exact") && field.value !== "");
  for (const field of fields(form)) if (field.hasAttribute("data-level")) field.disabled = exact;

  for (const { dataset } of all("[data-either]", form)) {
    const rivals = all(`[data-either=${dataset.either}]`, form).flatMap(fields);
    const chosen = rivals.find(isFilledIn);
    for (const field of rivals) field.disabled = chosen !== undefined && field !== chosen;
  }

  const takes = find("option[data-takes]:checked", form)?.dataset.takes?.split(" ");
  if (!takes) return;
  for (const field of all("[data-if-taken]", form).flatMap(fields)) {
    const isTaken = takes.includes(field.name);
    field.disabled = !isTaken || (field.disabled && field.closest("[data-either]") !== null);
    field.closest("label")?.toggleAttribute("hidden", !isTaken);
  }
}

/** @param {Field} field */
function stays(field) {
  if (field.closest("[data-once], [data-closes], [data-saves], [data-remember]")) return false;
  const isChoice = field.matches("select, [type=checkbox], [type=radio]");
  return Boolean(field.closest("[data-stays]")) || (isChoice && !field.closest("form details"));
}

/**
 * Clears what was meant for one command only; `controls.rs` says what that is.
 * @param {HTMLFormElement} form
 */
function clearUsed(form) {
  const kept = fields(form)
    .filter((field) => stays(field) && field.type !== "hidden")
    .map((field) => ({ field, value: field.value, checked: field.matches(":checked") }));
  form.reset();
  for (const { field, value, checked } of kept)
    Object.assign(field, field.matches("[type=checkbox], [type=radio]") ? { checked } : { value });
  announce("rendered");
}

/** @param {Field | HTMLTextAreaElement} field */
export function isEdited(field) {
  if (field instanceof HTMLSelectElement) return !field.selectedOptions[0]?.defaultSelected;
  return field.value !== field.defaultValue;
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} pressed
 */
async function submit(form, pressed) {
  if (form.matches("[data-saves]") && !fields(form).some(isEdited)) return;
  const needy = unmetNeed(form);
  if (needy) return markMistake(fields(needy)[0] ?? needy, needy.dataset.needs ?? "", needy);
  if (await send(lineOf(form, pressed), form)) clearUsed(form);
}

export function startForms() {
  onSubmit("form[data-command]:not(.inquiry, .question)", submit);
  onSubmit("form.inquiry", () => {});
  on("change", "form[data-saves]", (form) => form instanceof HTMLFormElement && form.requestSubmit());
  for (const event of ["input", "rendered"])
    document.addEventListener(event, () => [...document.forms].forEach(narrow));
}
