// From a form to the command that it stands for. `controls.rs` lists the ways in which a field joins it.

import { all, find } from "./dom.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

/** @param {string} word */
export function quote(word) {
  return /^$|^#|[\s"'“‘]/.test(word) ? `"${word.replaceAll('"', '""')}"` : word;
}

/**
 * @param {unknown} element
 * @returns {element is Field}
 */
export function isField(element) {
  return element instanceof HTMLInputElement || element instanceof HTMLSelectElement;
}

/**
 * @param {ParentNode} within
 * @returns {Field[]}
 */
export function fields(within) {
  return all("[name]", within).filter(isField);
}

/** @param {Field} field */
export function isFilledIn(field) {
  if (field.matches(":disabled, :is([type=checkbox], [type=radio]):not(:checked)")) return false;
  if (field.closest(".ranged") && find("option[data-melee]:checked", field.form ?? field)) return false;
  if (field.closest(".ending:not(:has([type=checkbox]:checked)) fieldset")) return false;
  return field.type === "checkbox" || field.value.trim() !== "";
}

/**
 * @param {string} name
 * @param {string} value
 * @returns {string[]}
 */
function spell(name, value) {
  if (name === "words") return [value];
  if (name === "word" || name === "flag") return [quote(value)];
  if (name.endsWith("=")) return [quote(name + value)];
  if (name.startsWith("--")) return value ? [name, quote(value)] : [name];
  return [];
}

/** @param {HTMLElement} group */
function joined(group) {
  const parts = fields(group).filter((field) => field.name === "part");
  const given = parts.filter(isFilledIn);
  const lacksFirst = parts[0]?.type !== "checkbox" && given[0] !== parts[0];
  if (given.length === 0 || lacksFirst) return [];
  return spell(group.dataset.name ?? "", given.map((part) => part.value.trim()).join(group.dataset.joins));
}

/**
 * @param {ParentNode} within
 * @param {HTMLElement | null} [pressed] A button with a name counts only if it is the one that was pressed.
 * @returns {string[]} Each is quoted where it needs to be.
 */
export function wordsOf(within, pressed) {
  return all("[name], [data-joins]", within).flatMap((element) => {
    if (element.dataset.joins) return joined(element);
    if (element === pressed && element instanceof HTMLButtonElement) return spell(element.name, element.value);
    if (!isField(element)) return [];
    if (isFilledIn(element)) return spell(element.name, element.value.trim());
    return element.hasAttribute("data-or-none") ? spell(element.name, "none") : [];
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [pressed]
 */
export function lineOf(form, pressed) {
  const start = fields(form).find(({ name }) => name === "line")?.value ?? form.dataset.command;
  return [start, ...wordsOf(form, pressed)].join(" ");
}

/**
 * @param {HTMLFormElement} form
 * @returns {HTMLElement | undefined} A part of it that needs at least one field filled in, and has none.
 */
export function unmetNeed(form) {
  const needy = [form, ...all("[data-needs]", form)].filter((part) => part.dataset.needs);
  return needy.find((part) => !fields(part).some(isFilledIn));
}
