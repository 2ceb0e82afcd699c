// The second half of a double click or a doubled tap would land on a page that the first has already changed, and
// answer the next question or act again. It is dropped.

/** As long as a double click may take by default on Windows and macOS. */
const DOUBLE_MS = 500;
/** Someone who presses Undo twice on purpose is slower than this. */
const BOUNCE_MS = 250;
const FINGER_PX = 40;
const ACTS = "button:not(.pick, .aim)";
const STEPS = "[data-line=undo], [data-line=redo]";

/**
 * The last click, if it was on something that acts, and how many have come in a row.
 * @type {{x: number, y: number, time: number, step?: string, count: number, dropped: boolean} | null}
 */
let last = null;
let byTouch = false;

/** @param {MouseEvent} event */
function judge(event) {
  // A click by the keyboard or by a script has no count.
  if (event.detail === 0 || !(event.target instanceof Element)) return;
  const { clientX: x, clientY: y, timeStamp: time } = event;
  // The system counts the clicks of a mouse, but not always the taps of a finger.
  const follows = byTouch
    ? last && time - last.time < DOUBLE_MS && Math.hypot(x - last.x, y - last.y) < FINGER_PX
    : event.detail > 1;
  const first = follows ? last : null;
  const button = event.target.closest(STEPS);
  const step = button instanceof HTMLElement ? button.dataset.line : undefined;

  let dropped = first !== null;
  if (first && step && step === first.step) {
    dropped = first.count === 1 && time - first.time < BOUNCE_MS;
    // A third press shows that the second was meant too.
    if (first.dropped && button instanceof HTMLElement) button.click();
  }
  last = first || event.target.closest(ACTS) ? { x, y, time, step, count: (first?.count ?? 0) + 1, dropped } : null;
  if (!dropped) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** For when a tap has taken effect: someone who grew impatient is tapping again about now. */
export function tapTookEffect() {
  if (last) last.time = performance.now();
}

export function dropDoubles() {
  document.addEventListener("pointerdown", (event) => (byTouch = event.pointerType !== "mouse"), true);
  document.addEventListener("input", () => (last = null), true);
  document.addEventListener("click", judge, true);
}
