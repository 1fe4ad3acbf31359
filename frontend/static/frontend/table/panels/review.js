/** The solver's account of a finished game. What it could not prove is never called lost. */

import { positionOf } from "../../rules/position.js";
import { gettext, interpolate, ngettext } from "../../lib/gettext.js";
import { capitalise, counted } from "../../lib/words.js";
import { describeMove } from "../model/words.js";

/** @import { Mark } from "../../lib/chart.js" */
/** @import { ReplayStep } from "../model/types.js" */

/**
 * @typedef {object} Review
 * @property {boolean} won
 * @property {number} moves
 * @property {number | null} par
 * @property {number | null} last_winnable The version of the last position proved winnable.
 * @property {string | null} played The move made from it.
 * @property {string} auto_home The setting that the player had there.
 * @property {string | null} changed_to The new setting, if they changed it there and did not move.
 * @property {string | null} better A move that would have kept the win.
 * @property {"unwinnable" | "unknown" | null} verdict_after
 * @property {number | null} first_lost The version of the first position after it proved lost.
 * @property {"winnable" | "unwinnable" | "unknown"} deal_verdict
 */

const LOOKING_BACK = gettext("The computer has looked back with every card face up.");

/**
 * @param {Review} review
 * @param {ReplayStep[]} steps
 * @returns {{text: string, turn?: Mark & {version: number}}}
 */
export function explainReview(review, steps) {
  const { won, last_winnable, played, auto_home, changed_to, better, verdict_after } = review;
  const step = steps.find(({ version }) => version === last_winnable);
  if (won) return { text: explainWin(review) };
  if (!step) return { text: explainNoWin(review) };

  const position = positionOf(step);
  const when = step.moves ? `After ${counted(step.moves, "move")}` : "As dealt,";
  const outcome =
    verdict_after === "unwinnable"
      ? "and from there it was lost"
      : "and from there the computer found no win, though there may be one";
  const action = played
    ? `played ${describeMove(position, played)}`
    : changed_to && `set Auto home to ${capitalise(changed_to)}`;
  // The setting is named where it could have made the difference.
  const setting = changed_to || auto_home === "always" ? ` with ${describeSetting(review)}` : "";
  const advice = better && describeMove(position, better);
  const sentences = [
    `${when} the game could still be won${setting}.`,
    action && `You ${action}, ${outcome}.`,
    advice && `${capitalise(advice)} would have kept the win.`,
    verdict_after === "unknown" && explainCertainLoss(review, steps),
  ];
  const text = [LOOKING_BACK, ...sentences].filter(Boolean).join(" ");
  const turn = { ...step, label: action ? "Turning point" : "Still winnable" };
  return { text, turn };
}

/**
 * @param {Review} review
 * @param {ReplayStep[]} steps
 */
function explainCertainLoss({ first_lost }, steps) {
  const moves = steps.find(({ version }) => version === first_lost)?.moves;
  if (!moves) return "";
  const sentence = ngettext(
    "After %(moves)s move the game was certainly lost.",
    "After %(moves)s moves the game was certainly lost.",
    moves,
  );
  return interpolate(sentence, { moves });
}

/** @param {Review} review */
function explainWin({ moves, par }) {
  if (par === null) return "";
  if (moves <= par) return gettext("No shorter win is known.");
  return interpolate(gettext("The shortest win known takes %(par)s moves."), { par });
}

/** @param {Review} review */
function describeSetting({ auto_home }) {
  return `Auto home set to ${capitalise(auto_home)}`;
}

/** @param {Review} review */
function explainNoWin(review) {
  const aided = `, though the computer found no win with ${describeSetting(review)}`;
  return {
    winnable: `This deal can be won${review.auto_home === "off" ? "" : aided}.`,
    unwinnable: "This deal could not have been won, however it was played.",
    unknown: "The computer found no win for this deal, though there may be one.",
  }[review.deal_verdict];
}
