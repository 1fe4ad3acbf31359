/**
 * What the player asked for, kept in terms of cards rather than moves. By the time its turn comes
 * the server may have sent a card home, and "t3-t7" would then move the wrong one.
 */

import { DRAW, formatMove, holds } from "./position.js";
import { autoplayTarget, canDraw, likelyTargets } from "./targets.js";
import { foreseeMove, foreseeUndo } from "./timeline.js";

/** @import { Grip } from "./position.js" */
/** @import { Timeline } from "./timeline.js" */
/** @import { Variant } from "./types.js" */

/**
 * @typedef {{type: "move", grip: Grip, target?: string}} MoveIntent A click names no target.
 * @typedef {MoveIntent | {type: "draw" | "undo" | "redo" | "auto" | "resign"}} Intent
 */

/**
 * Whether it means the same whatever the server does first, and so need not wait its turn.
 * @param {Intent} intent
 */
export function canGoAhead({ type }) {
  return type === "draw" || type === "undo";
}

/**
 * The move that an intent comes to, if any.
 * @param {Intent} intent
 * @param {Timeline} timeline
 * @param {(grip: Grip) => string[]} targetsOf
 */
export function moveFor(intent, { position, future }, targetsOf) {
  if (intent.type === "draw") return DRAW;
  if (intent.type === "redo") return future.at(-1)?.move;
  if (intent.type !== "move" || !holds(position, intent.grip)) return undefined;
  const targets = targetsOf(intent.grip);
  const target = intent.target ?? autoplayTarget(position, targets);
  return target && targets.includes(target) ? formatMove(position, intent.grip, target) : undefined;
}

/**
 * How things will most likely stand once the server has dealt with an intent.
 * @param {Timeline} timeline
 * @param {Intent} intent
 * @param {Variant} variant
 * @param {string} [sent] The move that went to the server for it, if one has.
 */
export function foresee(timeline, intent, variant, sent) {
  const { position } = timeline;
  if (intent.type === "undo") return foreseeUndo(timeline);
  const move = sent ?? moveFor(intent, timeline, (grip) => likelyTargets(position, grip, variant));
  if (!move || (move === DRAW && !canDraw(position, variant))) return timeline;
  return foreseeMove(timeline, move, variant);
}
