// Sending a change, one at a time and once each.

import { find, on } from "./dom.js";
import { clearNotice, complain, notify } from "./notice.js";
import { busyWith, expectQuestion, refresh } from "./screen.js";
import { Refusal, forThisCampaign, post } from "./server.js";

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
/** @type {Set<string>} What has been sent and has not shown yet. Pressing for it again is impatience. */
const underWay = new Set();
/** Each press of these is a step, however quickly they come. */
const STEPS = ["undo", "redo", "next"];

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
 * @param {{closes?: boolean, overrule?: () => unknown, repeats?: boolean}} how
 * @returns {Promise<boolean>} Whether it was done.
 */
export function change(path, body, { closes = false, overrule, repeats = false } = {}) {
  const what = path + JSON.stringify(body);
  if (underWay.has(what) && !repeats) return Promise.resolve(false);
  underWay.add(what);
  const [request, headers] = [{ ...body, idempotency_key: crypto.randomUUID() }, forThisCampaign()];
  const attempt = async () => {
    try {
      /** @type {Reply} */
      const reply = await (await post(path, request, { headers })).json();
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
    } finally {
      underWay.delete(what);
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
  const how = { closes: Boolean(from?.closest("[data-closes]")), overrule, repeats: !from || STEPS.includes(line) };
  return change("/api/commands", { line, ask: true }, how);
}

export function startCommands() {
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
