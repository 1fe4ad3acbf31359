/** Where a card may go, and where a click sends it. */

import { FOUNDATIONS, PILES, RANKS, formatMove, isFoundation, isPile, suitOf } from "./position.js";

/** @import { Position, Grip } from "./position.js" */
/** @import { Variant } from "./types.js" */

/**
 * @param {Position} position
 * @param {Grip} grip
 * @param {string[]} legal The server's list for this position.
 */
export function legalTargets(position, grip, legal) {
  return [...FOUNDATIONS, ...PILES].filter((to) => legal.includes(formatMove(position, grip, to)));
}

/**
 * Where a card looks set to fit, on a position that the server has yet to confirm. This only
 * decides what is drawn meanwhile: the move that is sent comes from `legalTargets`.
 * @param {Position} position
 * @param {Grip} grip
 * @param {Variant} variant
 */
export function likelyTargets(position, { place, index }, { accepts, moves_runs }) {
  const cards = position[place].slice(index);
  const [card] = cards;
  /** @type {(top: string | null, next: string | null) => boolean} */
  const takes = (top, next) => top !== null && next !== null && accepts[top].includes(next);
  if (!card || isFoundation(place)) return [];

  const piles = PILES.filter((pile) => {
    return takes(position[pile].length ? (position[pile].at(-1) ?? null) : "empty", card);
  });
  if (cards.length === 1) {
    return [
      ...FOUNDATIONS.filter((to) => card === RANKS[position[to].length] + suitOf(to)),
      ...piles,
    ];
  }
  const isRun = cards.slice(1).every((next, below) => takes(cards[below], next));
  return moves_runs && isPile(place) && isRun ? piles : [];
}

/**
 * Home, else the first pile that the card builds on, else an empty pile.
 * @param {Position} position
 * @param {string[]} targets Foundations first.
 * @returns {string | undefined}
 */
export function autoplayTarget(position, targets) {
  return targets.find((place) => isFoundation(place) || position[place].length) ?? targets[0];
}
