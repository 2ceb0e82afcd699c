// What is drawn over the board while something is being aimed or drawn, and the words and buttons under it.

import { numbersIn } from "./board.js";
import { all, button, find } from "./dom.js";

/** @import {Point} from "./board.js" */

/**
 * What the server says that a move or a throw would come to.
 * @typedef {object} Preview
 * @property {string} text
 * @property {boolean} is_barred
 * @property {Point[][]} paths
 * @property {Point | null} blast
 * @property {number[]} rings
 * @property {string[]} caught
 */

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/** @param {SVGElement[]} shapes */
export function sketch(shapes) {
  const layer = document.querySelector("#sketch");
  // What stays is left in place, and is not laid out again.
  for (const old of [...(layer?.querySelectorAll("*") ?? [])]) if (!shapes.some((one) => one === old)) old.remove();
  layer?.append(...shapes.filter((one) => one.parentNode !== layer));
  document.body.toggleAttribute("data-sketching", shapes.length > 0);
}

/** @param {Point} point */
export function spelt(point) {
  return point.map((meters) => Math.round(meters * 100) / 100).join(",");
}

/**
 * To the nearest step of so many meters.
 * @param {Point} point
 * @returns {Point}
 */
export function rounded([x, y], step = 0.1) {
  return [Math.round(x / step) * step, Math.round(y / step) * step];
}

/**
 * @param {HTMLElement} mark
 * @returns {Point}
 */
export function placeOf(mark) {
  const [x = 0, y = 0] = numbersIn(mark.dataset.at);
  return [x, y];
}

/**
 * How far each speed would take a token, with no wall in its way.
 * @param {HTMLElement} token
 */
export function strides(token) {
  const [cx, cy] = placeOf(token);
  return (token.dataset.strides?.split(" ") ?? []).flatMap((stride) => {
    const [speed = "", meters, isOpen] = stride.split(":");
    const [r, kind] = [Number(meters), isOpen === "true" ? "stride" : "stride barred"];
    const names = [cy - r, cy + r].map((y) => {
      const name = shape("text", { class: kind }, speed);
      name.style.translate = `${cx}px ${y}px`;
      return name;
    });
    return [shape("circle", { class: kind, cx, cy, r }), ...names];
  });
}

/** @param {string} text */
export function tell(text, isBarred = false) {
  const hint = find("#map-hint");
  if (hint && hint.textContent !== text) hint.textContent = text;
  hint?.classList.toggle("barred", isBarred);
}

/** @param {[string, () => unknown][]} choices The first is the one that goes ahead. */
export function offer(...choices) {
  const buttons = choices.map(([label, act]) => button(label, act));
  buttons[0]?.classList.toggle("primary", buttons.length > 1);
  find("#map-confirm")?.replaceChildren(...buttons);
}

/** @param {string[]} names */
function markCaught(names) {
  for (const token of all("#board .token"))
    token.toggleAttribute("data-caught", names.includes(token.dataset.name ?? ""));
}

/**
 * @param {Preview} preview
 * @param {SVGElement[]} under
 */
function draw({ text, is_barred, paths, blast, rings, caught }, under) {
  const kind = is_barred ? "barred" : "";
  const ways = paths.flatMap((path) => {
    const [cx = 0, cy = 0] = path.at(-1) ?? [];
    const isOutline = path.length > 3 && String(path[0]) === String(path.at(-1));
    if (isOutline) return [shape("polygon", { class: "draft", points: path.join(" ") })];
    return [
      shape("polyline", { class: `way ${kind}`, points: path.join(" ") }),
      shape("circle", { class: `goal ${kind}`, cx, cy, r: 0.5 }),
    ];
  });
  const [cx = 0, cy = 0] = blast ?? [];
  sketch([...under, ...rings.map((r) => shape("circle", { class: "ring", cx, cy, r })), ...ways]);
  markCaught(caught);
  if (text) tell(text, is_barred);
  find("#phone #map-confirm .primary")?.toggleAttribute("disabled", is_barred);
}

/** Shows the preview of whatever was last asked about. One request is under way at a time, however fast a drag is. */
export class Previews {
  /** @type {(() => Promise<Preview>) | undefined} */
  #next;
  #isAsking = false;
  #round = 0;
  /** @type {SVGElement[]} What stays under each preview. */
  under = [];

  /** @param {() => Promise<Preview>} ask */
  async show(ask) {
    this.#next = ask;
    if (this.#isAsking) return;
    this.#isAsking = true;
    while (this.#next) {
      const [mine, round] = [this.#next, this.#round];
      this.#next = undefined;
      // A preview is a help, and play goes on without it.
      const preview = await mine().catch(() => undefined);
      if (preview && round === this.#round) draw(preview, this.under);
    }
    this.#isAsking = false;
  }

  clear() {
    [this.#next, this.under] = [undefined, []];
    this.#round += 1;
    sketch([]);
    markCaught([]);
    offer();
  }
}
