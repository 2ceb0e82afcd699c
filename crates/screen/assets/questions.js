// Answering the open question, and who has the keyboard while it is open.

import { send } from "./commands.js";
import { find, onSubmit } from "./dom.js";
import { clearNotice } from "./notice.js";
import { quote } from "./words.js";

/** Someone who is typing an answer goes on for about so long before they see that the question has gone. */
const REACTION_MS = 600;
let [expected, shown] = ["", ""];
let askedFromBar = false;
let closedAt = -Infinity;

/**
 * Has a question take the keyboard when it shows. One from a phone or a terminal does not, or it would catch an Enter
 * that was meant for something else.
 * @param {number} id
 */
export function expectQuestion(id) {
  expected = `question-${id}`;
}

export function hasQuestionJustClosed() {
  return performance.now() - closedAt < REACTION_MS;
}

/**
 * Whether a line in the command bar is meant as the answer, and not as a command.
 * @param {string} line
 */
export function isAnswer(line) {
  const answers = find(".question")?.dataset.answers?.split(" ");
  const words = ["roll", "auto", "dodge", "parry", ...(answers ?? [])];
  return answers !== undefined && (/^\d/.test(line) || words.some((word) => word.startsWith(line.toLowerCase())));
}

/** @param {string} typed Nothing is the usual answer. */
export function answer(typed) {
  const form = find(".question");
  if (!form) return Promise.resolve(false);
  const isWildOne = /^\d+$/.test(typed) && find("#wild-one:checked") !== null;
  const text = isWildOne ? `${typed}w1` : typed || find("[data-usual]", form)?.dataset.usual;
  return send([form.dataset.command, ...(text ? [quote(text)] : [])].join(" "), form);
}

/**
 * A question takes the keyboard, unless the GM is in the middle of typing something else. Afterwards it goes back to
 * the command bar, or to the log: on the Attack button, one Enter too many would fire again.
 * @param {Element | null} from
 */
function passKeyboard(from) {
  if (from?.isConnected && from.matches("textarea, input:not([type], :placeholder-shown)")) return;
  if (from?.isConnected && !from.closest(".question")) askedFromBar = from.id === "command";
  const field = find(".question [data-first]");
  // On a tablet, the keys that come up for a field would cover the buttons.
  if (field && (!field.dataset.usual || matchMedia("(pointer: fine)").matches)) field.focus();
  else if (!from?.isConnected) find(askedFromBar ? "#command" : "#entries")?.focus();
}

/** @param {Element | null} wasActive What had the keyboard before the page was drawn again. */
export function followQuestion(wasActive) {
  const now = find(".question")?.id ?? "";
  const [isOurs, hasChanged] = [now !== "" && now === expected, now !== shown];
  if (isOurs) expected = "";
  if (isOurs || (hasChanged && !wasActive?.isConnected)) passKeyboard(wasActive);
  if (hasChanged && find(".notice.waiting")) clearNotice();
  if (hasChanged && !now) closedAt = performance.now();
  shown = now;
}

export function startQuestions() {
  onSubmit(".question", (form) => answer(String(new FormData(form).get("word")).trim()));
  expected = find(".question")?.id ?? "";
}
