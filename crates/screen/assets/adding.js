// Pasting or dropping a stat block or a file, and seeing what is understood before anyone is added.

import { offerBackup } from "./campaigns.js";
import { ask } from "./ask.js";
import { change, send } from "./commands.js";
import { find, on, onSubmit, the } from "./dom.js";
import { importMap, isMap } from "./map-files.js";
import { notify } from "./notice.js";
import { busyWith, openDialog } from "./screen.js";
import { fill } from "./server.js";
import { wordsOf } from "./words.js";

const MAX_FILE_BYTES = 2 * 1024 * 1024;

/**
 * A file that is no text to edit, such as a workbook, in Base64. It stands behind the text box until that is typed in.
 * @type {WeakMap<HTMLTextAreaElement, string>}
 */
const attached = new WeakMap();

function request() {
  const box = the("#block", HTMLTextAreaElement);
  const options = wordsOf(the("#import", HTMLFormElement)).join(" ");
  return attached.has(box) ? { base64: attached.get(box), options } : { text: box.value, options };
}

function preview() {
  return fill(the("#preview", HTMLElement), "/ui/preview", request());
}

/**
 * @param {string} text
 * @param {string} [base64]
 */
async function offer(text, base64) {
  if (!find("#import")) await openDialog("add");
  const box = the("#block", HTMLTextAreaElement);
  box.closest("details")?.setAttribute("open", "");
  box.value = text;
  if (base64) attached.set(box, base64);
  else attached.delete(box);
  await preview();
}

/** @param {FileList | null} files */
async function offerFile(files) {
  const [file, another] = files ?? [];
  if (!file) return;
  if (another) return notify("refusal", "Add one file at a time.");
  if (files && file.name.endsWith(".wilddie")) return offerBackup(files);
  if (isMap(file)) return busyWith(importMap(file));
  if (file.size > MAX_FILE_BYTES) return notify("refusal", `${file.name} is over 2 MiB; split it.`);
  const text = await file.text();
  if (!text.includes("\0") && !text.includes("\uFFFD")) return offer(text);
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return offer(`[${file.name}]`, btoa(bytes.join("")));
}

export function startAdding() {
  on("input", "#import", (_, { target }) => {
    if (target instanceof HTMLTextAreaElement) attached.delete(target);
    preview();
  });
  on("click", "[data-switches]", async (button) => {
    const question = "Switch this campaign to that game? Every sheet in it is converted, and undo takes that back.";
    if (!(await ask(question, "Switch"))) return;
    await send(button.dataset.switches ?? "", button);
    // The same text reads differently in the new game.
    await preview();
  });
  on("change", "#block-file", () => offerFile(the("#block-file", HTMLInputElement).files));
  onSubmit("#import", (form) => change("/ui/import", request(), { from: form }));

  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    const files = event.dataTransfer?.files;
    if (!files?.length) return;
    event.preventDefault();
    if (files.length === 1 && find("#restore")) offerBackup(files);
    else offerFile(files);
  });
  // A block pasted anywhere but into a field is meant for adding.
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !document.activeElement?.matches("input, textarea")) offer(text);
  });
}
