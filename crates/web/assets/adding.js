// Pasting or dropping a stat block, and seeing what is understood before anyone is added.

import { change } from "./commands.js";
import { find, on, onSubmit, the } from "./dom.js";
import { wordsOf } from "./forms.js";
import { notify } from "./notice.js";
import { refresh } from "./screen.js";
import { fill } from "./server.js";

const MAX_FILE_BYTES = 2 * 1024 * 1024;

function request() {
  return {
    text: the("#block", HTMLTextAreaElement).value,
    options: wordsOf(the("#import", HTMLFormElement)).join(" "),
  };
}

function preview() {
  return fill(the("#preview", HTMLElement), "/ui/preview", request());
}

/** @param {string} text */
async function offer(text) {
  if (!find("#import")) await refresh({ dialog: "add" });
  the("#block", HTMLTextAreaElement).value = text;
  await preview();
}

/** @param {File | undefined} file */
async function offerFile(file) {
  if (file && file.size > MAX_FILE_BYTES) notify("refusal", `${file.name} is over 2 MiB; split it.`);
  else if (file) await offer(await file.text());
}

export function startAdding() {
  on("input", "#import", preview);
  on("change", "#block-file", () => offerFile(the("#block-file", HTMLInputElement).files?.[0]));
  onSubmit("#import", () => change("/api/import", request(), { closes: true }));

  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length || find("#restore")) return;
    event.preventDefault();
    offerFile(event.dataTransfer.files[0]);
  });
  // A block pasted anywhere but into a field is meant for adding.
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !document.activeElement?.matches("input, textarea")) offer(text);
  });
}
