/** The puzzle page: one puzzle, and then what it earned and its answer. */

import { ApiError, get } from "../../lib/api.js";
import { byId, pageData } from "../../lib/dom.js";
import { counted, signed } from "../../lib/words.js";
import { drawCurtain, notify } from "../panels/notices.js";
import { offerToShare } from "../panels/share.js";
import { isFreshVisit } from "../visit.js";
import { offerAnswer } from "./answer.js";
import { GoalTable } from "./goal-table.js";

/** @import { Home } from "../panels/today.js" */
/** @import { Game } from "../model/types.js" */
/** @import { Answer } from "./answer.js" */

/** @type {{puzzle: number, game: string | null}} */
const page = pageData("puzzle-page");
const table = new GoalTable({ mode: "puzzle", puzzle: page.puzzle }, showOutcome);
const outcome = byId("outcome");

byId("spent-answer").onclick = () => table.ask({ type: "resign" });
byId("again").onclick = () => {
  outcome.hidden = true;
  table.start();
};

if (page.game) table.start(() => get(`/games/${page.game}`));
// A first try is rated from the moment that its cards are seen.
else if (isFreshVisit && !document.hidden) table.start();
else drawCurtain("Ready?", "", [{ label: "Start the puzzle", act: () => table.start() }]);

/** @param {Game} game */
async function showOutcome(game) {
  const isSolved = game.status === "won";
  /** @type {[Answer, Home]} */
  let found;
  try {
    found = await Promise.all([get(`/games/${game.id}/answer`), get("/home")]);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return notify(error.message, [{ label: "Try again", act: () => showOutcome(game) }]);
  }
  if (table.session?.game.id !== game.id) return;
  const [answer, home] = found;
  const isToday = home.puzzle?.id === page.puzzle;
  const streak = isToday && home.puzzle?.done && home.puzzles.streak.current;

  byId("outcome-title").textContent = isSolved ? "Solved" : "The answer";
  byId("outcome-text").textContent = [
    describeRating(game, answer),
    streak && `${counted(streak, "day")} in a row`,
  ]
    .filter(Boolean)
    .join(" · ");
  outcome.classList.toggle("is-solved", isSolved);
  byId("again").hidden = isSolved;
  byId("to-today").hidden = !isSolved;
  outcome.hidden = false;
  offerAnswer(table, answer, isSolved);
  offerToShare(game);
  outcome.focus({ preventScroll: true });
}

/**
 * @param {Game} game
 * @param {Answer} answer
 */
function describeRating({ id, status }, { first_try }) {
  if (first_try.game !== id) return "Only a first try is rated";
  const isForfeit = status === "won" && first_try.outcome === "missed";
  const rating = `${first_try.rating} (${signed(first_try.change)})`;
  return isForfeit ? `Rated as a miss: ${rating}` : `Your rating: ${rating}`;
}
