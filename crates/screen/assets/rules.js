// The Rules view: searching, printing, loading a file, and the editor of one setting.

import { ask } from "./ask.js";
import { send } from "./commands.js";
import { find, on, onSubmit, the } from "./dom.js";
import { clearNotice, complain } from "./notice.js";
import { busyWith, refresh } from "./screen.js";
import { fill, forThisCampaign, post } from "./server.js";
import { quote } from "./words.js";

/** The key that the editor is open on. */
let editing = "";

/** @param {string} text */
function spoken(text) {
  return text.toLowerCase().replaceAll("-", " ");
}

/**
 * The pieces of a chart's text, apart, so that no word is found across two cells.
 * @param {Element} rule
 */
function textOf(rule) {
  const pieces = [...rule.querySelectorAll("th, button, span")].map((piece) => piece.textContent);
  const topic = rule.closest(".topic")?.getAttribute("data-topic");
  return spoken([topic, rule.getAttribute("data-key"), ...pieces].join(" "));
}

/** Leaves the charts that have every word of the search. */
function search() {
  const box = find("#rule-search");
  if (!(box instanceof HTMLInputElement)) return;
  const words = spoken(box.value).split(/\s+/).filter(Boolean);
  for (const rule of document.querySelectorAll("#rules .rule")) {
    const text = words.length ? textOf(rule) : "";
    rule.toggleAttribute("hidden", !words.every((word) => text.includes(word)));
  }
  the("#no-rule", HTMLElement).hidden = Boolean(find("#rules .rule:not([hidden])"));
}

/** @param {string} key */
async function edit(key) {
  editing = key;
  await busyWith(fill(the("#rule-editor", HTMLElement), "/ui/rules/editor", { key }));
  const field = find("#rule-value");
  field?.focus();
  if (field instanceof HTMLInputElement) field.select();
}

function closeEditor() {
  find("#rule-editor")?.replaceChildren();
  find(`.rule [data-rule="${CSS.escape(editing)}"]`)?.focus();
}

/**
 * A refused line leaves the editor open, with what was typed.
 * @param {string} line
 * @param {Element} from
 */
async function submit(line, from) {
  if (await send(line, from)) closeEditor();
}

/** @param {File} file */
async function load(file) {
  try {
    await post(`/ui/rules/load?name=${encodeURIComponent(file.name)}`, file, { headers: forThisCampaign() });
    clearNotice();
    await refresh();
  } catch (error) {
    complain(error);
  }
}

export function startRules() {
  on("input", "#rule-search", search);
  document.addEventListener("rendered", search);
  on("click", "#print-rules", () => window.print());

  on("click", "[data-rule]", (button) => edit(button.dataset.rule ?? ""));
  on("click", "#close-rule", closeEditor);
  on("keydown", "#rule-editor", (_, event) => event.key === "Escape" && closeEditor());
  on("click", "[data-resets]", (button) => busyWith(submit(button.dataset.resets ?? "", button)));
  onSubmit("form[data-sets]", (form) => {
    const field = /** @type {HTMLInputElement} */ (find("#rule-value", form));
    busyWith(submit(`${form.dataset.sets} ${quote(field.value)}`, form));
  });

  on("click", "[data-resets-all]", async (button) => {
    const question = "Drop all of the table's changes to these rules? Undo brings them back.";
    if (await ask(question, "Drop them")) send(button.dataset.resetsAll ?? "", button);
  });
  on("click", "#load-rules", () => find("#rules-file")?.click());
  on("change", "#rules-file", async (input) => {
    if (!(input instanceof HTMLInputElement) || !input.files?.[0]) return;
    const question = "The file takes the place of the table's changes to its preset. Undo brings them back. Load it?";
    if (!find("#reset-rules") || (await ask(question, "Load it"))) await busyWith(load(input.files[0]));
    // Or the same file, once mended, would not count as a change.
    input.value = "";
  });
}
