// Shortcuts. Each presses a button that is on the screen, so the keyboard can do nothing that the mouse cannot.

import { find } from "./dom.js";
import { clearNotice } from "./notice.js";
import { answer, hasQuestionJustClosed } from "./questions.js";

/** @type {Record<string, string>} */
const CONTROLS = {
  0: "#panel > * > form[id^=shot] :is(.go button, .target)",
  ".": "#next",
  "+": "[data-dialog=add]",
  "?": "[data-dialog=help]",
  "/": "#command",
  ";": "#finder",
  Escape: "[data-actor='']",
};

/**
 * @param {KeyboardEvent} event
 * @returns {string | undefined} The selector of the control that it stands for.
 */
function controlFor(event) {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey)
    return key === "z" ? `#top [data-line=${event.shiftKey ? "redo" : "undo"}]` : undefined;
  if (event.altKey || (/^\d$/.test(key) && hasQuestionJustClosed())) return undefined;
  // In a correction, a digit is the face of a die.
  if (/^\d$/.test(key) && find(".correct[open]:focus-within")) return `.correct:focus-within [data-line$=" ${key}"]`;
  if (/^[1-9]$/.test(key)) return `[aria-keyshortcuts="${key}"]`;
  if (/^[a-z]$/.test(key)) return `[aria-keyshortcuts="${event.shiftKey ? "Shift+" : ""}${key}"]`;
  return CONTROLS[event.key];
}

/**
 * While a question is open, letters and digits are its answer, and must not pick anyone.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} field
 * @returns {boolean} Whether the key was meant for the question.
 */
function pressAtQuestion(event, field) {
  if (/^[a-z0-9]$/i.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey)) {
    field.focus();
    return true;
  }
  if (event.key !== "Enter" || document.activeElement?.matches("button, a, summary, input")) return false;
  event.preventDefault();
  answer(field instanceof HTMLInputElement ? field.value.trim() : "");
  return true;
}

/** @param {KeyboardEvent} event */
function press(event) {
  // A held key would fire the same shot again and again.
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  if (event.defaultPrevented || event.repeat || find("dialog[open]")) return;
  if (event.key === "Escape") {
    clearNotice();
    const cancel = find(".question [data-line=cancel]");
    if (cancel) return cancel.click();
  }
  if (document.activeElement?.matches("textarea, select, input:not([type=radio], [type=checkbox])")) return;

  const field = find(".question [data-first]");
  if (field && pressAtQuestion(event, field)) return;
  const selector = controlFor(event);
  const control = selector ? find(selector) : null;
  if (!control) return;
  event.preventDefault();
  if (control instanceof HTMLInputElement) control.focus();
  else control.click();
}

export function startKeys() {
  document.addEventListener("keydown", press);
}
