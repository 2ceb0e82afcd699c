// Saving a file: a backup, the rules, or an `export` from a button or the command bar.

import { on } from "./dom.js";
import { download } from "./host.js";
import { complain } from "./notice.js";
import { busyWith, refresh } from "./screen.js";

/** @typedef {{request: {line?: string}, reply: {file_name?: string}}} Exchange */

/** @param {Exchange} exchange */
function saveExport({ request: { line }, reply }) {
  if (line && reply.file_name) download(`/ui/export?${new URLSearchParams({ line })}`, reply.file_name).catch(complain);
}

export function startDownloads() {
  document.addEventListener("replied", (event) => event instanceof CustomEvent && saveExport(event.detail));
  on("click", "[data-download]", ({ dataset: { download: path = "", file = "" } }) =>
    // The screen may say when the last backup was made.
    busyWith(download(path, file).then(() => refresh(), complain)),
  );
}
