/** Where a card may go, and where a click sends it. */

import { RANKS, STOCK, WASTE, allTargets, formatMove, foundationsOf } from "./position.js";
import { isFoundation, isPile, pilesOf, suitOf } from "./position.js";

/** @import { Position, Card, Grip } from "./position.js" */
/** @import { Variant } from "./types.js" */

/**
 * @param {Position} position
 * @param {Grip} grip
 * @param {string[]} legal The server's list for this position.
 */
export function legalTargets(position, grip, legal) {
  return allTargets(position).filter((to) => legal.includes(formatMove(position, grip, to)));
}

/**
 * Where a card looks set to fit, on a position that the server has yet to confirm. This only
 * decides what is shown meanwhile: the move that is sent comes from `legalTargets`.
 * @param {Position} position
 * @param {Grip} grip
 * @param {Variant} variant
 */
export function likelyTargets(position, { place, index }, variant) {
  const { moves_runs, take_back } = variant;
  const cards = position[place].slice(index);
  const [card] = cards;
  if (!card || (isFoundation(place) && !take_back)) return [];

  const piles = pilesOf(position).filter((pile) => pileTakes(position[pile], card, variant));
  if (cards.length === 1) {
    const homes = isFoundation(place) ? [] : foundationsOf(position);
    return [
      ...homes.filter((to) => card === RANKS[position[to].length] + suitOf(to, variant)),
      ...piles,
    ];
  }
  return moves_runs && isPile(place) && isRun(cards, variant) ? piles : [];
}

/**
 * @param {Card[]} pile
 * @param {Card} card
 * @param {Variant} variant
 */
export function pileTakes(pile, card, { accepts }) {
  const top = pile.length ? pile.at(-1) : "empty";
  return !!top && !!card && accepts[top].includes(card);
}

/**
 * Whether they are in building order.
 * @param {Card[]} cards
 * @param {Variant} variant
 */
export function isRun(cards, variant) {
  return cards.slice(1).every((card, below) => pileTakes([cards[below]], card, variant));
}

/**
 * Whether a draw looks set to be allowed. Like `likelyTargets`, it decides only what is shown.
 * @param {Position} position
 * @param {Variant} variant
 */
export function canDraw(position, { redeals, goal_mode }) {
  if (goal_mode === "puzzle") return false;
  return position[STOCK].length > 0 || (redeals && position[WASTE].length > 0);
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
