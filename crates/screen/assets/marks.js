// Puts each mark of the board in its place. A page may have no styles of its own, so the figures come as data.

import { all, find } from "./dom.js";
import { pictureUrl } from "./host.js";

/** @param {HTMLElement} board */
export function placeMarks(board) {
  for (const { dataset, style } of all("[data-at], [data-size]", board)) {
    const [[x, y], [width, height]] = [dataset.at?.split(",") ?? [], dataset.size?.split(",") ?? []];
    for (const [name, value] of Object.entries({ x, y, width, height, facing: dataset.facing }))
      if (style.getPropertyValue(`--${name}`) !== (value ?? "")) style.setProperty(`--${name}`, value ?? null);
  }
  const picture = find("[data-picture]:not([data-asked])", board);
  if (!(picture instanceof HTMLImageElement)) return;
  picture.dataset.asked = "";
  // The walls are enough to play by, so a picture that does not come is no reason to stop.
  pictureUrl(picture.id, picture.dataset.picture ?? "").then(
    (url) => (picture.src = url),
    () => delete picture.dataset.asked,
  );
}

/**
 * @param {DOMRect} one
 * @param {DOMRect} other
 */
function overlap(one, other) {
  const wide = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const high = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return Math.max(wide, 0) * Math.max(high, 0);
}

/** Each foe's odds go on whichever side of its token hides the least. */
export function spreadChips() {
  const chips = all("#board .chip");
  if (chips.length === 0) return;
  const tokens = all("#board .token").map((token) => ({
    name: token.dataset.name,
    box: token.getBoundingClientRect(),
  }));
  const [taken, sizes] = [tokens.map(({ box }) => box), chips.map((chip) => chip.getBoundingClientRect())];
  const board = find("#board")?.getBoundingClientRect() ?? new DOMRect();
  for (const [place, chip] of chips.entries()) {
    const [token, size] = [tokens.find(({ name }) => name === chip.dataset.target)?.box, sizes[place]];
    if (!token || !size) continue;
    const [across, down] = [(token.width + size.width) / 2 + 2, (token.height + size.height) / 2 + 2];
    const [left, top] = [token.left + (token.width - size.width) / 2, token.top + (token.height - size.height) / 2];
    const ways = [
      [0, 1],
      [0, -1],
      [1, 0],
      [-1, 0],
      [0.8, 0.8],
      [-0.8, 0.8],
      [0.8, -0.8],
      [-0.8, -0.8],
    ];
    const sides = ways.map(([x = 0, y = 0]) => {
      const box = new DOMRect(left + x * across, top + y * down, size.width, size.height);
      const hides = taken.reduce((sum, other) => sum + overlap(box, other), -overlap(box, board));
      return { box, hides: Math.round(hides) };
    });
    const { box } = sides.reduce((best, side) => (side.hides < best.hides ? side : best));
    chip.style.margin = `${box.top - top}px 0 0 ${box.left - left}px`;
    taken.push(box);
  }
}
