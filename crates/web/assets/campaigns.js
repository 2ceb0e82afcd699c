// Making, switching and restoring campaigns.

import { on, onSubmit } from "./dom.js";
import { complain } from "./notice.js";
import { busyWith, refresh } from "./screen.js";
import { post } from "./server.js";

/**
 * @param {string} path
 * @param {object} body
 */
function open(path, body) {
  return busyWith(post(`/ui/campaigns/${path}`, body).then(() => refresh({ dialog: null }), complain));
}

/** @param {HTMLFormElement} form */
function nameIn(form) {
  return String(new FormData(form).get("name")).trim();
}

export function startCampaigns() {
  on("click", "[data-switch]", (button) => open("switch", { name: button.dataset.switch }));
  onSubmit("#new-campaign", (form) => open("new", { name: nameIn(form) }));
  onSubmit("#restore", (form) => {
    const file = new FormData(form).get("file");
    if (file instanceof File) open(`restore?name=${encodeURIComponent(nameIn(form))}`, file);
  });
}
