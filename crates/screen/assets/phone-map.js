// A player's map. A tap or a drag proposes a move or a throw, and nothing is done until the player says so.

import { layOut, startBoard } from "./board.js";
import { sendDeed } from "./deeds.js";
import { all, find, on } from "./dom.js";
import { Previews, offer, placeOf, rounded, sketch, spelt, strides, tell } from "./sketch.js";

/** @import {Point} from "./board.js" */

/** A drag asks no oftener than this, and so stays within the player's allowance of requests. */
const BREATH_MS = 50;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const previews = new Previews();
/** @type {Point | undefined} */
let aimedAt;

function way() {
  const option = find("#aim-with :checked");
  return option instanceof HTMLOptionElement ? option : undefined;
}

function reset() {
  aimedAt = undefined;
  previews.clear();
  tell(way()?.dataset.throw ? "Tap where it is to land." : "Tap where you want to go, or tap a foe to attack.");
}

/** @param {string} page */
function turnTo(page) {
  find(`#pages [value=${page}]`)?.click();
}

/** @param {object} aim */
async function ask(aim) {
  const request = { method: "POST", body: JSON.stringify(aim), headers: { "content-type": "application/json" } };
  const [response] = await Promise.all([
    fetch(`${location.pathname}/preview`, request),
    new Promise((resume) => setTimeout(resume, BREATH_MS)),
  ]);
  if (!response.ok) throw new Error("there is no preview");
  return response.json();
}

/** @param {Point} point */
function propose(point) {
  const [own, how] = [find("#board .token[data-strides]"), way()];
  if (!own || !how) return;
  aimedAt = point;
  const aim = { to: spelt(rounded(point)), throw: how.dataset.throw, climb: how.value === "climb" };
  if (previews.under.length === 0 && how.value === "move") sketch((previews.under = strides(own)));
  previews.show(() => ask(aim));
  const go = () => {
    sendDeed(how.text, { act: { verb: "aim", ...aim }, real_dice: find("#real-dice:checked") !== null }, false);
    const list = how.parentElement;
    if (list instanceof HTMLSelectElement) list.selectedIndex = 0;
    reset();
  };
  offer([aim.throw ? "Throw" : "Go", go], ["Cancel", reset]);
}

/**
 * @param {Point} point
 * @param {Element} target
 */
function tap(point, target) {
  const token = target.closest(".token");
  if (!(token instanceof HTMLElement)) propose(point);
  else if (way()?.dataset.throw) propose(placeOf(token));
  else return false;
  return true;
}

/** @param {HTMLElement} token */
function pickTarget(token) {
  const option = all("#attack [name=target] option").find((one) => one.getAttribute("value") === token.dataset.name);
  if (!(option instanceof HTMLOptionElement)) return;
  option.selected = true;
  option.dispatchEvent(new Event("change", { bubbles: true }));
  turnTo("play");
  option.closest("form")?.scrollIntoView({ block: "nearest" });
}

/** Follows each rendering. */
export function showMap() {
  layOut(true);
  if (aimedAt) propose(aimedAt);
  else reset();
  if (!find("#pages :checked")) turnTo("play");
}

export function startPhoneMap() {
  startBoard({
    grab: (_, target) =>
      way() && target.closest(".token[data-strides]") ? { move: propose, drop: propose, cancel: reset } : undefined,
    tap,
  });
  on("click", "#board .token", pickTarget);
  on("click", "[data-page]", (button) => turnTo(button.dataset.page ?? ""));
  on("change", "#aim-with", reset);
  on("keydown", ".token[data-strides]", (own, event) => {
    const [step, [x, y]] = [ARROWS[event.key], aimedAt ?? placeOf(own)];
    if (!step) return;
    event.preventDefault();
    propose([x + step[0], y + step[1]]);
  });
  showMap();
}
