/** What an attempt at a daily earned, and what is left to play today. */

import { get } from "../../lib/api.js";
import { byId, create } from "../../lib/dom.js";
import { whyUnranked } from "../../lib/unranked.js";
import { figure, formatHour } from "../../lib/words.js";

/** @import { Game } from "../model/types.js" */

/**
 * @typedef {{current: number}} Streak
 * @typedef {{variant: string, ready: boolean, void: boolean}} Daily
 *
 * @typedef {object} Home What these pages need of `GET /home`.
 * @property {string} next_at
 * @property {(Daily & {attempt: {status: string} | null})[]} dailies
 * @property {{id: number, done: boolean} | null} puzzle
 * @property {{played: Streak, won: Streak}} streaks
 * @property {{streak: Streak}} puzzles
 *
 * @typedef {{least: number, most: number, count: number}} Band
 */

export function clearEarnings() {
  for (const id of ["result-earned", "result-today", "result-next"]) byId(id).hidden = true;
  byId("result-new-deal").className = "button primary";
  byId("share").after(byId("result-new-deal"));
}

/**
 * From the board, since staff may have ruled on the game or its daily since it ended.
 * @param {Game} game A finished attempt at a daily.
 * @param {() => boolean} isWanted
 * @returns {Promise<(Node | string)[]>} How it stands in the field, or why it does not.
 */
export async function showEarnings({ id, variant, date }, isWanted) {
  const [board, { points, week }, home] = await Promise.all([
    get(`/dailies/${variant}/${date}/leaderboard`),
    get(`/games/${id}/earnings`),
    get("/home"),
  ]);
  if (!isWanted()) return [];
  const { me, total } = board;
  fill("rank", me ? figure(me.rank) : "–", me && `of ${figure(total)}`);
  fill("points", `+${points}`, week && `${figure(week.points)} this week`);
  const days = home.streaks.played.current;
  fill("streak", figure(days), days === 1 ? "day" : "days");
  byId("result-earned").hidden = false;
  showWhatIsLeft(home);
  return me ? [describeField(board)] : whyUnranked(board);
}

/**
 * @param {string} part
 * @param {string} value
 * @param {string | null} note
 */
function fill(part, value, note) {
  byId(`result-${part}`).replaceChildren(value, " ", create("small", {}, note ?? ""));
}

/** @param {{total: number, histogram: Band[]}} board */
function describeField({ total, histogram }) {
  if (total === 1) return "You are the first to finish.";
  const wins = histogram[histogram.length - 1];
  let passed = 0;
  const middle = histogram.find(({ count }) => (passed += count) >= total / 2) ?? wins;
  const winners = `${wins.count ? figure(wins.count) : "None"} of ${figure(total)} won.`;
  if (middle === wins) return winners;
  return `${winners} The middle of the field got ${middle.least} to ${middle.most} cards home.`;
}

/** @param {Home} home */
function showWhatIsLeft({ dailies, puzzle, next_at }) {
  const open = dailies.filter(({ ready, attempt, ...daily }) => {
    return ready && !daily.void && (attempt?.status ?? "playing") === "playing";
  });
  const hasPuzzle = !!puzzle && !puzzle.done;
  const left = [
    hasPuzzle && "the puzzle",
    open.length && `${open.length} ${open.length === 1 ? "daily" : "dailies"}`,
  ].filter(Boolean);
  const tomorrow = `New ones open at ${formatHour(next_at)}.`;
  byId("result-left").textContent = left.length
    ? `Left to play today: ${left.join(" and ")}. ${tomorrow}`
    : `That is everything for today. ${tomorrow} See you then.`;

  const [label, href] = hasPuzzle ? ["Today’s puzzle", "/puzzles/daily"] : ["Today’s list", "/"];
  Object.assign(byId("result-next"), { textContent: label, href, hidden: false });
  byId("result-today").hidden = false;
  byId("result-new-deal").className = "button quiet";
  byId("result-more").append(byId("result-new-deal"));
}
