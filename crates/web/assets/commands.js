// Sending a change, one at a time and once each.

import { find, on } from "./dom.js";
import { clearNotice, complain, notify } from "./notice.js";
import { busyWith, refresh } from "./screen.js";
import { Refusal, post } from "./server.js";

/**
 * The keys of a reply that the page acts on. The rest it learns by rendering again.
 * @typedef {object} Reply
 * @property {string} [help]
 * @property {string[]} [warnings]
 * @property {number} [id] Of a participant that was shown.
 * @property {unknown} [options]
 * @property {unknown} [kinds]
 * @property {unknown} [links]
 */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * @param {Reply} reply
 * @returns {{dialog?: string, view?: string}} Where the answer to a query is shown.
 */
function placeFor(reply) {
  if (reply.id) return { dialog: `sheet/${reply.id}` };
  if (Array.isArray(reply.options)) return { view: "rules" };
  if (reply.links) return { dialog: "players" };
  return reply.kinds ? { dialog: "gear" } : {};
}

/**
 * @param {string} path
 * @param {object} body
 * @param {{closes?: boolean, overrule?: () => unknown}} how
 * @returns {Promise<boolean>} Whether it was done.
 */
export function change(path, body, { closes = false, overrule } = {}) {
  const request = { ...body, idempotency_key: crypto.randomUUID() };
  const attempt = async () => {
    try {
      /** @type {Reply} */
      const reply = await (await post(path, request)).json();
      clearNotice();
      await refresh({ ...(closes && { dialog: null }), ...placeFor(reply) });
      document.dispatchEvent(new CustomEvent("replied", { detail: { request, reply } }));
      if (reply.help) notify("help", reply.help);
      if (reply.warnings?.length) notify("warning", reply.warnings.join("\n"));
      return true;
    } catch (error) {
      if (error instanceof Refusal && error.canOverrule)
        notify("refusal", error.message, overrule && ["Do it anyway", overrule]);
      else complain(error);
      return false;
    }
  };
  const done = busyWith(queue.then(attempt));
  queue = done;
  return done;
}

/**
 * @param {string} line
 * @param {Element} [from] The control that sent it. One inside `data-closes` closes its dialog.
 * @returns {Promise<boolean>}
 */
export function send(line, from) {
  const overrule = () => send(`--overrule ${line}`, from);
  return change("/api/commands", { line, ask: true }, { closes: Boolean(from?.closest("[data-closes]")), overrule });
}

export function startCommands() {
  // The second half of a double click would land on a screen that the first has already changed.
  const ignoreRepeat = (/** @type {MouseEvent} */ event) => {
    if (event.detail < 2 || !(event.target instanceof Element && event.target.closest("button:not(.pick, .aim)")))
      return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  document.addEventListener("click", ignoreRepeat, true);

  on("click", "[data-line]", (button) => {
    if (button.ariaDisabled) return notify("refusal", button.title);
    return send(button.dataset.line ?? "", button);
  });
  on("click", "[data-lan]", () => change("/ui/lan", {}));
  on("click", "[data-draft]", (button) => {
    const bar = find("#command");
    if (bar instanceof HTMLInputElement) bar.value = button.dataset.draft ?? "";
    bar?.focus();
  });
}
