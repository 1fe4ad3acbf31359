/** A drill's moves in words. Cards are written as the server's reasons write them. */

import { gettext, interpolate, ngettext } from "../../lib/gettext.js";
import { DRAW, isFoundation, parseMove } from "../../rules/position.js";
import { sign } from "../analysis/move-words.js";

/** @import { Position } from "../../rules/position.js" */

const TO_DO = {
  home: gettext("Send the %(card)s home."),
  build: gettext("Put the %(card)s on the %(base)s."),
  space: gettext("Move the %(card)s to an empty pile."),
};
const DONE = {
  home: gettext("In your game you sent the %(card)s home."),
  build: gettext("In your game you put the %(card)s on the %(base)s."),
  space: gettext("In your game you moved the %(card)s to an empty pile."),
};

/**
 * @param {Position} position
 * @param {string[]} moves One card move, or some draws.
 */
export function describeBetter(position, moves) {
  if (moves[0] !== DRAW) return fill(TO_DO, position, moves[0]);
  const count = moves.length;
  const words = ngettext("Draw from the stock.", "Draw from the stock %(count)s times.", count);
  return interpolate(words, { count });
}

/**
 * @param {Position} position
 * @param {string} move
 */
export function describePlayed(position, move) {
  if (move === DRAW) return gettext("In your game you drew from the stock.");
  return fill(DONE, position, move);
}

/**
 * @param {typeof TO_DO} sentences
 * @param {Position} position
 * @param {string} move
 */
function fill(sentences, position, move) {
  const { grip, target } = parseMove(position, move);
  const base = position[target].at(-1);
  const sentence = isFoundation(target) ? sentences.home : base ? sentences.build : sentences.space;
  return interpolate(sentence, { card: sign(grip.card), base: sign(base) });
}
