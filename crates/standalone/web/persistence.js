// Asking the browser not to erase its storage when it needs room.

import { on } from "./dom.js";
import { notify } from "./notice.js";

/** @type {Promise<boolean> | undefined} */
let persistent;

export function isPersistent() {
  return (persistent ??= navigator.storage?.persisted?.().catch(() => false) ?? Promise.resolve(false));
}

async function ask() {
  const isGranted = await navigator.storage?.persist?.().catch(() => false);
  if (isGranted) persistent = Promise.resolve(true);
  return isGranted;
}

/** @param {() => void} changed */
export function startPersistence(changed) {
  // Some browsers put the question to the GM, so it waits until there is something to keep.
  document.addEventListener("replied", async () => !(await isPersistent()) && (await ask()) && changed(), {
    once: true,
  });
  on("click", "[data-persist]", async () => {
    if (await ask()) return changed();
    const advice =
      "It is likelier to once you install wilddie, or add it to your home screen, from the browser's menu.";
    notify("warning", `The browser will not promise to keep it, and in a private window never does. ${advice}`);
  });
}
