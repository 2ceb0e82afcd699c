// What is said in answer to the reader's own request: a refusal, a warning, or help. It covers nothing.

import { button, find, make, sentence, the } from "./dom.js";

const TIME_TO_READ_MS = 6000;
let shownAt = 0;

/** A dialog hides the page, so it has a notice of its own. */
function place() {
  return find("dialog[open] #dialog-notice") ?? the("#notice", HTMLElement);
}

export function clearNotice() {
  the("#notice", HTMLElement).replaceChildren();
  place().replaceChildren();
}

/** A refusal is about how things stood. But it can arrive just before the news that caused it, so it stays to be read. */
export function outdateRefusal() {
  const refusal = find(".notice.refusal");
  setTimeout(() => refusal?.remove(), shownAt + TIME_TO_READ_MS - Date.now());
}

/**
 * @param {"refusal" | "warning" | "waiting" | "done" | "help"} kind
 * @param {string} text
 * @param {[label: string, act: () => unknown]} [offer]
 */
export function notify(kind, text, offer) {
  const message = make("pre", { tabIndex: 0 }, kind === "help" ? text : sentence(text));
  const buttons = [...(offer ? [button(...offer)] : []), button("Dismiss", clearNotice)];
  shownAt = Date.now();
  place().replaceChildren(make("div", { className: `notice ${kind}` }, message, ...buttons));
}

/** @param {unknown} error */
export function complain(error) {
  notify("refusal", error instanceof Error ? error.message : String(error));
}
