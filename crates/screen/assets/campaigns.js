// Making, switching and restoring campaigns, and going back to a backup.

import { find, on, onSubmit } from "./dom.js";
import { clearNotice, complain } from "./notice.js";
import { busyWith, refresh } from "./screen.js";
import { forThisCampaign, post } from "./server.js";

/**
 * @param {string} path
 * @param {object} body
 */
function open(path, body) {
  const opened = post(`/ui/campaigns/${path}`, body, { headers: forThisCampaign() }).then(clearNotice);
  return busyWith(opened.then(() => refresh({ dialog: null }), complain));
}

/** @param {HTMLFormElement} form */
function nameIn(form) {
  return String(new FormData(form).get("name")).trim();
}

export function startCampaigns() {
  on("click", "[data-switch]", (button) => open("switch", { name: button.dataset.switch }));
  on("click", "[data-go-back]", ({ dataset: { goBack, made } }) => {
    const question = `Go back to the campaign as it was on ${made}? The present one is kept among the backups.`;
    if (find("#rescue") || confirm(question)) open("go-back", { name: goBack });
  });
  onSubmit("#new-campaign", (form) => open("new", { name: nameIn(form) }));
  onSubmit("#restore", (form) => {
    const file = new FormData(form).get("file");
    if (file instanceof File) open(`restore?name=${encodeURIComponent(nameIn(form))}`, file);
  });
}
