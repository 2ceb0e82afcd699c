// A squad's fire is spread anew whenever the GM changes whom it is aimed at.

import { all, on } from "./dom.js";

/** @param {HTMLElement} tick */
function spread(tick) {
  const form = tick.closest("form") ?? tick;
  const targets = all("[data-spread]:checked", form).map((ticked) => ticked.getAttribute("value"));
  const members = all(".pairs select", form).filter((list) => list instanceof HTMLSelectElement);
  // Whoever was told to hold fire goes on holding it, unless everyone does.
  const firing = members.some((list) => list.value) ? members.filter((list) => list.value) : members;
  for (const [place, list] of firing.entries()) {
    const target = targets[place % targets.length];
    list.value = [...list.options].find((option) => option.dataset.at === target)?.value ?? "";
  }
}

export function startVolley() {
  on("input", "[data-spread]", spread);
}
