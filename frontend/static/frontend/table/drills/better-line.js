/** The better line, a move at a time, on the cloth where the drill was tried. */

import { byId, setAvailable } from "../../lib/dom.js";
import { gettext, interpolate } from "../../lib/gettext.js";
import { DRAW } from "../../rules/position.js";
import { after, inSight } from "../../rules/progress.js";
import { pointOut } from "../draw/pointing.js";
import { startOf } from "./session.js";
import { describeBetter } from "./words.js";

/** @import { Table } from "../table.js" */
/** @import { Drill, JudgedTry } from "./types.js" */

/**
 * Each card move by itself, and draws in a row as one.
 * @param {string[]} line
 */
function partsOf(line) {
  /** @type {string[][]} */
  const parts = [];
  for (const move of line) {
    const last = parts.at(-1);
    if (move === DRAW && last?.[0] === DRAW) last.push(move);
    else parts.push([move]);
  }
  return parts;
}

/**
 * @param {Table} table
 * @param {Drill} drill
 * @param {JudgedTry["mistake"]} mistake
 */
export function showBetterLine({ cloth, variant }, drill, { better, cards }) {
  const parts = partsOf(better);
  let progress = startOf(drill);
  const positions = [inSight(progress)];
  for (const part of parts) {
    progress = after(progress, { type: "move" }, variant, part);
    positions.push(inSight(progress));
  }
  const end =
    progress.status === "won"
      ? gettext("The game is won.")
      : gettext("A new card would show now, so the better line ends here.");
  let shown = -1;

  /** @param {number} made How many of the parts. */
  function show(made) {
    const [position, part] = [positions[made], parts[made]];
    if (!position) return;
    cloth.forgetMoves();
    cloth.draw(position, shown >= 0);
    shown = made;
    const isNamed = (/** @type {string | null} */ card) => card !== null && cards.includes(card);
    const named = Object.keys(position).flatMap((place) =>
      cloth.pieces[place].filter((_, index) => isNamed(position[place][index])),
    );
    cloth.mark("is-goal", named);
    if (part) pointOut(cloth, part[0]);
    const count = { number: made + 1, total: parts.length };
    byId("better-count").textContent = part
      ? interpolate(gettext("The better line, %(number)s of %(total)s"), count)
      : "";
    byId("better-move").textContent = part ? describeBetter(position, part) : end;
    setAvailable(byId("answer-back"), made > 0);
    setAvailable(byId("answer-forward"), made < parts.length);
  }

  byId("answer-back").onclick = () => show(shown - 1);
  byId("answer-forward").onclick = () => show(shown + 1);
  show(0);
}
