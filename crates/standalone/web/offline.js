// Starting the service worker, and offering a new version. Nothing changes under an open table until the GM agrees.

import { button, find, make, the } from "./dom.js";

/** The first version to take over is the one that this page has already. */
let reloads = Boolean(navigator.serviceWorker?.controller);

/** @param {ServiceWorkerRegistration} registration */
function offerUpdate(registration) {
  if (!registration.waiting || !registration.active || find("#update")) return;
  const update = () => {
    reloads = true;
    if (registration.waiting) registration.waiting.postMessage("go ahead");
    else location.reload();
  };
  const offer = make("span", { id: "update", role: "status" }, "A new version is ready. ", button("Update", update));
  the("#command-bar", HTMLElement).append(offer);
}

/** Once the new version has taken over, the files of this one are gone, so every page loads again. */
export function followUpdates() {
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    if (reloads) location.reload();
    reloads = true;
  });
}

export async function startOffline() {
  // A browser that allows no service worker still plays, while it is online.
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
  if (!registration) return;
  const watch = () => registration.installing?.addEventListener("statechange", () => offerUpdate(registration));
  registration.addEventListener("updatefound", watch);
  watch();
  offerUpdate(registration);
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}
