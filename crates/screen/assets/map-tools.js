// Which of the map's tools is in hand, and the line that it sends.

import { find } from "./dom.js";

export function chosenTool() {
  const tool = find("#map [name=tool]:checked");
  return tool instanceof HTMLInputElement ? tool : undefined;
}

/** @param {string} kind */
export function useTool(kind) {
  find(`#tools [value=${kind}]`)?.click();
}

/**
 * The tool's line with these words, and then those of its option.
 * @param {string[]} words
 */
export function lineWith(...words) {
  const tool = chosenTool();
  const option = find(`select[data-for=${tool?.value}], [data-for=${tool?.value}] input`);
  const more = option instanceof HTMLSelectElement || option instanceof HTMLInputElement ? option.value : "";
  return [tool?.dataset.command, ...words, more].join(" ").trim();
}
