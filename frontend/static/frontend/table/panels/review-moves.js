/** The review's two moves, each as a whole sentence: the one played, and one that kept the win. */

import { gettext, interpolate } from "../../lib/gettext.js";
import { cardName } from "../../rules/names.js";
import { DRAW, STOCK, isFoundation, numberOf, parseMove } from "../../rules/position.js";

/** @import { Position } from "../../rules/position.js" */

/** @type {Record<string, {played: string, better: string}>} By the places, as in the notation. */
const SENTENCES = {
  draw: {
    played: gettext("You drew from the stock."),
    better: gettext("Drawing from the stock would have kept the win."),
  },
  redeal: {
    played: gettext("You turned the waste over."),
    better: gettext("Turning the waste over would have kept the win."),
  },
  "t-t": {
    played: gettext("You moved the %(card)s from pile %(from)s to pile %(to)s."),
    better: gettext(
      "Moving the %(card)s from pile %(from)s to pile %(to)s would have kept the win.",
    ),
  },
  "w-t": {
    played: gettext("You moved the %(card)s from the waste to pile %(to)s."),
    better: gettext("Moving the %(card)s from the waste to pile %(to)s would have kept the win."),
  },
  "f-t": {
    played: gettext("You took the %(card)s back to pile %(to)s."),
    better: gettext("Taking the %(card)s back to pile %(to)s would have kept the win."),
  },
  "t-f": {
    played: gettext("You sent the %(card)s home from pile %(from)s."),
    better: gettext("Sending the %(card)s home from pile %(from)s would have kept the win."),
  },
  home: {
    played: gettext("You sent the %(card)s home."),
    better: gettext("Sending the %(card)s home would have kept the win."),
  },
  other: {
    played: gettext("You moved the %(card)s."),
    better: gettext("Moving the %(card)s would have kept the win."),
  },
};

/** @type {(position: Position, move: string) => string} */
export const tellPlayed = (position, move) => tell(position, move, "played");
/** @type {(position: Position, move: string) => string} */
export const tellBetter = (position, move) => tell(position, move, "better");

/**
 * @param {Position} position Before the move.
 * @param {string} move
 * @param {"played" | "better"} which
 */
function tell(position, move, which) {
  if (move === DRAW) return SENTENCES[position[STOCK].length ? "draw" : "redeal"][which];
  const { grip, target } = parseMove(position, move);
  const sentences =
    SENTENCES[`${grip.place[0]}-${target[0]}`] ?? SENTENCES[isFoundation(target) ? "home" : "other"];
  const [from, to] = [grip.place, target].map((place) => numberOf(place) + 1);
  return interpolate(sentences[which], { card: cardName(grip.card), from, to });
}
