// A phone's attack form: it keeps the player's choice of weapon and target for as long as that makes sense.

import { all, find, on } from "./dom.js";

/** The player chose a target who was down or out of reach, and so means it. */
let wasChosenLost = false;

/** Each target lists the places of the weapons that can be used against them. */
function greyAttack() {
  const [open, weapons] = [find("#attack [name=target] :checked")?.dataset.open, find("#attack [name=choice]")];
  if (!(weapons instanceof HTMLSelectElement)) return;
  find("#attack > button")?.classList.toggle("barred", open?.split(" ").includes(`${weapons.selectedIndex}`) === false);
}

/** The weapon that is listed first, and the one that was last used. */
function weaponsAtHand() {
  return all("#attack select[name=choice] :is(:first-child, [selected])")
    .map((one) => one.textContent)
    .join();
}

/** The chosen target is down, or cannot be attacked while the likeliest one can. */
function isTargetLost() {
  const [chosen, likeliest] = [":checked", "[selected]"].map(
    (which) => find(`#attack [name=target] ${which}`)?.dataset,
  );
  return chosen?.down !== undefined || (chosen?.open === "" && Boolean(likeliest?.open));
}

/** Call this before the page changes, and what it returns afterwards. */
export function watchAttack() {
  const hadWeapons = weaponsAtHand();
  return () => {
    // A seat at a gun, say, makes another weapon the likeliest.
    const usualWeapon = find("#attack select[name=choice] [selected]") ?? find("#attack select[name=choice] option");
    if (weaponsAtHand() !== hadWeapons && usualWeapon instanceof HTMLOptionElement) usualWeapon.selected = true;

    // A target who has fallen or gone out of reach gives way to the likeliest one.
    const likeliest = find("#attack [name=target] [selected]");
    wasChosenLost &&= isTargetLost();
    if (!wasChosenLost && isTargetLost() && likeliest instanceof HTMLOptionElement) likeliest.selected = true;
    greyAttack();
  };
}

export function startAttack() {
  on("change", "#attack", greyAttack);
  on("change", "#attack [name=target]", () => (wasChosenLost = isTargetLost()));
  greyAttack();
}
