// Looking at the map: panning and zooming by mouse and by touch, and telling a drag from a tap.

import { find, on } from "./dom.js";
import { placeMarks, spreadChips, spreadTokens } from "./marks.js";

/** @typedef {[number, number]} Point In meters. */

/**
 * @typedef {object} Drag
 * @property {(point: Point, event: PointerEvent) => void} move
 * @property {(point: Point) => void} drop
 * @property {() => void} cancel
 */

/**
 * @typedef {object} Hands What a page does with the board.
 * @property {(point: Point, target: Element) => Drag | undefined} grab Without a drag, the board is panned.
 * @property {(point: Point, target: Element) => boolean} tap True if it was dealt with, and is to be no click.
 * @property {(point: Point) => void} [hover]
 */

/** In pixels: a press that moves less is a tap. */
const SLOP = 6;
const MARGIN = 28;
/** In meters: a fitted view is at least this large. */
const SMALLEST = { width: 16, height: 12 };
const EMPTY = [0, 0, 30, 20];
const ZOOMS = { least: 0.002, most: 240 };

/** Pixels a meter, and where 0,0 is on the board. */
const camera = { zoom: 20, left: 0, top: 0, subject: "", isFitted: true };
/** @type {Map<number, {x: number, y: number}>} */
const fingers = new Map();
/** @type {{x: number, y: number, target: Element, pans: boolean, drag?: Drag, hasMoved: boolean} | undefined} */
let press;
let swallowsClick = false;

/** What the map's distances are counted in: `m`, or in space `units`. */
export function unit() {
  return find("#board")?.dataset.unit ?? "m";
}

export function pixelsAMeter() {
  return camera.zoom;
}

/** @param {string} [text] Such as `3,4 8,2`. */
export function numbersIn(text = "") {
  return (text.match(/-?[\d.]+/g) ?? []).map(Number);
}

/**
 * @param {{clientX: number, clientY: number}} event
 * @returns {Point}
 */
export function pointOf({ clientX, clientY }) {
  const { left = 0, top = 0 } = find("#board")?.getBoundingClientRect() ?? {};
  return [(clientX - left - camera.left) / camera.zoom, (clientY - top - camera.top) / camera.zoom];
}

function show() {
  const [board, layer, ruler] = [find("#board"), find("#board .layer"), find("#ruler")];
  if (!board || !layer || !ruler) return;
  layer.style.translate = `${camera.left}px ${camera.top}px`;
  board.style.backgroundPosition = `${camera.left}px ${camera.top}px`;

  const square = [1, 5, 10, 50, 100, 1000, 10_000].find((meters) => meters * camera.zoom >= 12) ?? 10_000;
  const scale = `1 square = ${square} ${square === 1 ? unit().replace(/s$/, "") : unit()}`;
  if (ruler.textContent !== scale) ruler.textContent = scale;
  if (board.style.getPropertyValue("--zoom") === String(camera.zoom)) return;
  board.style.setProperty("--zoom", String(camera.zoom));
  board.style.setProperty("--square", `${square * camera.zoom}px`);
  spreadTokens(camera.zoom);
  spreadChips();
}

export function fit() {
  const board = find("#board");
  if (!board?.clientWidth) return;
  const [left = 0, top = 0, right = 0, bottom = 0] = board.dataset.bounds ? numbersIn(board.dataset.bounds) : EMPTY;
  const zoom = Math.min(
    (board.clientWidth - 2 * MARGIN) / Math.max(right - left, SMALLEST.width),
    (board.clientHeight - 2 * MARGIN) / Math.max(bottom - top, SMALLEST.height),
  );
  camera.zoom = Math.max(zoom, ZOOMS.least);
  camera.left = (board.clientWidth - (left + right) * camera.zoom) / 2;
  camera.top = (board.clientHeight - (top + bottom) * camera.zoom) / 2;
  camera.isFitted = true;
  show();
}

/**
 * @param {number} factor
 * @param {{clientX: number, clientY: number}} around
 */
function zoomBy(factor, around) {
  const [x, y] = pointOf(around);
  const zoom = Math.min(Math.max(camera.zoom * factor, ZOOMS.least), ZOOMS.most);
  panBy(x * (camera.zoom - zoom), y * (camera.zoom - zoom), zoom);
}

/**
 * @param {number} right
 * @param {number} down
 */
function panBy(right, down, zoom = camera.zoom) {
  Object.assign(camera, { zoom, left: camera.left + right, top: camera.top + down, isFitted: false });
  show();
}

let fittedWidth = 0;
// A message that comes and goes changes only the height, and the map must not jump under the hand.
const resizing = new ResizeObserver(([board]) => {
  const width = board?.contentRect.width ?? 0;
  if (camera.isFitted && width !== fittedWidth) fit();
  fittedWidth = width;
});
/** @type {HTMLElement | null} */
let observed = null;

/**
 * Follows each rendering.
 * @param {boolean} follows Whether a view that nobody has moved is fitted again, as more comes into it.
 */
