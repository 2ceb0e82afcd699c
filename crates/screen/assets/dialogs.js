// Opening and closing dialogs. One that is opened from another goes back to it.

import { ask } from "./ask.js";
import { allSent } from "./commands.js";
import { all, find, on } from "./dom.js";
import { isEdited } from "./forms.js";
import { clearNotice } from "./notice.js";
import { openDialog, refresh, withoutDialog } from "./screen.js";

const TYPED = "form:not(.sim) :is(input:not([type]), input[type=number], textarea)";
/** @type {HTMLElement | undefined} The button on the page that the keyboard goes back to. */
let opener;

/** @param {HTMLElement} dialog */
function hasEdits(dialog) {
  return all(TYPED, dialog).some(
    (field) => (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) && isEdited(field),
  );
}

/** @param {HTMLElement} dialog */
async function close(dialog) {
  // Leaving a field is what saves it.
  find(".stack", dialog)?.focus();
  await allSent();
  const question = "What you typed here has not been taken. Close all the same?";
  if (hasEdits(dialog) && !(await ask(question, "Close", "Keep editing"))) return;
  clearNotice();
  await refresh(withoutDialog());
  if (!find("#screen dialog")) opener?.focus();
}

export function startDialogs() {
  on("click", "[data-dialog]", (button) => {
    const [name, within] = [button.dataset.dialog, button.closest("dialog")];
    if (!within) opener = button;
    return name ? openDialog(name) : within && close(within);
  });
  on("click", "[data-prepares]", (button) => {
    const form = button.closest("form");
    if (form?.reportValidity()) openDialog(button.dataset.prepares + String(new FormData(form).get("word")).trim());
  });
  document.addEventListener("keydown", (event) => {
    const dialog = find("#screen dialog");
    if (event.key !== "Escape" || !dialog || find("#ask")) return;
    event.preventDefault();
    close(dialog);
  });
  // A browser has its own ways to close one, such as a tablet's back gesture.
  on("close", "#screen dialog", () => refresh(withoutDialog()));
}
