// A squad's fire is spread anew whenever the GM changes whom it is aimed at.

import { all, find, on } from "./dom.js";
import { remember } from "./memory.js";

/** @param {ParentNode} form */
function membersIn(form) {
  return all(".pairs select", form).filter((list) => list instanceof HTMLSelectElement);
}

/** @param {ParentNode} form */
function targetsIn(form) {
  return all("[data-spread]:checked", form).map((tick) => tick.getAttribute("value"));
}

/** @param {HTMLSelectElement} member */
function aimOf(member) {
  return member.selectedOptions[0]?.dataset.at;
}

/** @param {ParentNode} form */
function spread(form) {
  const [members, targets] = [membersIn(form), targetsIn(form)];
  // Whoever was told to hold fire goes on holding it, unless everyone does.
  const firing = members.some(aimOf) ? members.filter(aimOf) : members;
  for (const [place, list] of firing.entries()) {
    const target = targets[place % targets.length];
    list.value = [...list.options].find((option) => option.dataset.at === target)?.value ?? "";
  }
}

/** A new proposal knows nothing of whom the GM left out last time. */
function spareTheUnticked() {
  const form = find("form:has(.pairs)");
  const aims = form ? membersIn(form).map(aimOf) : [];
  if (form && aims.some((aim) => aim !== undefined && !targetsIn(form).includes(aim))) spread(form);
}

/** @param {HTMLElement} member */
function tickTargetOf(member) {
  const aim = member instanceof HTMLSelectElement ? aimOf(member) : undefined;
  const tick = all("[data-spread]:not(:checked)").find((tick) => tick.getAttribute("value") === aim);
  if (!(tick instanceof HTMLInputElement)) return;
  tick.checked = true;
  remember(tick);
}

export function startVolley() {
  on("input", "[data-spread]", (tick) => spread(tick.closest("form") ?? tick));
  on("input", ".pairs select", tickTargetOf);
  document.addEventListener("rendered", spareTheUnticked);
}