export function layOut(follows) {
  const board = find("#board");
  if (board !== observed) {
    resizing.disconnect();
    fittedWidth = 0;
    if (board) resizing.observe(board);
  }
  observed = board;
  if (!board) return;
  placeMarks(board);
  camera.isFitted ||= camera.subject !== board.dataset.subject;
  if (camera.isFitted && (follows || camera.subject !== board.dataset.subject) && !press) fit();
  camera.subject = board.dataset.subject ?? "";
  show();
  spreadTokens(camera.zoom);
  spreadChips();
}

/**
 * The second finger of a pinch, or the Escape key, ends a drag with nothing done.
 * @returns {boolean} Whether there was one.
 */
export function cancelDrag() {
  const drag = press?.drag;
  drag?.cancel();
  if (press) Object.assign(press, { drag: undefined, pans: true, hasMoved: true });
  return drag !== undefined;
}

/**
 * @param {PointerEvent} event
 * @param {Hands} hands
 */
function move(event, hands) {
  const last = fingers.get(event.pointerId);
  if (!last || !press) {
    if (event.target instanceof Element && event.target.closest("#board")) hands.hover?.(pointOf(event));
    return;
  }
  const now = { x: event.clientX, y: event.clientY };
  if (!press.hasMoved && Math.hypot(now.x - press.x, now.y - press.y) < SLOP) return;
  if (!press.hasMoved && !press.pans)
    press.drag = hands.grab(pointOf({ clientX: press.x, clientY: press.y }), press.target);
  press.hasMoved = true;
  fingers.set(event.pointerId, now);
  const other = [...fingers.values()].find((finger) => finger !== now);
  if (press.drag) return press.drag.move(pointOf(event), event);
  panBy((now.x - last.x) / fingers.size, (now.y - last.y) / fingers.size);
  if (!other) return;
  const apart = (/** @type {{x: number, y: number}} */ { x, y }) => Math.max(Math.hypot(x - other.x, y - other.y), 1);
  zoomBy(apart(now) / apart(last), { clientX: (now.x + other.x) / 2, clientY: (now.y + other.y) / 2 });
}

/**
 * @param {PointerEvent} event
 * @param {Hands} hands
 */
function release(event, hands) {
  if (!fingers.delete(event.pointerId) || !press || fingers.size > 0) return;
  const { drag, hasMoved, pans, target } = press;
  press = undefined;
  if (event.type === "pointercancel") return drag?.cancel();
  drag?.drop(pointOf(event));
  swallowsClick = hasMoved || (!pans && hands.tap(pointOf(event), target));
}

/** @param {Hands} hands */
export function startBoard(hands) {
  document.addEventListener("pointerdown", () => (swallowsClick = false), true);
  on("pointerdown", "#board", (_, event) => {
    const { target, clientX: x, clientY: y } = event;
    if (!(target instanceof Element) || target.closest(".zoom")) return;
    // A finger whose end was never heard of must not make the next touch a pinch.
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, { x, y });
    if (fingers.size > 1) cancelDrag();
    else press = { x, y, target, pans: event.button !== 0, hasMoved: false };
  });
  document.addEventListener("pointermove", (event) => move(event, hands));
  document.addEventListener("pointerup", (event) => release(event, hands));
  document.addEventListener("pointercancel", (event) => release(event, hands));
  /** @param {MouseEvent} event */
  const swallow = (event) => {
    if (swallowsClick && event.detail > 0) event.stopImmediatePropagation();
    swallowsClick = false;
  };
  addEventListener("click", swallow, true);
  on("contextmenu", "#board", (_, event) => event.preventDefault());
  /** @param {WheelEvent} event */
  const wheel = (event) => {
    if (!(event.target instanceof Element && event.target.closest("#board"))) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad comes as a wheel with Ctrl, in much smaller steps.
    zoomBy(Math.exp(-Math.max(Math.min(pixels * (event.ctrlKey ? 5 : 1), 200), -200) / 500), event);
  };
  document.addEventListener("wheel", wheel, { passive: false });
  /** @param {TouchEvent} event */
  const keepFromFlinging = (event) => {
    if (press?.hasMoved && event.cancelable) event.preventDefault();
  };
  // Chromium takes a quick drag for a fling, and then drops the next tap as the one that stops it.
  document.addEventListener("touchmove", keepFromFlinging, { passive: false });
  // Zooming twice on purpose is quick, so it does not wait for a click, of which doubles are dropped.
  /** @param {HTMLElement} button */
  const zoom = (button) => {
    const { left = 0, top = 0, width = 0, height = 0 } = find("#board")?.getBoundingClientRect() ?? {};
    if (button.dataset.zoom === "fit") fit();
    else zoomBy(button.dataset.zoom === "in" ? 1.4 : 1 / 1.4, { clientX: left + width / 2, clientY: top + height / 2 });
  };
  on("pointerup", "[data-zoom]", (button) => press || zoom(button));
  on("click", "[data-zoom]", (button, event) => event.detail === 0 && zoom(button));
}
