// A click on the chase's track is where new terrain begins.

import { find, on } from "./dom.js";

const STEP_METERS = 10;

export function startTrack() {
  on("click", ".track", (track, event) => {
    const [fold, from] = [find("#new-stretch"), find("#new-stretch [data-from]")];
    if (!(fold instanceof HTMLDetailsElement && from instanceof HTMLInputElement)) return;
    const [box, start, end] = [track.getBoundingClientRect(), Number(track.dataset.start), Number(track.dataset.end)];
    const meters = start + ((event.clientX - box.left) / box.width) * (end - start);
    fold.open = true;
    from.value = String(Math.max(0, Math.round(meters / STEP_METERS) * STEP_METERS));
    find("#chase-terrain select")?.focus();
  });
}
