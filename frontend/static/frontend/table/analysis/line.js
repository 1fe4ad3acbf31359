/**
 * A line that was not played, as steps to go through. It is worked out from what the player had
 * seen, so a card that it would newly show stays face down.
 */

import { gettext, ngettext } from "../../lib/gettext.js";
import { DRAW, STOCK, WASTE, applyMove, isFoundation } from "../../rules/position.js";
import { parseMove, pilesOf, positionOf } from "../../rules/position.js";
import { tellDraws, tellGoingHome, tellMove } from "./move-words.js";

/** @import { Position } from "../../rules/position.js" */
/** @import { ReplayStep, Variant } from "../model/types.js" */

/**
 * @typedef {object} LineStep
 * @property {string[]} moves One, or a run of draws, or a run of cards going home.
 * @property {Position} position After them, with the stock face down.
 * @property {string} words
 * @property {string | null} place Where the card that moved, or the last one drawn, now lies.
 * @property {number} index Of that card.
 */

const FEWEST_HOME_AT_ONCE = 3;

/**
 * The position at a version, with the stock's cards if the waste has been turned over.
 * @param {ReplayStep[]} steps
 * @param {number} version
 * @returns {Position}
 */
export function knownPosition(steps, version) {
  /** @type {ReplayStep[]} */
  const kept = [];
  for (const step of steps.slice(0, version + 1)) {
    if (step.type === "undo") kept.pop();
    else if (!kept.length || step.last.length) kept.push(step);
  }
  const position = positionOf(steps[version]);
  const turned = kept.findLast((step, at) => !step.stock && kept[at + 1]?.last[0] === DRAW);
  const left = position[STOCK].length;
  return turned && left ? { ...position, [STOCK]: turned.waste.slice(-left) } : position;
}

/**
 * @param {Position} start From `knownPosition`.
 * @param {string[]} moves
 * @param {Variant} variant
 * @returns {LineStep[]}
 */
export function stepsAlong(start, moves, variant) {
  let position = start;
  return groupRuns(moves).map((run) => {
    const before = position;
    position = run.reduce((each, move) => applyMove(each, move, variant), before);
    const { grip, target } = parseMove(before, run[0]);
    const isDraw = run[0] === DRAW;
    const isOneCard = isDraw ? Boolean(position[WASTE].at(-1)) : run.length === 1;
    const size = isDraw ? 1 : before[grip.place].length - grip.index;
    return {
      moves: run,
      position: { ...position, [STOCK]: position[STOCK].map(() => null) },
      words: tellRun(before, run, position, variant),
      place: isOneCard ? target : null,
      index: position[target].length - size,
    };
  });
}

/** @param {Position} position Gives how many cards lie face down that would have been shown. */
export function countNewCards(position) {
  const tops = pilesOf(position).map((pile) => position[pile].at(-1));
  return [...tops, ...position[WASTE]].filter((card) => card === null).length;
}

/** @param {Position} end Of a line. */
export function tellEnd(end) {
  const count = countNewCards(end);
  if (count) return ngettext("That shows a new card.", "That shows new cards.", count);
  const isWon = Object.entries(end).every(([place, cards]) => isFoundation(place) || !cards.length);
  return isWon ? gettext("That wins the game.") : "";
}

/** @param {string[]} moves */
function groupRuns(moves) {
  /** @param {string} move */
  const kindOf = (move) => (move === DRAW ? "draw" : /-f/.test(move) ? "home" : "");
  /** @type {string[][]} */
  const runs = [];
  for (const move of moves) {
    const latest = runs.at(-1);
    if (latest && kindOf(move) && kindOf(move) === kindOf(latest[0])) latest.push(move);
    else runs.push([move]);
  }
  const isOneStep = (/** @type {string[]} */ run) =>
    run[0] === DRAW || run.length >= FEWEST_HOME_AT_ONCE;
  return runs.flatMap((run) => (isOneStep(run) ? [run] : run.map((move) => [move])));
}

/**
 * @param {Position} before
 * @param {string[]} run
 * @param {Position} after
 * @param {Variant} variant
 */
function tellRun(before, run, after, variant) {
  if (run[0] !== DRAW && run.length > 1) return tellGoingHome(run.length);
  const isTold = run[0] === DRAW && (run.length > 1 || after[WASTE].at(-1));
  return isTold ? tellDraws(run.length, after) : tellMove(before, run[0], variant);
}
