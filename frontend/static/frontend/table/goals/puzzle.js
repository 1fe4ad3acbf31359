/** The puzzle page: one puzzle, and then what it earned and its answer. */

import { ApiError, get } from "../../lib/api.js";
import { byId, pageData } from "../../lib/dom.js";
import { gettext } from "../../lib/gettext.js";
import { counted, formatHour } from "../../lib/words.js";
import { resign } from "../model/deals.js";
import { drawCurtain, liftCurtain, notify } from "../panels/notices.js";
import { offerToShare } from "../panels/share.js";
import { isFreshVisit } from "../visit.js";
import { offerAnswer } from "./answer.js";
import { describeRating, hideMiss, showMiss } from "./first-try.js";
import { GoalTable } from "./goal-table.js";

/** @import { Home } from "../panels/today.js" */
/** @import { Game } from "../model/types.js" */
/** @import { Answer } from "./answer.js" */

const WELCOME =
  "Cards go home to the foundations, by suit from the Ace up. Only the top card of the waste plays.";
const MISSED = gettext("Rated as a miss. Your rating is now %(rating)s (%(change)s).");
const GAVE_UP_OLDEST = gettext("You gave up the oldest. Your rating is now %(rating)s (%(change)s).");

/**
 * @type {{
 *   puzzle: number, game: string | null, is_rated: boolean, is_newcomer: boolean,
 *   is_small: boolean, query: string
 * }}
 */
const page = pageData("puzzle-page");
const table = new GoalTable(
  { mode: "puzzle", puzzle: page.puzzle, keep_open: true },
  { onEnd: showOutcome, onMiss: () => showMiss(page.puzzle, MISSED), onFull: offerOldest },
);
const outcome = byId("outcome");

byId("spent-answer").onclick = async () =>
  (await table.mayMiss("answer")) && table.ask({ type: "resign" });
byId("again").onclick = () => {
  outcome.hidden = true;
  begin();
};
const chooser = byId("choosing", HTMLDialogElement);
byId("open-chooser").onclick = () => chooser.showModal();
addEventListener("pagehide", () => chooser.close()); // or Back would find it open

table.isRated = page.is_rated;

// After midnight the daily's address means another puzzle, but a reload returns to one in play.
const inPlay = history.state?.puzzle ?? page.puzzle;
if (inPlay !== page.puzzle) location.replace(`/puzzles/${inPlay}${page.query}`);
else if (page.game) begin(() => get(`/games/${page.game}`));
// A first try is rated from the moment that its cards are seen.
else if (isFreshVisit && !document.hidden) begin();
else drawCurtain("Ready?", "", [{ label: "Start the puzzle", act: begin }]);

/** @param {() => Promise<Game>} [find] */
async function begin(find) {
  await table.start(find);
  if (!table.isPlaying) return;
  history.replaceState({ puzzle: page.puzzle }, "");
  const small = { label: gettext("Try a small one"), act: "/puzzles/small" };
  if (page.is_newcomer) notify(WELCOME, page.is_small ? [] : [small]);
  page.is_newcomer = false;
}

/**
 * @param {Game & {puzzle?: number}} oldest Of those that leave no room for this puzzle.
 * @param {string} offer Names it, and what giving it up would cost.
 */
function offerOldest(oldest, offer) {
  const giveUp = async () => {
    try {
      await resign(oldest);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return notify(error.message);
    }
    liftCurtain();
    await begin();
    showMiss(Number(oldest.puzzle), GAVE_UP_OLDEST);
  };
  drawCurtain(gettext("Other puzzles are waiting"), offer, [
    { label: gettext("Go to the oldest"), act: `/puzzles/${oldest.puzzle}${page.query}` },
    { label: gettext("Give it up"), act: giveUp },
  ]);
}

/** @param {Game} game */
async function showOutcome(game) {
  const isSolved = game.status === "won";
  history.replaceState(null, "");
  /** @type {[Answer, Home & {puzzles: {rating: number}}]} */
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
  const streak = answer.first_try.keeps_streak && home.puzzles.streak.current;
  if (answer.puzzle.date && !page.query && !isToday && home.puzzle && !home.puzzle.done) {
    Object.assign(byId("onward"), { textContent: "Today’s puzzle", href: "/puzzles/daily" });
  }
  byId("tomorrow").hidden = !(isToday && isSolved);
  byId("next-at").textContent = formatHour(home.next_at);

  byId("outcome-title").textContent = isSolved ? "Solved" : "The answer";
  byId("outcome-text").textContent = [
    ...describeRating(game, answer.first_try, home.puzzles.rating),
    streak && `${counted(streak, "day")} in a row`,
  ]
    .filter(Boolean)
    .join(" · ");
  outcome.classList.toggle("is-solved", isSolved);
  byId("again").hidden = isSolved;
  byId("to-today").hidden = !isSolved;
  outcome.hidden = false;
  hideMiss();
  offerAnswer(table, answer, isSolved);
  offerToShare(game);
  outcome.focus({ preventScroll: true });
}
