// Parsing a rendering of the screen. Most of its rows and entries are as they were, and parsing them again would take
// longer than wilddie takes to make the whole page.

import { all } from "./dom.js";

/** The innermost parts that the server has marked, each with its tag and its id. */
const PART = /<!--part-->(<(\w+) [^>]*?\bid="([\w-]+)"[^<]*(?:<(?!!--)[^<]*)*)<!--end-->/g;

/** @type {Map<string, string>} The parts that are on the screen, by id. */
let shown = new Map();

/**
 * In `fresh`, an empty element with `data-same` stands for each part that has not changed.
 * @param {string} html
 * @returns {{fresh?: HTMLElement, settle: (screen: HTMLElement) => void}} Call `settle` once it has been merged in.
 */
export function parse(html) {
  /** @type {Map<string, string>} */
  const parts = new Map();
  const template = document.createElement("template");
  template.innerHTML = html.replace(PART, (_, part, tag, id) => {
    parts.set(id, part);
    return shown.get(id) === part ? `<${tag} id="${id}" data-same></${tag}>` : part;
  });
  /** @param {HTMLElement} screen */
  function settle(screen) {
    // A part that has moved to another list, or whose list is new, had nothing to be the same as.
    for (const standIn of all("[data-same]", screen)) standIn.outerHTML = parts.get(standIn.id) ?? "";
    shown = parts;
  }
  const fresh = template.content.firstElementChild;
  return { fresh: fresh instanceof HTMLElement ? fresh : undefined, settle };
}
