// A player's page: it shows what the server sends, and sends the deed that a form stands for.
// A phone on a LAN has no secure context, so nothing here may need one.

import { sendDeed, startDeeds } from "./deeds.js";
import { all, find, on, onSubmit, the } from "./dom.js";
import { dropDoubles } from "./doubles.js";
import { listen } from "./host.js";
import { choose, chosenTerms, startMaker } from "./maker.js";
import { morph } from "./morph.js";
import { startAttack, watchAttack } from "./phone-attack.js";
import { showMap, startPhoneMap } from "./phone-map.js";
import { outdateRefusal } from "./notice.js";
import { readOut, watchRows } from "./news.js";

const phone = the("#phone", HTMLElement);
const DRAFT = `draft ${location.pathname}`;
let shown = "";

function recallDice() {
  const tick = find("#real-dice");
  if (tick instanceof HTMLInputElement) tick.checked = localStorage.getItem("real-dice") === "true";
}

/**
 * The time, and who is there. A change of scene takes no time.
 * @param {Element} page
 */
function situation(page) {
  return JSON.stringify([page.getAttribute("data-time"), all(".figure > b", page).map((name) => name.textContent)]);
}

/** @param {string} html */
function show(html) {
  if (html === shown) return;
  shown = html;
  const template = document.createElement("template");
  template.innerHTML = html;
  const fresh = template.content.querySelector("#phone");
  if (!fresh) return;
  const [question, latest, lightUp] = [find(".question")?.id, find("#latest h3")?.textContent, watchRows(".figure")];
  if (situation(fresh) !== situation(phone)) outdateRefusal();
  const [wasInRounds, hadRecap, mendAttack] = [phone.dataset.inRounds !== undefined, find("#recap"), watchAttack()];
  morph(phone, fresh);

  // A fight or a chase starts with the attack in view, whatever the player was doing before it.
  if (!wasInRounds && phone.dataset.inRounds !== undefined) {
    for (const drawer of all("#deeds > .drawer[open]")) drawer.removeAttribute("open");
    find("#deeds")?.scrollTo({ top: 0 });
  }
  if (!hadRecap && find("#recap")) find("#deeds")?.scrollTo({ top: 0 });
  mendAttack();

  const isAsked = find(".question") && find(".question")?.id !== question;
  if (isAsked) find("#pages [value=play]")?.click();
  if (isAsked || find("#latest h3")?.textContent !== latest) find("#news")?.scrollTo({ top: 0 });
  lightUp();
  recallDice();
  showMap();
  readOut(":is(#latest, .tv #earlier > :first-child) :is(h3, .says):not(.rolls *), #question-text");
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} pressed
 */
function submit(form, pressed) {
  const { verb = "" } = form.dataset;
  const given = Object.fromEntries([...new FormData(form, pressed)].map(([name, value]) => [name, String(value)]));
  if (/^\s*\d+\s*$/.test(given.value ?? "") && find("[data-wild-one]:checked", form))
    given.value = `${Number(given.value)}w1`;
  if (find("[data-measured]:checked", form)) delete given.range;
  const { choice, target, luck, ...power } = given;
  const terms = form.closest(".power") ? { choice, target, luck, power } : given;
  const act = { verb, ...terms, ...(find("option[data-down]:checked", form) && { target_was_down: true }) };
  const what = form.id === "attack" && pressed?.id !== "deflect" ? "Attack" : (given.choice ?? pressed?.textContent);
  const name = [what, given.target ?? given.skill].filter(Boolean).join(" – ");
  sendDeed(name, { act, real_dice: find("#real-dice:checked") !== null }, verb === "answer" || verb === "cancel");
  if (form.closest("#hand")) form.reset();
  // A point is for one roll, so the next tap must not spend another.
  const spent = find("[name=luck]", form);
  if (spent instanceof HTMLInputElement) spent.checked = false;
  if (spent instanceof HTMLSelectElement) spent.value = "";
}

dropDoubles();
onSubmit("form[data-verb]", submit);
on("change", "#real-dice", (tick) => localStorage.setItem("real-dice", String(tick.matches(":checked"))));
on("toggle", ".power[open]", (power) => power.scrollIntoView({ block: "start" }));
on("click", "#deeds > .drawer > summary", (summary) =>
  requestAnimationFrame(() => summary.parentElement?.scrollIntoView({ block: "nearest" })),
);
// A power's chance is for its form as it was sent, so it goes while any field says otherwise.
on("input", ".power", (power) => {
  const fields = all("select, input:not([name=slow], [name=once])", power);
  const isChanged = (/** @type {HTMLElement} */ field) =>
    field instanceof HTMLSelectElement
      ? field.selectedIndex > 0
      : field.matches(":checked, [placeholder]:not(:placeholder-shown)");
  power.toggleAttribute("data-changed", fields.some(isChanged));
});
startAttack();
recallDice();
startDeeds();
startMaker(`${location.pathname}/maker`, () =>
  sendDeed("Your character", { act: { verb: "apply", terms: chosenTerms() } }, false),
);
// A character in the making outlives a reload.
document.addEventListener("chosen", () => localStorage.setItem(DRAFT, JSON.stringify(chosenTerms())));
if (find(".maker") && localStorage.getItem(DRAFT))
  choose("template=none", ...JSON.parse(localStorage.getItem(DRAFT) ?? "[]"));
startPhoneMap();
listen(`${location.pathname}/news`, show);
