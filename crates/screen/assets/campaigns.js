// Making, switching, renaming, deleting and restoring campaigns, and going back to a backup.

import { ask } from "./ask.js";
import { all, find, on, onSubmit, the } from "./dom.js";
import { markMistake } from "./mistakes.js";
import { clearNotice, complain } from "./notice.js";
import { busyWith, openDialog, refresh, withoutDialog } from "./screen.js";
import { forThisCampaign, post } from "./server.js";

/**
 * @param {string} path
 * @param {object} body
 * @param {HTMLElement | null} [field] Where a refusal is marked.
 */
function request(path, body, field) {
  const show = () => refresh(path === "delete" ? {} : withoutDialog(true));
  const refuse = (/** @type {Error} */ error) => (field ? markMistake(field, error.message) : complain(error));
  const sent = post(`/ui/campaigns/${path}`, body, { headers: forThisCampaign() });
  return busyWith(sent.then(clearNotice).then(show, refuse));
}

/** @param {HTMLFormElement} form */
function nameIn(form) {
  return String(new FormData(form).get("name")).trim();
}

let proposed = "";

/** A name for the chosen backup, after its file, that no campaign has. */
function proposeName() {
  const file = the("#restore [type=file]", HTMLInputElement).files?.[0];
  const field = the("#restore [name=name]", HTMLInputElement);
  if (!file || (field.value && field.value !== proposed)) return;
  const stem = file.name.replace(/( backup)?( ?\(\d+\))?(\.\w+)?$/, "");
  const taken = [find("#screen")?.dataset.campaign, ...all("[data-switch]").map(({ dataset }) => dataset.switch)];
  const isTaken = (/** @type {string} */ name) => taken.some((other) => other?.toLowerCase() === name.toLowerCase());
  field.value = stem;
  for (let nth = 2; isTaken(field.value); nth++) field.value = `${stem} ${nth}`;
  proposed = field.value;
}

/** @param {FileList} files A backup that was dropped on the page. */
export async function offerBackup(files) {
  // What a drop holds is gone once its event has ended.
  const kept = new DataTransfer();
  for (const file of files) kept.items.add(file);
  if (!find("#restore")) await openDialog("campaigns");
  the("#restore [type=file]", HTMLInputElement).files = kept.files;
  proposeName();
  find("#restore button")?.focus();
}

export function startCampaigns() {
  on("change", "#restore [type=file]", proposeName);
  on("click", "[data-switch]", (button) => request("switch", { name: button.dataset.switch }));
  on("click", "[data-discard]", async ({ dataset: { discard } }) => {
    const question = `Delete ${discard}? ${find("[data-fate]")?.dataset.fate}`;
    if (await ask(question, "Delete")) request("delete", { name: discard });
  });
  on("click", "[data-go-back]", async ({ dataset: { goBack, made } }) => {
    const question = `Go back to the campaign as it was on ${made}? The present one is kept among the backups.`;
    if (find("#rescue") || (await ask(question, "Go back"))) request("go-back", { name: goBack });
  });
  onSubmit("#new-campaign", (form) => request("new", { name: nameIn(form) }, find("input", form)));
  onSubmit("#rename-campaign", (form) => request("rename", { name: nameIn(form) }, find("input", form)));
  onSubmit("#restore", (form) => {
    const file = new FormData(form).get("file");
    if (file instanceof File) request(`restore?name=${encodeURIComponent(nameIn(form))}`, file);
  });
}
