/** A board with the steps this page has seen either side of it, so undo and redo show at once. */

import { applyMove } from "./position.js";

/** @import { Board } from "./position.js" */

/**
 * @typedef {{move: string, before: Board, after: Board}} Step
 * @typedef {{board: Board, past: Step[], future: Step[]}} Timeline The nearest steps come last.
 */

/**
 * @param {Board} board
 * @returns {Timeline}
 */
export function startAt(board) {
  return { board, past: [], future: [] };
}

/**
 * @param {Timeline} timeline
 * @param {string} move
 * @param {Board} after
 * @returns {Timeline}
 */
export function advance({ board, past, future }, move, after) {
  return {
    board: after,
    past: [...past, { move, before: board, after }],
    future: future.at(-1)?.move === move ? future.slice(0, -1) : [],
  };
}

/**
 * @param {Timeline} timeline
 * @param {string} move The move that is taken back.
 * @param {Board} before
 * @returns {Timeline}
 */
export function retreat({ board, past, future }, move, before) {
  const undone = { move, before, after: board };
  return { board: before, past: past.slice(0, -1), future: [...future, undone] };
}

/**
 * @param {Timeline} timeline
 * @param {string} move
 * @param {boolean} dealsRows
 */
export function foreseeMove(timeline, move, dealsRows) {
  const redone = timeline.future.at(-1);
  const after = redone?.move === move ? redone.after : applyMove(timeline.board, move, dealsRows);
  return advance(timeline, move, after);
}

/**
 * A step from before the page was loaded cannot be foreseen: it shows when the server answers.
 * @param {Timeline} timeline
 */
export function foreseeUndo(timeline) {
  const step = timeline.past.at(-1);
  return step ? retreat(timeline, step.move, step.before) : timeline;
}
