// Shortcuts. Each presses a button that is on the screen, so the keyboard can do nothing that the mouse cannot.

import { find } from "./dom.js";
import { clearNotice } from "./notice.js";

/** @type {Record<string, string>} */
const BUTTONS = {
  ".": "#next",
  "+": "[data-dialog=add]",
  "?": "[data-dialog=help]",
  Escape: "[data-actor='']",
};

/**
 * @param {KeyboardEvent} event
 * @returns {string | undefined} The selector of the button that it stands for.
 */
function buttonFor(event) {
  const letter = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey)
    return letter === "z" ? `#top [data-line=${event.shiftKey ? "redo" : "undo"}]` : undefined;
  if (event.altKey) return undefined;
  if (/^[a-z]$/.test(letter)) return `[aria-keyshortcuts="${event.shiftKey ? "Shift+" : ""}${letter}"]`;
  return BUTTONS[event.key];
}

/** @param {KeyboardEvent} event */
function press(event) {
  // A held key would fire the same shot again and again.
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  if (event.key === "Escape") clearNotice();
  const typing = document.activeElement?.matches("textarea, select, input:not([type=radio], [type=checkbox])");
  if (event.defaultPrevented || event.repeat || typing || find("dialog[open]")) return;

  // While a question is open, letters and digits are its answer, and must not pick anyone.
  const answer = find(".question input");
  if (answer && /^[a-z0-9]$/i.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey))
    return answer.focus();
  if (answer && event.key === "Enter" && !document.activeElement?.matches("button, a, summary, input")) {
    event.preventDefault();
    return answer.closest("form")?.requestSubmit();
  }
  const selector = event.key === "/" ? "#command" : buttonFor(event);
  const control = selector ? find(selector) : null;
  if (!control) return;
  event.preventDefault();
  if (control instanceof HTMLInputElement) control.focus();
  else control.click();
}

export function startKeys() {
  document.addEventListener("keydown", press);
}
