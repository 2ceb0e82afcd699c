// Puts each mark of the board in its place. A page may have no styles of its own, so the figures come as data.

import { all, find } from "./dom.js";
import { pictureUrl } from "./host.js";

/**
 * A token in pixels. `right` and `down` are how far it has given way, and `play` is how far it may.
 * @typedef {{x: number, y: number, radius: number, play: number, right: number, down: number}} Disc
 */

/** Each pair is compared at each step of a zoom, so a larger crowd stays as it is. */
const MOST_SPREAD = 120;
const PASSES = 8;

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
 * From far off a token is drawn larger than life, so neighbors would hide each other. They give way a little, and each
 * still covers the ground that it stands on.
 * @param {number} zoom Pixels to the meter.
 */
export function spreadTokens(zoom) {
  const tokens = all("#board .token");
  const discs = (tokens.length > MOST_SPREAD ? [] : tokens.filter((token) => !token.matches(".dead"))).map((token) => {
    const [x = 0, y = 0] = (token.dataset.at ?? "").split(",").map((meters) => Number(meters) * zoom);
    const radius = token.offsetWidth / 2;
    const play = Math.max(radius - (Number(token.dataset.size) * zoom) / 2, 0);
    return { token, x, y, radius, play, right: 0, down: 0 };
  });
  for (let pass = 0; pass < PASSES; pass++) {
    discs.forEach((one, place) => discs.slice(place + 1).forEach((other) => part(one, other)));
  }
  const margins = new Map(discs.map(({ token, right, down }) => [token, `${down}px 0 0 ${right}px`]));
  tokens.forEach((token) => (token.style.margin = margins.get(token) ?? ""));
}

/**
 * @param {Disc} one
 * @param {Disc} other
 */
function part(one, other) {
  const [across, down] = [other.x + other.right - one.x - one.right, other.y + other.down - one.y - one.down];
  const [push, angle] = [(one.radius + other.radius - Math.hypot(across, down)) / 2, Math.atan2(down, across)];
  if (push <= 0) return;
  shift(one, -push, angle);
  shift(other, push, angle);
}

/**
 * @param {Disc} disc
 * @param {number} pixels
 * @param {number} angle
 */
function shift(disc, pixels, angle) {
  const [right, down] = [disc.right + pixels * Math.cos(angle), disc.down + pixels * Math.sin(angle)];
  const share = Math.min(1, disc.play / (Math.hypot(right, down) || 1));
  [disc.right, disc.down] = [right * share, down * share];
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
