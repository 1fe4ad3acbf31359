/** The solver's account of a finished game. What it could not prove is never called lost. */

import { positionOf } from "../../rules/position.js";
import { gettext, interpolate, ngettext } from "../../lib/gettext.js";
import { tellBetter, tellPlayed } from "./review-moves.js";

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
const THEN_LOST = gettext("From there the game was lost.");
const THEN_UNKNOWN = gettext("From there the computer found no win, though there may be one.");
/** @type {Record<string, string>} */
const SETTING_WAS = {
  off: gettext("Auto home was set to Off."),
  safe: gettext("Auto home was set to Safe."),
  always: gettext("Auto home was set to Always."),
};
/** @type {Record<string, string>} */
const CHANGED_TO = {
  off: gettext("You changed it to Off."),
  safe: gettext("You changed it to Safe."),
  always: gettext("You changed it to Always."),
};
/** @type {Record<string, string>} */
const WINNABLE_WITH = {
  off: gettext("This deal can be won."),
  safe: gettext(
    "This deal can be won, though the computer found no win with Auto home set to Safe.",
  ),
  always: gettext(
    "This deal can be won, though the computer found no win with Auto home set to Always.",
  ),
};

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
  const action = played ? tellPlayed(position, played) : changed_to && CHANGED_TO[changed_to];
  const sentences = [
    LOOKING_BACK,
    explainWinnable(step.moves),
    // The setting is named where it could have made the difference.
    (changed_to || auto_home === "always") && SETTING_WAS[auto_home],
    action,
    action && (verdict_after === "unwinnable" ? THEN_LOST : THEN_UNKNOWN),
    better && tellBetter(position, better),
    verdict_after === "unknown" && explainCertainLoss(review, steps),
  ];
  const label = action ? gettext("Turning point") : gettext("Still winnable");
  return { text: sentences.filter(Boolean).join(" "), turn: { ...step, label } };
}

/** @param {number} moves */
function explainWinnable(moves) {
  if (!moves) return gettext("As dealt, the game could still be won.");
  const sentence = ngettext(
    "After %(moves)s move the game could still be won.",
    "After %(moves)s moves the game could still be won.",
    moves,
  );
  return interpolate(sentence, { moves });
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
function explainNoWin({ deal_verdict, auto_home }) {
  return {
    winnable: WINNABLE_WITH[auto_home],
    unwinnable: gettext("This deal could not have been won, however it was played."),
    unknown: gettext("The computer found no win for this deal, though there may be one."),
  }[deal_verdict];
}
