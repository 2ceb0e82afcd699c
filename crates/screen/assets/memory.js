// A choice in `data-remember` stays while the GM looks at someone else, until the campaign has taken it up as a habit.

import { all, find, on } from "./dom.js";
import { fields, isField } from "./words.js";

/** @typedef {import("./words.js").Field} Field */

/** @param {Field} field */
function keyOf(field) {
  const owner = field.closest("[data-remember]")?.getAttribute("data-remember");
  return JSON.stringify([find("#screen")?.dataset.campaign, owner, field.name]);
}

/**
 * @param {Field} field
 * @param {string} value
 * @returns {boolean} Whether that is what the field starts as anyway.
 */
function choose(field, value) {
  if (field instanceof HTMLSelectElement) {
    const option = [...field.options].find((option) => option.value === value);
    if (option) option.selected = true;
    return option?.defaultSelected ?? false;
  }
  if (field.type === "radio" && field.value !== value) return false;
  field.checked = field.type === "radio" || value === "true";
  return field.checked === field.defaultChecked;
}

function recall() {
  for (const field of all("[data-remember]").flatMap(fields)) {
    const value = sessionStorage.getItem(keyOf(field));
    if (value !== null && choose(field, value) && !field.closest("[data-for-good]"))
      sessionStorage.removeItem(keyOf(field));
  }
}

/** @param {Field} field */
export function remember(field) {
  sessionStorage.setItem(keyOf(field), field.type === "checkbox" ? String(field.matches(":checked")) : field.value);
}

export function startMemory() {
  on("input", "[data-remember] [name]", (field) => isField(field) && remember(field));
  document.addEventListener("rendered", recall);
}
