// The GM's dialog for the players' links, and for the ways by which other devices connect.

import { change } from "./commands.js";
import { find, on, onSubmit } from "./dom.js";
import { clearNotice, notify } from "./notice.js";
import { openDialog, refresh } from "./screen.js";

/** A phone that connects changes nothing in the campaign, so no news tells of it. */
const LOOK_MS = 2000;

/** @param {HTMLElement} button */
async function copy({ dataset }) {
  const link = new URL(dataset.copy ?? "", location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    notify("done", dataset.what ? `${dataset.what} is copied.` : `The link is copied. It is for ${dataset.for} alone.`);
  } catch {
    // A tablet on the Wi-Fi has no secure context, and so no clipboard.
    notify("help", link);
  }
}

/** @param {HTMLFormElement} form */
async function connect(form) {
  const { port, ...fields } = Object.fromEntries(new FormData(form));
  const isDone = await change(form.dataset.post ?? "", { ...fields, port: port && Number(port) }, { from: form });
  if (isDone && form.id === "online") localStorage.setItem("online", JSON.stringify({ ...fields, port }));
}

/** Going online is never done unasked, but next week the form is filled in. */
function recallOnline() {
  const form = find("#online:not(:focus-within)");
  if (!(form instanceof HTMLFormElement) || new FormData(form).get("url")) return;
  for (const [name, value] of Object.entries(JSON.parse(localStorage.getItem("online") ?? "{}")))
    Object.assign(form.elements.namedItem(name) ?? {}, { value });
}

/** A restart closes the ways in, and the GM's own page would go on as if nothing had happened. */
function watchWays() {
  const [before, now] = [sessionStorage.getItem("ways") ?? "", find("#top")?.dataset.ways];
  if (now === undefined) return;
  sessionStorage.setItem("ways", now);
  const closed = before.split(" ").find((way) => way && !now.includes(way));
  if (!closed || find("#dialog-players")) return;
  const who = closed === "online" ? "Players online" : "Phones on the Wi-Fi";
  const reopen = () => (clearNotice(), openDialog("players"));
  notify("warning", `${who} can no longer connect. That is turned off whenever wilddie starts.`, [
    "Open Players",
    reopen,
  ]);
}

/** @param {HTMLElement} button */
async function press(button) {
  const way = button.closest(".way");
  await change(button.dataset.post ?? "", {});
  way?.scrollIntoView({ block: "nearest" });
}

export function startPlayers() {
  on("click", "button[data-post]", press);
  on("toggle", "details[name=code][open], .way[open]", (details) => details.scrollIntoView({ block: "nearest" }));
  document.addEventListener("rendered", watchWays);
  onSubmit("form[data-post]", connect);
  on("click", "[data-copy]", copy);
  document.addEventListener("rendered", recallOnline);
  setInterval(() => find("[data-live]") && !document.hidden && refresh(), LOOK_MS);
}
