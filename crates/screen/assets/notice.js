// What is said in answer to the GM's own request: a refusal, a warning, or help.

import { find, the } from "./dom.js";

/** A dialog hides the page, so it has a notice of its own. */
function place() {
  return find("dialog[open] #dialog-notice") ?? the("#notice", HTMLElement);
}

export function clearNotice() {
  the("#notice", HTMLElement).replaceChildren();
  place().replaceChildren();
}

/**
 * @param {string} label
 * @param {() => unknown} act
 */
function button(label, act) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: label });
  button.addEventListener("click", act);
  return button;
}

/**
 * @param {"refusal" | "warning" | "waiting" | "help"} kind
 * @param {string} text
 * @param {[label: string, act: () => unknown]} [offer]
 */
export function notify(kind, text, offer) {
  const message = Object.assign(document.createElement("pre"), { textContent: text, tabIndex: 0 });
  const notice = Object.assign(document.createElement("div"), { className: `notice ${kind}` });
  notice.append(message, ...(offer ? [button(...offer)] : []), button("Dismiss", clearNotice));
  place().replaceChildren(notice);
}

/** @param {unknown} error */
export function complain(error) {
  notify("refusal", error instanceof Error ? error.message : String(error));
}
