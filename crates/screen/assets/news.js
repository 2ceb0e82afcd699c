// Showing what has changed: to the eye, and to a screen reader.

import { all, find, the } from "./dom.js";

const FLASH_MS = 900;

/** @param {string} selector */
function textsOf(selector) {
  return all(selector).map((line) => line.textContent);
}

/**
 * Notes how the rows read.
 * @param {string} selector
 * @returns {() => void} Lights up those that read differently by then.
 */
export function watchRows(selector) {
  const reading = (/** @type {HTMLElement} */ row) => find(".status", row)?.textContent;
  const before = new Map(all(selector).map((row) => [row, reading(row)]));
  return () => {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const [row, text] of before)
      if (reading(row) !== text) row.animate({ backgroundColor: "var(--flash)", offset: 0 }, FLASH_MS);
  };
}

/** @param {string} selector */
export function readOut(selector) {
  const [announcer, text] = [the("#announcer", HTMLElement), textsOf(selector).join(" ")];
  if (announcer.textContent !== text) announcer.textContent = text;
}

let [lastEntry, lastNumber] = ["", ""];

/** A notice or a turned tablet changes the log's height, which would otherwise hide its end. */
const keepEndInView = new ResizeObserver(([log]) => log?.target.scrollTo({ top: log.target.scrollHeight }));

/** Brings a new entry into view and reads it out. After a second thought the log stays where the GM is looking. */
export function followLog() {
  const [entries, last, question] = [find("#entries"), find(".entry.last"), find(".question")?.id];
  const [entry, number] = [`${last?.id} ${question}`, `${last?.dataset.number} ${question}`];
  if (entries && !lastEntry) keepEndInView.observe(entries);
  if (entries && entry !== lastEntry) entries.scrollTop = entries.scrollHeight;
  if (number !== lastNumber) readOut(".entry.last :is(h3, .says):not(.rolls *), #question-text, #rescue h1");
  [lastEntry, lastNumber] = [entry, number];
}
