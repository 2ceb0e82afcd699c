// From a form to the command that it stands for, and that command's odds.

import { send } from "./commands.js";
import { find, on, onSubmit } from "./dom.js";
import { notify } from "./notice.js";
import { fill } from "./server.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

/** @param {string} word */
function quote(word) {
  return /^$|^#|[\s"'“‘]/.test(word) ? `"${word.replaceAll('"', '""')}"` : word;
}

/**
 * @param {ParentNode} form
 * @returns {Field[]}
 */
function fields(form) {
  return [...form.querySelectorAll("input[name], select[name]")].filter(
    (field) => field instanceof HTMLInputElement || field instanceof HTMLSelectElement,
  );
}

/** @param {Field} field */
function counts(field) {
  if (field.disabled) return false;
  if (field.closest(".ranged") && find("option[data-melee]:checked", field.form ?? field)) return false;
  if (field instanceof HTMLInputElement && ["checkbox", "radio"].includes(field.type)) {
    return field.checked && (field.type === "checkbox" || field.value !== "");
  }
  if (!field.hasAttribute("data-if-changed")) return field.value.trim() !== "";
  return field instanceof HTMLInputElement
    ? field.value !== field.defaultValue
    : !field.selectedOptions[0]?.defaultSelected;
}

/**
 * A field's name says how it joins the command; `controls.rs` lists the ways.
 * @param {ParentNode} form
 * @returns {string[]}
 */
export function wordsOf(form) {
  const given = fields(form).filter(counts);
  const values = (/** @type {string} */ name) =>
    given.filter((field) => field.name === name).map(({ value }) => value.trim());
  const words = given.flatMap(({ name, value: typed }) => {
    const value = typed.trim();
    if (name === "word" || name === "flag") return [value];
    if (name === "key") return [`${value}=${values("value").join("")}`];
    if (name.endsWith("=")) return [name + (value || "none")];
    if (name.startsWith("--")) return value ? [name, value] : [name];
    return [];
  });
  const list = find("[data-all]", form);
  if (list)
    words.unshift(find(":not(:checked)[name=list]", list) ? values("list").join(",") : (list.dataset.all ?? ""));
  return words.map(quote);
}

/** @param {HTMLFormElement} form */
function lineOf(form) {
  const start = fields(form).find(({ name }) => name === "line")?.value ?? form.dataset.command;
  return [start, ...wordsOf(form)].join(" ");
}

/**
 * Turns off the fields that the form's other choices leave no use for.
 * @param {HTMLFormElement} form
 */
function narrow(form) {
  const all = fields(form);
  const exact = all.some((field) => field.hasAttribute("data-exact") && field.value !== "");
  for (const field of all) if (field.hasAttribute("data-level")) field.disabled = exact;

  const takes = find("option[data-takes]:checked", form)?.dataset.takes?.split(" ");
  if (!takes) return;
  for (const field of all.filter((field) => field.closest("[data-if-taken]"))) {
    field.disabled = !takes.includes(field.name);
    field.closest("label")?.toggleAttribute("hidden", field.disabled);
  }
}

/** Shows each open action's line and odds. */
function foresee() {
  for (const form of document.forms) {
    narrow(form);
    const [odds, code] = [find(".odds-slot", form), find(".go code", form)];
    if (!odds || !code || !form.checkVisibility()) continue;
    code.textContent = lineOf(form);
    fill(odds, "/ui/odds", { line: lineOf(form), charts: form.matches(".inquiry") });
  }
}

/** @param {Field} field */
function memoryKey(field) {
  const owner = field.closest("[data-remember]")?.getAttribute("data-remember");
  return owner ? `${field.name} ${owner}` : null;
}

/** Gives each attacker the weapon, range and stun setting that they last used. */
function recall() {
  for (const field of fields(document)) {
    const key = memoryKey(field);
    const value = key && localStorage.getItem(key);
    if (!value) continue;
    if (field instanceof HTMLInputElement) field.checked = value === (field.type === "checkbox" ? "true" : field.value);
    else if ([...field.options].some((option) => option.value === value)) field.value = value;
  }
}

/**
 * Clears what was meant for one command only; `controls.rs` says what that is.
 * @param {HTMLFormElement} form
 */
function clearUsed(form) {
  const isChoice = (/** @type {Field} */ field) => field.matches("select, [type=checkbox], [type=radio]");
  const stays = (/** @type {Field} */ field) =>
    !field.closest("[data-once], [data-if-changed], [data-closes]") &&
    (field.closest("[data-stays]") || (isChoice(field) && !field.closest("form details")));
  const kept = fields(form)
    .filter(stays)
    .map((field) => ({ field, value: field.value, checked: field.matches(":checked") }));
  form.reset();
  for (const { field, value, checked } of kept)
    Object.assign(field, { value }, field instanceof HTMLInputElement && { checked });
}

export function startForms() {
  onSubmit("form[data-command]", async (form) => {
    if (form.matches(".inquiry")) return;
    if (form.hasAttribute("data-needs-fields") && wordsOf(form).length === 0)
      return notify("warning", "Nothing was changed.");
    if (!(await send(lineOf(form), form))) return;
    clearUsed(form);
    recall();
    foresee();
  });
  on("input", "form[data-command] [name]", (field) => {
    if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) {
      const key = memoryKey(field);
      if (key) localStorage.setItem(key, field.type === "checkbox" ? String(field.matches(":checked")) : field.value);
    }
    foresee();
  });
  on("toggle", "details", foresee);
  document.addEventListener("rendered", () => {
    recall();
    foresee();
  });
}
