// The GM's map: moving tokens by mouse, by touch and by keyboard, aiming a grenade, and picking a spot on a wall.

import { cancelDrag, layOut, pointOf, startBoard } from "./board.js";
import { send } from "./commands.js";
import { find, on } from "./dom.js";
import { addCorner, dragOut, finishShape, forgetShape, hoverOverShape } from "./map-drawing.js";
import { chosenTool, lineWith, useTool } from "./map-tools.js";
import { spreadChips } from "./marks.js";
import { refresh } from "./screen.js";
import { post } from "./server.js";
import { Previews, offer, placeOf, rounded, sketch, spelt, strides, tell } from "./sketch.js";
import { lineOf } from "./words.js";

/** @import {Drag, Point} from "./board.js" */

/** The tools that draw a shape. */
const DRAWN = ["wall", "room", "zone", "scale"];
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const previews = new Previews();
/** @type {{token: HTMLElement, corners: Point[], end: Point} | undefined} A move that is being laid out. */
let path;
let isAimed = false;
/** @type {HTMLFormElement | undefined} The form of the grenade that is being aimed, if the GM came from one. */
let grenade;

/** @param {string} line */
function preview(line) {
  return previews.show(async () => (await post("/ui/map/preview", { line })).json());
}

function reset() {
  [path, isAimed] = [undefined, false];
  previews.clear();
  forgetShape();
  tell(chosenTool()?.dataset.hint ?? "");
}

/** @param {string} line */
async function carryOut(line, backToMoving = false) {
  const isDone = await send(line, find("#board") ?? undefined);
  if (isDone && backToMoving) useTool("move");
  reset();
}

function lineOfPath() {
  if (!path) return "";
  const mover = path.token.dataset.mover ?? "";
  if (chosenTool()?.value === "place") return lineWith(mover, spelt(path.end));
  return lineWith(mover, ...[...path.corners, path.end].map(spelt), "--around");
}

/**
 * @param {HTMLElement} token
 * @param {Point} end
 */
function leadTo(token, end) {
  if (path?.token !== token) {
    path = { token, corners: [], end };
    // The rings are those of a run.
    previews.under =
      chosenTool()?.value === "move" && !find("[data-for=move] :checked:not([value=''])") ? strides(token) : [];
    sketch(previews.under);
  }
  path.end = rounded(end);
  preview(lineOfPath());
}

function turnCorner() {
  if (path && chosenTool()?.value === "move") path.corners.push(path.end);
}

/**
 * @param {Point} point
 * @param {boolean} stays
 */
function aim(point, stays) {
  const form = grenade?.isConnected ? grenade : find("form[id^=grenade]");
  const field = form && find("[name='--at']", form);
  if (!(form instanceof HTMLFormElement && field instanceof HTMLInputElement)) return;
  field.value = spelt(rounded(point));
  preview(lineOf(form));
  if (!stays) return;
  isAimed = true;
  // The form then shows the odds for everyone in the blast.
  form.closest("details")?.setAttribute("open", "");
  form.dispatchEvent(new Event("input", { bubbles: true }));
  form.scrollIntoView({ block: "nearest" });
  offer(["Throw", () => carryOut(lineOf(form), true).then(() => form.reset())], ["Cancel", () => useTool("move")]);
}

/**
 * @param {Point} start
 * @param {Element} target
 * @returns {Drag | undefined}
 */
function grab(start, target) {
  const [tool, token] = [chosenTool()?.value ?? "", target.closest(".token")];
  if (DRAWN.includes(tool)) return dragOut(start, carryOut);
  if (tool === "throw") return { move: (point) => aim(point, false), drop: (point) => aim(point, true), cancel: reset };
  if (!(token instanceof HTMLElement && ["move", "place"].includes(tool))) return;
  reset();
  return {
    move: (point) => leadTo(token, point),
    drop(point) {
      leadTo(token, point);
      const [x, y] = placeOf(token);
      // A token that is brought back to where it stood was not meant to move.
      const isBack = path?.corners.length === 0 && Math.hypot(point[0] - x, point[1] - y) < 0.3;
      return isBack ? reset() : carryOut(lineOfPath());
    },
    cancel: reset,
  };
}

