// Sending a change, one at a time and once each.

import { ask } from "./ask.js";
import { announce, newKey, on, sentence } from "./dom.js";
import { clearMistakes, culprit, markMistake } from "./mistakes.js";
import { clearNotice, complain, notify } from "./notice.js";
import { expectQuestion } from "./questions.js";
import { busyWith, orderScreen, refresh, withoutDialog } from "./screen.js";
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
 * @property {unknown} [map]
 * @property {unknown} [participants]
 * @property {string} [arc] Of a measure.
 * @property {string[]} [text]
 * @property {string} [screen]
 */

const COMMAND = "/ui/command";

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {Set<string>} What has been sent and has not shown yet. Pressing for it again is impatience. */
const underWay = new Set();
/** Each press of these is a step, however quickly they come. */
const STEPS = ["undo", "redo", "next"];

export function allSent() {
  return queue;
}

/**
 * @param {Reply} reply
 * @returns {{dialog?: string, view?: string}} Where the answer to a query is shown.
 */
function placeFor(reply) {
  if (reply.id) return { dialog: `sheet/${reply.id}` };
  if (Array.isArray(reply.options)) return { view: "rules" };
  if ("map" in reply && !reply.participants) return { view: "map" };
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
 * @param {Reply} reply
 * @param {Element} [from]
 * @param {string} [screen] As it is with the focus unchanged.
 */
async function showReply(reply, from, screen) {
  const closes = from?.closest("[data-closes]")?.getAttribute("data-closes");
  clearNotice();
  if (from) clearMistakes(from);
  from?.closest("details.correct")?.removeAttribute("open");
  if (reply.pending) expectQuestion(reply.pending.id);
  // A question cannot be reached from behind a dialog.
  const closesAll = closes === "all" || Boolean(reply.pending);
  const view = from?.getAttribute("data-then-view");
  const moves = {
    ...((closesAll || closes === "") && withoutDialog(closesAll)),
    ...(typeof view === "string" && { view: view || null }),
    ...placeFor(reply),
  };
  await refresh(moves, Object.keys(moves).length === 0 ? screen : undefined);
  if (reply.help) notify("help", reply.help);
  if (reply.arc) notify("done", reply.text?.join("\n") ?? "");
  if (reply.speeds) notify("help", speedsText(reply));
  if (reply.warnings?.length) notify("warning", reply.warnings.map(sentence).join("\n"));
}

/**
 * @param {Refusal} refusal
 * @param {Element} [from]
 * @param {() => unknown} [insist]
 */
function showRefusal({ code, message, canOverrule }, from, insist) {
  const field = from instanceof HTMLFormElement ? culprit(from, message) : undefined;
  if (code === "doubtful") ask(sentence(message), "Do it anyway").then((agrees) => agrees && insist?.());
  else if (code === "question-open")
    notify("waiting", "A question is open, below the log. Answer it or cancel it, and then do this again.");
  else if (canOverrule) notify("refusal", message, insist && ["Do it anyway", insist]);
  else if (field) markMistake(field, message);
  else notify("refusal", message);
}

/**
 * @param {string} path
 * @param {object} body
 * @param {{from?: Element, insist?: () => unknown, repeats?: boolean}} how `from` is the control that sends it. One
 *   inside `data-closes` closes its dialog.
 * @returns {Promise<boolean>} Whether it was done.
 */
export function change(path, body, { from, insist, repeats = false } = {}) {
  const what = path + JSON.stringify(body);
  if (underWay.has(what) && !repeats) return Promise.resolve(false);
  underWay.add(what);
  const [request, headers] = [{ ...body, idempotency_key: newKey() }, forThisCampaign()];
  const attempt = async () => {
    try {
      const { focus, isCurrent } = orderScreen();
      /** @type {Reply} */
      const reply = await (await post(path, path === COMMAND ? { ...request, focus } : request, { headers })).json();
      await showReply(reply, from, isCurrent() ? reply.screen : undefined);
      announce("replied", { request, reply });
      return true;
    } catch (error) {
      if (error instanceof Refusal) showRefusal(error, from, insist);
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
 * @param {Element} [from] Without a control, the line was typed.
 * @returns {Promise<boolean>}
 */
export function send(line, from) {
  const insist = () => send(`--overrule ${line}`, from);
  return change(COMMAND, { line, typed: !from }, { from, insist, repeats: !from || STEPS.includes(line) });
}

export function startCommands() {
  on("click", "[data-line]", async (button) => {
    if (button.ariaDisabled) return notify("refusal", button.title);
    const doubt = button.closest("[data-waiting]") ? undefined : button.dataset.asks;
    if (doubt && !(await ask(doubt, "Do it anyway"))) return;
    return send(button.dataset.line ?? "", button);
  });
}
