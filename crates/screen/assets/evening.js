// The GM's side of making characters, the recap that a session opens on, and searching the log.

import { send } from "./commands.js";
import { find, on, onSubmit } from "./dom.js";
import { choose, startMaker } from "./maker.js";
import { openDialog, refresh } from "./screen.js";

/** Each recap opens once in a tab: when the evening is closed, and at the next start. */
function showRecap() {
  const { recap, mark } = find("#screen")?.dataset ?? {};
  if (!recap || sessionStorage.getItem("recap") === `${mark}/${recap}`) return;
  sessionStorage.setItem("recap", `${mark}/${recap}`);
  openDialog("recap");
}

/** @param {HTMLElement} form */
function search(form) {
  if (!(form instanceof HTMLFormElement)) return;
  const asked = new FormData(form);
  refresh({ dialog: `history/${asked.get("session")}/${asked.get("words")}` });
}

export function startEvening() {
  startMaker("/ui/maker", async (button) => {
    await send(button.dataset.finish ?? "", button);
    // A template that was just kept joins the list.
    if (button.id === "keep-template") choose();
  });
  // So does a new species, once the screen has been drawn after it.
  onSubmit("#species", () => document.addEventListener("rendered", () => choose(), { once: true }));
  onSubmit("#history", search);
  on("change", "#history select", (list) => search(list.closest("form") ?? list));
  document.addEventListener("rendered", showRecap);
}
