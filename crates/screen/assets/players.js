// The GM's dialog for the players' links.

import { change } from "./commands.js";
import { find, on } from "./dom.js";
import { notify } from "./notice.js";
import { refresh } from "./screen.js";

/** A phone that connects changes nothing in the campaign, so no event tells of it. */
const LOOK_MS = 2000;

/** @param {HTMLElement} button */
function copy(button) {
  const link = new URL(button.dataset.copy ?? "", location.href).href;
  return navigator.clipboard.writeText(link).then(
    () => notify("done", "The link is copied. Send it to that player alone."),
    () => notify("help", link),
  );
}

export function startPlayers() {
  on("click", "[data-lan]", () => change("/ui/lan", {}));
  on("click", "[data-copy]", copy);
  setInterval(() => find("[data-live]") && !document.hidden && refresh(), LOOK_MS);
}
