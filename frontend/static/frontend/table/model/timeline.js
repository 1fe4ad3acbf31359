/** A position with the steps seen either side of it, so undo and redo show at once. */

import { applyMove } from "./position.js";

/** @import { Position } from "./position.js" */
/** @import { Variant } from "./types.js" */

/**
 * @typedef {{move: string, before: Position, after: Position}} Step
 * @typedef {{position: Position, past: Step[], future: Step[]}} Timeline Nearest steps come last.
 */

/**
 * @param {Position} position
 * @returns {Timeline}
 */
export function startAt(position) {
  return { position, past: [], future: [] };
}

/**
 * @param {Timeline} timeline
 * @param {string} move
 * @param {Position} after
 * @returns {Timeline}
 */
export function advance({ position, past, future }, move, after) {
  return {
    position: after,
    past: [...past, { move, before: position, after }],
    future: future.at(-1)?.move === move ? future.slice(0, -1) : [],
  };
}

/**
 * @param {Timeline} timeline
 * @param {string} move The move that is taken back.
 * @param {Position} before
 * @returns {Timeline}
 */
export function retreat({ position, past, future }, move, before) {
  const undone = { move, before, after: position };
  return { position: before, past: past.slice(0, -1), future: [...future, undone] };
}

/**
 * @param {Timeline} timeline
 * @param {string} move
 * @param {Variant} variant
 */
export function foreseeMove(timeline, move, variant) {
  const redone = timeline.future.at(-1);
  const after = redone?.move === move ? redone.after : applyMove(timeline.position, move, variant);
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
