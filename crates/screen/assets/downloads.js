// An `export`, from a button or the command bar, ends in a download.

/** @typedef {{request: {line?: string}, reply: {file_name?: string}}} Exchange */

/** @param {Exchange} exchange */
function download({ request: { line }, reply }) {
  if (!line || !reply.file_name) return;
  const link = document.createElement("a");
  link.href = `/ui/export?${new URLSearchParams({ line })}`;
  link.download = reply.file_name;
  link.click();
}

export function startDownloads() {
  document.addEventListener("replied", (event) => event instanceof CustomEvent && download(event.detail));
}
