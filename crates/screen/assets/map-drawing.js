// Drawing walls, rooms and zones: one drag for a straight wall or a rectangle, or a click for each corner.

import { numbersIn, pixelsAMeter, unit } from "./board.js";
import { chosenTool, lineWith } from "./map-tools.js";
import { offer, rounded, shape, sketch, spelt, tell } from "./sketch.js";

/** @import {Drag, Point} from "./board.js" */
/** @typedef {(line: string, backToMoving?: boolean) => unknown} Send */

/** In pixels: a point so near a corner that is already drawn is that corner. */
const MAGNET = 10;
/** In meters. */
const STEP = 0.5;

/** @type {Point[]} */
let corners = [];
/** @type {Send | undefined} */
let sendShape;

/**
 * @param {Point} one
 * @param {Point} other
 */
function apart(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/**
 * Walls then meet exactly, and leave no crack to see through. A length on a picture is marked freely.
 * @param {Point} point
 * @returns {Point}
 */
function snapped(point) {
  if (chosenTool()?.value === "scale") return point;
  const figures = [...document.querySelectorAll("#board .barrier")].flatMap((path) =>
    numbersIn(path.getAttribute("d") ?? ""),
  );
  /** @type {Point[]} */
  const drawn = figures.flatMap((x, place) => (place % 2 ? [] : [/** @type {Point} */ ([x, figures[place + 1] ?? 0])]));
  const near = [...corners, ...drawn].filter((corner) => apart(corner, point) * pixelsAMeter() < MAGNET);
  return near.sort((one, other) => apart(one, point) - apart(other, point))[0] ?? rounded(point, STEP);
}

function isArea() {
  return ["room", "zone"].includes(chosenTool()?.value ?? "");
}

/**
 * @param {Point[]} points
 * @param {boolean} isDragged
 */
function show(points, isDragged) {
  const [[left, top], [right, bottom]] = [points.at(-2) ?? points[0] ?? [0, 0], points.at(-1) ?? [0, 0]];
  const isBox = isDragged && isArea();
  const outline = isBox ? `${left},${top} ${right},${top} ${right},${bottom} ${left},${bottom}` : points.join(" ");
  sketch([
    shape(isArea() ? "polygon" : "polyline", { class: "draft", points: outline }),
    shape("circle", { class: "pen", cx: right, cy: bottom, r: 4 / pixelsAMeter() }),
  ]);
  const [wide, deep, long] = [right - left, bottom - top, Math.hypot(right - left, bottom - top)].map((meters) =>
    Math.abs(meters).toFixed(1),
  );
  if (points.length > 1) tell(isBox ? `${wide} by ${deep} ${unit()}` : `${long} ${unit()}`);
}

/** @returns {boolean} Whether there was one. */
export function forgetShape() {
  return corners.splice(0).length > 0;
}

/** @returns {boolean} Whether there were corners enough. */
export function finishShape() {
  if (corners.length < (isArea() ? 3 : 2)) return false;
  sendShape?.(lineWith(...corners.splice(0).map(spelt)), chosenTool()?.value === "scale");
  return true;
}

/** @param {Point} point */
export function hoverOverShape(point) {
  if (chosenTool()?.value !== "scale" || corners.length < 2) show([...corners, snapped(point)], false);
}

/**
 * A second click on the last corner ends the shape, and so does one on the first.
 * @param {Point} point
 * @param {Send} send
 */
export function addCorner(point, send) {
  const [corner, first, last, isScale] = [snapped(point), corners[0], corners.at(-1), chosenTool()?.value === "scale"];
  sendShape = send;
  if (last && apart(corner, last) === 0) return void finishShape();
  if (isScale && corners.length === 2) forgetShape();
  corners.push(corner);
  if (first && apart(corner, first) === 0 && finishShape()) return;
  show(corners, false);
  if (isScale && corners.length === 2) tell("How long is that?");
  const cancel = () => chosenTool()?.dispatchEvent(new Event("change", { bubbles: true }));
  offer([isScale ? "Set the scale" : "Finish", finishShape], ["Cancel", cancel]);
}

/**
 * @param {Point} start
 * @param {Send} send
 * @returns {Drag}
 */
export function dragOut(start, send) {
  const from = snapped(start);
  // A click that slips a little, between corners that were clicked, is one more of them.
  const isBetween = corners.length > 0 && chosenTool()?.value !== "scale";
  return {
    move: (point) => show(isBetween ? [...corners, snapped(point)] : [from, snapped(point)], !isBetween),
    drop(point) {
      if (isBetween || apart(from, snapped(point)) === 0) return addCorner(point, send);
      if (chosenTool()?.value !== "scale") return void send(lineWith(spelt(from), spelt(snapped(point))));
      corners = [from];
      addCorner(point, send);
    },
    cancel: () => sketch([]),
  };
}