/**
 * @param {Point} point
 * @param {Element} target
 */
function tap(point, target) {
  const [tool, mark, wall] = [
    chosenTool()?.value ?? "",
    target.closest("[data-erases]"),
    target.closest("[data-part]"),
  ];
  if (DRAWN.includes(tool)) addCorner(point, carryOut);
  else if (tool === "throw") aim(mark instanceof HTMLElement && mark.matches(".token") ? placeOf(mark) : point, true);
  else if (tool === "erase") carryOut(mark?.getAttribute("data-erases") ?? lineWith(spelt(point)));
  else if (tool === "deploy" || tool === "door")
    carryOut(lineWith(spelt(rounded(point, tool === "door" ? 0.25 : 0.1))));
  else if (wall) pickSection(wall.getAttribute("data-part"), spelt(rounded(point)));
  // A finger that aims at a wall often lands on the name just inside it.
  else if (mark?.matches(".room-name")) pickSection(mark.getAttribute("data-actor"), null);
  else if (target.matches(".floor")) pickSection(target.getAttribute("data-room"), null);
  else return false;
  return true;
}

/**
 * Whoever was picked before is the one who shoots at it.
 * @param {string | null} section
 * @param {string | null} spot
 */
function pickSection(section, spot) {
  const by = find("#board .token[aria-pressed=true]")?.dataset.name;
  refresh({ actor: section, target: null, spot, ...(by && { by }) });
}

/** @param {Point} point */
function hover(point) {
  const tool = chosenTool()?.value ?? "";
  if (tool === "throw" && !isAimed) aim(point, false);
  else if (tool === "deploy") preview(lineWith(spelt(rounded(point))));
  else if (DRAWN.includes(tool)) hoverOverShape(point);
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was meant for the map.
 */
function pressKey({ key, shiftKey, target }) {
  const [step, tool] = [ARROWS[key], chosenTool()?.value ?? ""];
  if (step && target instanceof HTMLElement && target.matches(".token") && ["move", "place"].includes(tool)) {
    const [[x, y], meters] = [path?.token === target ? path.end : placeOf(target), shiftKey ? 2 : 0.5];
    leadTo(target, [x + step[0] * meters, y + step[1] * meters]);
    offer(["Go", () => carryOut(lineOfPath())], ["Cancel", reset]);
  } else if (key === " " && path) turnCorner();
  else if (key === "Enter" && path) carryOut(lineOfPath());
  else if (key === "Enter") return finishShape();
  else if (key === "Escape" && (cancelDrag() || path || forgetShape())) reset();
  else if (key === "Escape" && tool !== "move") useTool("move");
  else return false;
  return true;
}

/** A name in the tray can be dragged onto the board, as well as clicked. */
function startTray() {
  on("pointerdown", "#tray label:has([value=deploy])", (label) => {
    find("input", label)?.click();
    /** @param {PointerEvent} event */
    const drop = (event) => {
      const isOnBoard = document.elementFromPoint(event.clientX, event.clientY)?.closest("#board");
      if (isOnBoard && chosenTool()?.value === "deploy") carryOut(lineWith(spelt(rounded(pointOf(event)))));
    };
    document.addEventListener("pointerup", drop, { once: true });
  });
}

export function startMap() {
  startBoard({ grab, tap, hover });
  startTray();
  on("change", "#map [name=tool]", reset);
  on("click", "[data-tool]", async (button) => {
    grenade = button.closest("form") ?? undefined;
    await refresh();
    useTool(button.dataset.tool ?? "");
  });
  document.addEventListener("keydown", (event) => {
    const isTyping = document.activeElement?.matches("textarea, select, input:not([type=radio])");
    if (find("#map") && !find("dialog[open]") && !isTyping && pressKey(event)) event.preventDefault();
  });
  document.addEventListener("rendered", () => {
    layOut(false);
    if (find("#map") && !chosenTool()) useTool("move");
    if (document.querySelector("#sketch *")) return;
    sketch([]);
    tell(chosenTool()?.dataset.hint ?? "");
  });
  document.addEventListener("weighed", spreadChips);
}
