/** Moves told by their cards, shortly enough to fit under the table on a phone. */

import { gettext, interpolate, ngettext } from "../../lib/gettext.js";
import { DRAW, STOCK, WASTE, isFoundation, isPile } from "../../rules/position.js";
import { numberOf, parseMove } from "../../rules/position.js";

/** @import { Card, Position } from "../../rules/position.js" */
/** @import { Variant } from "../model/types.js" */

/** @type {Record<string, string>} */
const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** @param {Card | undefined} card Such as "TH", which gives "10♥". */
export const sign = (card) => (card ? card[0].replace("T", "10") + SUIT_SIGNS[card[1]] : "");

/**
 * @param {string} move Not a draw.
 * @param {Card} card The one that it moves, with any that lie on it.
 * @param {Card | undefined} onto The top card of the place that it goes to.
 */
export function tellCardMove(move, card, onto) {
  const [, target] = move.split(/[-x]/);
  const cards = { card: sign(card), onto: sign(onto) };
  if (isFoundation(target)) return interpolate(gettext("The %(card)s goes home."), cards);
  if (!isPile(target)) return interpolate(gettext("The %(card)s goes to a cell."), cards);
  if (!onto) return interpolate(gettext("The %(card)s goes to an empty pile."), cards);
  return interpolate(gettext("The %(card)s goes on the %(onto)s."), cards);
}

/**
 * For two moves that would otherwise read alike, as those of twin cards do.
 * @param {string} move Not a draw.
 * @param {Card} card
 */
export function tellByPiles(move, card) {
  const [source, target] = move.split(/[-x]/);
  const values = { card: sign(card), from: numberOf(source) + 1, to: numberOf(target) + 1 };
  if (isPile(source) && isPile(target)) {
    return interpolate(gettext("The %(card)s goes from pile %(from)s to pile %(to)s."), values);
  }
  if (isPile(target)) return interpolate(gettext("The %(card)s goes to pile %(to)s."), values);
  if (!isPile(source) || !isFoundation(target)) return tellCardMove(move, card, null);
  return interpolate(gettext("The %(card)s goes home from pile %(from)s."), values);
}

/**
 * @param {Position} position Before the move.
 * @param {string} move
 * @param {Variant} variant
 */
export function tellMove(position, move, variant) {
  if (move === DRAW) return tellDraw(position, variant);
  const { grip, target } = parseMove(position, move);
  return tellCardMove(move, grip.card, position[target].at(-1));
}

/**
 * @param {Position} position Before the draw.
 * @param {Variant} variant
 */
export function tellDraw(position, { draws_to, draws }) {
  if (!position[STOCK].length) return gettext("The waste is turned over.");
  if (draws_to === "piles") return gettext("A row is dealt.");
  return draws > 1 ? gettext("The next cards are drawn.") : gettext("The next card is drawn.");
}

/**
 * @param {number} count Of draws in a row, with any turning over of the waste.
 * @param {Position} after
 */
export function tellDraws(count, after) {
  const card = sign(after[WASTE].at(-1));
  const sentence = card
    ? ngettext("A draw brings up the %(card)s.", "%(count)s draws bring up the %(card)s.", count)
    : ngettext("A draw is made.", "%(count)s draws are made.", count);
  return interpolate(sentence, { count, card });
}

/** @param {number} count */
export function tellGoingHome(count) {
  const sentence = ngettext("%(count)s card goes home.", "%(count)s cards go home.", count);
  return interpolate(sentence, { count });
}
