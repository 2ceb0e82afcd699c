// What is said in answer to the reader's own request: a refusal, a warning, or help. It covers nothing.

import { button, find, make, sentence, the } from "./dom.js";

/** A dialog hides the page, so it has a notice of its own. */
function place() {
  return find("dialog[open] #dialog-notice") ?? the("#notice", HTMLElement);
}

export function clearNotice() {
  the("#notice", HTMLElement).replaceChildren();
  place().replaceChildren();
}

/**
 * @param {"refusal" | "warning" | "waiting" | "done" | "help"} kind
 * @param {string} text
 * @param {[label: string, act: () => unknown]} [offer]
 */
export function notify(kind, text, offer) {
  const message = make("pre", { tabIndex: 0 }, kind === "help" ? text : sentence(text));
  const buttons = [...(offer ? [button(...offer)] : []), button("Dismiss", clearNotice)];
  place().replaceChildren(make("div", { className: `notice ${kind}` }, message, ...buttons));
}

/** @param {unknown} error */
export function complain(error) {
  notify("refusal", error instanceof Error ? error.message : String(error));
}
