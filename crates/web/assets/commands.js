// Sending a change, one at a time and once each.

import { find, on } from "./dom.js";
import { clearNotice, complain, notify } from "./notice.js";
import { busyWith, expectQuestion, refresh } from "./screen.js";
import { Refusal, post } from "./server.js";

/**
 * The keys of a reply that the page acts on. The rest it learns by rendering again.
 * @typedef {object} Reply
 * @property {string} [help]
 * @property {string[]} [warnings]
 * @property {number} [id] Of a participant that was shown.
 * @property {{id: number}} [pending]
 * @property {number} [move]
 * @property {{speed: string, meters: number, kmh: number}[]} [speeds]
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

/** @param {Reply} reply */
function speedsText({ move = 0, speeds = [] }) {
  const rows = speeds.map(
    ({ speed, meters, kmh }) => `${speed}: ${Math.round(meters)} m a round, ${Math.round(kmh)} km/h`,
  );
  return [`Move ${Math.round(move)}`, ...rows].join("\n");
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
      if (reply.pending) expectQuestion(reply.pending.id);
      await refresh({ ...(closes && { dialog: null }), ...placeFor(reply) });
      if (reply.help) notify("help", reply.help);
      if (reply.speeds) notify("help", speedsText(reply));
      if (reply.warnings?.length) notify("warning", reply.warnings.join("\n"));
      document.dispatchEvent(new CustomEvent("replied", { detail: { request, reply } }));
      return true;
    } catch (error) {
      if (error instanceof Refusal && error.canOverrule)
        notify("refusal", error.message, overrule && ["Do it anyway", overrule]);
      else if (error instanceof Refusal && error.code === "question-open")
        notify("waiting", "A question is open, below the log. Answer it or cancel it, and then do this again.");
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
