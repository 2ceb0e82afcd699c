// A player's page: it shows what the server sends, and sends the deed that a form stands for.
// A phone on a LAN has no secure context, so nothing here may need one.

import { find, on, the } from "./dom.js";
import { dropDoubles, tapTookEffect } from "./doubles.js";
import { morph } from "./morph.js";
import { clearNotice, notify } from "./notice.js";
import { forThisCampaign } from "./server.js";
import { listen } from "./stream.js";

const PAUSE_MS = 700;
const RETRIES = 8;
const phone = the("#phone", HTMLElement);
const here = location.pathname;
let shown = "";

/** @param {string} selector */
function ticked(selector) {
  return find(`${selector}:checked`) !== null;
}

/** @param {string} html */
function show(html) {
  if (html === shown) return;
  shown = html;
  const template = document.createElement("template");
  template.innerHTML = html;
  const fresh = template.content.querySelector("#phone");
  if (!fresh) return;
  const told = () =>
    [...phone.querySelectorAll("#latest :is(h3, .says), #question-text")].map((one) => one.textContent);
  const [question, before] = [find(".question")?.id, told().join(" ")];
  const chosen = [...phone.querySelectorAll("select")].map((list) => ({ list, label: list.selectedOptions[0]?.text }));
  morph(phone, fresh);
  // A choice lasts while it reads the same, and so not once its target is down.
  for (const { list, label } of chosen)
    list.selectedIndex = Math.max(
      0,
      [...list.options].findIndex((one) => one.text === label),
    );
  if (told().join(" ") !== before) the("#announcer", HTMLElement).textContent = told().join(" ");
  if (find(".question") && find(".question")?.id !== question) find(".question")?.scrollIntoView({ block: "center" });
}

/**
 * Sends until there is an answer. The key makes that safe.
 * @param {object} deed
 * @param {AbortSignal} signal
 */
async function send(deed, signal) {
  const body = JSON.stringify({ deed, key: crypto.getRandomValues(new Uint32Array(4)).join("-") });
  const headers = { ...forThisCampaign(), "content-type": "application/json" };
  for (let failures = 0; failures < RETRIES && !signal.aborted;) {
    const response = await fetch(`${here}/deeds`, { method: "POST", body, signal, headers }).catch(() => null);
    if (response?.ok) {
      scrollTo({ top: 0 });
      return clearNotice();
    }
    const error = response && (await response.json()).error;
    if (error && error.code !== "question-open") return notify("refusal", error.message);
    if (!error) failures += 1;
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  }
  if (signal.aborted) clearNotice();
  else notify("refusal", "The GM's computer is not answering. Look at the log before you repeat this.");
}

/** @type {Set<string>} One answer and one other deed can be under way. */
const underWay = new Set();

on("submit", "form[data-verb]", async (form, event) => {
  event.preventDefault();
  const { verb } = form.dataset;
  const kind = verb === "answer" ? "answer" : "deed";
  if (!(form instanceof HTMLFormElement) || underWay.has(kind)) return;
  const act = { verb, ...Object.fromEntries(new FormData(form, event.submitter)) };
  if ("value" in act && /^\s*\d+\s*$/.test(String(act.value)) && ticked("#wild-one"))
    act.value = `${Number(act.value)}w1`;

  const waiting = new AbortController();
  const explain = () =>
    notify("warning", "It will be done as soon as the table is ready.", ["Take it back", () => waiting.abort()]);
  const slow = kind === "deed" ? setTimeout(explain, PAUSE_MS) : undefined;
  underWay.add(kind);
  document.body.toggleAttribute("data-busy", true);
  await send({ act, real_dice: ticked("#real-dice") }, waiting.signal).finally(() => {
    clearTimeout(slow);
    tapTookEffect();
    underWay.delete(kind);
    document.body.toggleAttribute("data-busy", underWay.size > 0);
  });
});

on("change", "#real-dice", () => localStorage.setItem("real-dice", String(ticked("#real-dice"))));
const realDice = find("#real-dice");
if (realDice instanceof HTMLInputElement) realDice.checked = localStorage.getItem("real-dice") === "true";

/** A stream that is refused does not say why, as when the link was revoked while the phone slept. The page does. */
async function askWhy() {
  const response = await fetch(here, { signal: AbortSignal.timeout(PAUSE_MS) }).catch(() => null);
  if (response && !response.ok) show(await response.text());
}

dropDoubles();
listen(`${here}/events`, show, askWhy);
