// Dragging someone to another place in the order of turns, by mouse or by finger.

import { send } from "./commands.js";
import { all, find, on } from "./dom.js";

/**
 * The row that the pointer is at, or the last one above it, and on which side of it a drop would land.
 * @param {number} y
 */
function placeAt(y) {
  const rows = all("#roster .unit:has(.grip)");
  const row = rows.findLast((row) => row.getBoundingClientRect().top <= y) ?? rows[0];
  const box = row?.getBoundingClientRect();
  return row && box && { row, side: y < box.top + box.height / 2 ? "before" : "after" };
}

function clearMarks() {
  for (const row of all("[data-drop]")) delete row.dataset.drop;
}

export function startOrdering() {
  on("pointerdown", ".grip", (grip, event) => grip.setPointerCapture(event.pointerId));
  on("pointercancel", ".grip", clearMarks);
  on("pointermove", ".grip", (grip, event) => {
    if (!grip.hasPointerCapture(event.pointerId)) return;
    clearMarks();
    const place = placeAt(event.clientY);
    if (place && !place.row.contains(grip)) place.row.dataset.drop = place.side;
  });
  on("pointerup", ".grip", (grip) => {
    const row = find("[data-drop]");
    if (row) send([grip.dataset.order, row.dataset.drop, find(".grip", row)?.dataset.name].join(" "), grip);
    clearMarks();
  });
}
