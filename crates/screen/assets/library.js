// The library's picker, and the replies of `library` commands.

import { ask } from "./ask.js";
import { send } from "./commands.js";
import { find, on, onSubmit, the } from "./dom.js";
import { notify } from "./notice.js";
import { openDialog } from "./screen.js";
import { fill } from "./server.js";
import { wordsOf } from "./words.js";

/** @typedef {{templates?: {name: string}[], text?: string[], warnings?: string[]}} Reply */

/** The choice is always among what shows, so that Enter in the search box adds the first match. */
function search() {
  const box = find("#library-search");
  if (!(box instanceof HTMLInputElement)) return;
  const words = box.value.toLowerCase().split(/\s+/);
  for (const row of document.querySelectorAll(".template")) {
    const text = find("label", row)?.textContent?.toLowerCase() ?? "";
    row.toggleAttribute("hidden", !words.every((word) => text.includes(word)));
  }
  const hiddenChoice = find(".template[hidden] :checked");
  if (hiddenChoice instanceof HTMLInputElement) hiddenChoice.checked = false;
  const first = find(".template:not([hidden]) input");
  if (box.value && !find(".template :checked") && first instanceof HTMLInputElement) first.checked = true;
  preview();
}

function preview() {
  const [pane, choice] = [the("#template-preview", HTMLElement), find(".template :checked")];
  if (!(choice instanceof HTMLInputElement)) pane.replaceChildren();
  else if (choice.hasAttribute("data-gear"))
    pane.textContent = find("small", choice.parentNode ?? pane)?.textContent ?? "";
  else fill(pane, "/ui/library/preview", { template: choice.value });
}

/** @param {HTMLFormElement} form */
function add(form) {
  const choice = find(".template :checked");
  if (!choice) return notify("refusal", "Choose a template first.");
  // Only the row that shows has a say in the command.
  const shown = the(choice.hasAttribute("data-gear") ? ".for-gear" : ".for-cast", HTMLElement);
  const words = [the("#templates", HTMLElement), shown].flatMap((part) => wordsOf(part));
  return send([form.dataset.adds, ...words].join(" "), form);
}

/** @param {Reply} reply */
async function tell({ templates, text = [], warnings = [] }) {
  if (!templates) return;
  if (text.length) return notify("help", [...text, ...warnings].join("\n"));
  await openDialog("add");
  find("#from-library")?.setAttribute("open", "");
  find("#library-search")?.focus();
}

/**
 * A search box that names the rows which it narrows down.
 * @param {HTMLElement} box
 */
function filter(box) {
  const words = box instanceof HTMLInputElement ? box.value.toLowerCase().split(/\s+/) : [];
  for (const row of document.querySelectorAll(box.dataset.filters ?? ""))
    row.toggleAttribute("hidden", !words.every((word) => row.textContent?.toLowerCase().includes(word)));
}

export function startLibrary() {
  on("input", "[data-filters]", filter);
  on("input", "#library-search", search);
  on("change", ".template input", preview);
  onSubmit("#library", add);
  on("click", "[data-delete]", async (button) => {
    const question = `${button.ariaLabel} from the library? This cannot be undone.`;
    // It is sent from the dialog and not from its form, which would close that.
    if (await ask(question, "Delete")) send(button.dataset.delete ?? "", button.closest("dialog") ?? button);
  });
  document.addEventListener("rendered", search);
  document.addEventListener("replied", (event) => event instanceof CustomEvent && tell(event.detail.reply));
}
