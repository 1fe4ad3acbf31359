/** The deal's name, the clock, the moves and the cards home. */

import { byId } from "../../lib/dom.js";
import { capitalise, formatTime } from "../../lib/words.js";
import { dealName } from "../model/words.js";

/** @import { Game, TableView, Variant } from "../model/types.js" */

/** @type {Game | null} */
let shown = null;
let ticking = 0;

/**
 * @param {TableView} table
 * @param {Variant} variant
 */
export function showScore({ elapsed_ms, moves, home }, { cards }) {
  byId("clock").textContent = formatTime(elapsed_ms);
  byId("moves").textContent = String(moves);
  byId("home").textContent = String(home);
  byId("progress").style.scale = `${home / cards} 1`;
}

/**
 * @param {Game} game
 * @param {Variant} variant
 */
export function showGame(game, variant) {
  if (game === shown) return;
  shown = game;
  const unranked = game.mode === "daily" && !game.ranked && "unranked";
  const date = game.closes_at ? null : game.date; // an open daily's goes without saying
  const name = dealName({ ...game, date }, unranked, game.difficulty);
  // A graded deal is winnable, and a phone has no room to say both.
  byId("deal-name").textContent =
    game.mode === "winnable" && game.difficulty ? `${capitalise(game.difficulty)} deal` : name;
  showScore(game, variant);
  stopClock();
  if (game.status === "playing") tick(performance.now() - game.elapsed_ms);
}

export function stopClock() {
  clearTimeout(ticking);
}

/**
 * The clock is the server's. This one only keeps time between its replies.
 * @param {number} start
 */
function tick(start) {
  const elapsed = performance.now() - start;
  byId("clock").textContent = formatTime(elapsed);
  ticking = setTimeout(() => tick(start), 1000 - (elapsed % 1000));
}
