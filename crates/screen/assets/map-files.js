// Importing a map or a picture, and printing the map.

import { fit } from "./board.js";
import { find, newKey, on, sentence, the } from "./dom.js";
import { useTool } from "./map-tools.js";
import { clearNotice, complain, notify } from "./notice.js";
import { busyWith, refresh, withoutDialog } from "./screen.js";
import { forThisCampaign, post } from "./server.js";

const MAX_BYTES = 100 << 20;
const WALLED = /\.(dd2vtt|uvtt|df2vtt)$/i;
const PLAIN = /\.(png|jpe?g|webp)$/i;

/** @param {File} file */
export function isMap(file) {
  return WALLED.test(file.name) || PLAIN.test(file.name);
}

/** @param {File} file */
export async function importMap(file) {
  if (file.size > MAX_BYTES)
    return notify("refusal", `${file.name} is over 100 MB; export it at fewer pixels a square.`);
  const [field, isPlain] = [find("#map-square"), PLAIN.test(file.name)];
  const square = field instanceof HTMLInputElement && !isPlain ? field.value : "";
  const query = new URLSearchParams({ name: file.name, idempotency_key: newKey(), ...(square && { square }) });
  notify("done", `Reading ${file.name}…`);
  try {
    /** @type {{warnings: string[]}} */
    const { warnings } = await (await post(`/ui/map/import?${query}`, file, { headers: forThisCampaign() })).json();
    clearNotice();
    await refresh({ ...withoutDialog(true), view: "map" });
    if (isPlain) useTool("scale");
    if (warnings.length > 0) notify("warning", warnings.map(sentence).join("\n"));
  } catch (error) {
    complain(error);
  }
}

/** @param {boolean} isOnPaper The board then has the size of a page. */
function print(isOnPaper) {
  document.body.classList.toggle("printing-map", isOnPaper && find("#map") !== null);
  fit();
}

export function startMapFiles() {
  on("change", "#map-file", () => {
    const field = the("#map-file", HTMLInputElement);
    const file = field.files?.[0];
    if (file) busyWith(importMap(file)).then(() => (field.value = ""));
  });
  on("click", "#print-map", () => refresh({ ...withoutDialog(true), view: "map" }).then(() => window.print()));
  addEventListener("beforeprint", () => print(true));
  addEventListener("afterprint", () => print(false));
}
