/** Draws a daily's leaderboard into the template frontend/boards/board.html. */

import { createCompareLink } from "../lib/compare-link.js";
import { byId, create } from "../lib/dom.js";
import { gettext, interpolate } from "../lib/gettext.js";
import { VOID, whyUnranked } from "../lib/unranked.js";
import { figure, formatTime, ordinal } from "../lib/words.js";

/**
 * @typedef {object} Row
 * @property {number} rank
 * @property {string} username
 * @property {boolean} won
 * @property {number} home
 * @property {number} moves
 * @property {number} undos
 * @property {number} elapsed_ms
 * @property {string | null} game
 * @property {"gold" | "silver" | "bronze" | null} medal
 *
 * @typedef {{name: string, home: number, moves: number}} Bot
 *
 * @typedef {object} Board
 * @property {number} total
 * @property {Row[]} results
 * @property {(Row & {percentile: number}) | null} me
 * @property {import("../lib/unranked.js").Unlisted | null} unlisted
 * @property {string | null} next
 * @property {{least: number, most: number, count: number}[]} histogram
 * @property {Bot[]} bots
 * @property {boolean} small
 * @property {boolean} closed
 * @property {boolean} counting
 * @property {boolean} void
 */

/** @typedef {{username: string, ownGame?: string, clean: boolean, isAtTop: boolean}} View */

/**
 * @param {Board} board
 * @param {View} view
 */
export function draw(board, view) {
  drawOwn(board);
  drawRows(board, view);
  drawField(board);
  byId("no-rows").hidden = board.results.length > 0;
  byId("no-rows").textContent = whyEmpty(board, view.clean);
}

/**
 * @param {Board} board
 * @param {boolean} clean
 */
function whyEmpty(board, clean) {
  if (board.void) return VOID;
  if (board.total) return "There are no more results.";
  if (clean) return "There is no result without an undo.";
  return board.closed ? "Nobody was ranked on this day." : "Nobody has finished yet.";
}

/** @param {Board} board */
function drawOwn(board) {
  const { me, total, unlisted } = board;
  byId("own-rank").hidden = !me;
  byId("own-notice").hidden = !unlisted;
  byId("own-absent").hidden = Boolean(me || unlisted);
  byId("own-notice").replaceChildren(...whyUnranked(board));
  if (!me) return;
  const place = { rank: ordinal(me.rank), total: figure(total) };
  const share = gettext("You did at least as well as %(share)s%% of players.");
  byId("own-place").textContent = interpolate(gettext("You are %(rank)s of %(total)s."), place);
  byId("own-share").textContent = board.small
    ? ""
    : interpolate(share, { share: Math.max(1, Math.floor(me.percentile)) });
  byId("to-me").hidden = board.small;
}

/**
 * @param {Board} board
 * @param {View} view
 */
function drawRows({ results, bots, next, histogram }, { username, ownGame, isAtTop }) {
  const body = byId("rows");
  const links = () => [...body.querySelectorAll("a")];
  const focused = links().find((link) => link === document.activeElement);
  const rows = results.map((row) => createRow(row, row.username === username, ownGame));
  body.replaceChildren(...rows);
  for (const bot of bots) {
    const behind = results.findIndex(({ home, moves }) => (bot.home - home || moves - bot.moves) > 0);
    // One that comes before or after this page's rows belongs to another page.
    if (behind === 0 ? !isAtTop : behind < 0 && next) continue;
    const isWon = bot.home === histogram[histogram.length - 1].most;
    body.insertBefore(createBotRow(bot, isWon), rows[behind] ?? null);
  }
  byId("ranking").hidden = !body.childElementCount;
  byId("about-bots").hidden = body.childElementCount === rows.length;
  links()
    .find((link) => link.href === focused?.href)
    ?.focus({ preventScroll: true });
}

/**
 * @param {Bot} bot
 * @param {boolean} isWon
 */
function createBotRow({ name, home, moves }, isWon) {
  return create(
    "tr",
    { className: "pace-setter" },
    create("td", { className: "rank" }, "–"),
    create("th", { scope: "row" }, name),
    create("td", { className: "number" }, isWon ? "Won" : String(home)),
    create("td", { className: "number" }, figure(moves)),
    create("td", { className: "number wide-only" }, "–"),
    create("td", { className: "number" }, "–"),
  );
}

/**
 * @param {Row} row
 * @param {boolean} isMine
 * @param {string} [ownGame] The reader's own, once the daily has closed.
 */
function createRow(row, isMine, ownGame) {
  const { rank, username, won, home, moves, undos, elapsed_ms, game, medal } = row;
  const name = [create("a", { href: `/players/${username}` }, username)];
  if (ownGame && game && !isMine) {
    const label = interpolate(gettext("Compare your game with %(name)s’s"), { name: username });
    name.push(createCompareLink(ownGame, game, label));
  }
  const place = create("span", {}, figure(rank));
  if (medal) place.dataset.medal = medal;
  const time = formatTime(elapsed_ms);
  const replay = { href: `/games/${game}/replay`, ariaLabel: `${time}: watch ${username}’s game` };
  const score = won ? create("span", { className: "badge success" }, "Won") : String(home);
  return create(
    "tr",
    { ariaCurrent: isMine ? "true" : null },
    create("td", { className: "rank" }, place),
    create("th", { scope: "row" }, ...name),
    create("td", { className: "number" }, score),
    create("td", { className: "number" }, figure(moves)),
    create("td", { className: "number wide-only" }, figure(undos)),
    create("td", { className: "number" }, game ? create("a", replay, time) : time),
  );
}

/** @param {Board} board */
function drawField({ histogram, total, me, small }) {
  byId("field").hidden = small;
  if (small) return;
  const winners = histogram[histogram.length - 1].count;
  byId("field-summary").textContent = `${figure(winners)} of ${figure(total)} won. By cards home:`;
  const tallest = Math.max(...histogram.map(({ count }) => count));
  const bars = histogram.map(({ least, most, count }, index) => {
    const isMine = me !== null && least <= me.home && me.home <= most;
    const isWon = least === most;
    const title = `${isWon ? "Won" : `${least} to ${most} home`}: ${figure(count)}`;
    const words = create(
      "span",
      { className: "visually-hidden" },
      title,
      isMine ? ", with you" : "",
    );
    const bar = create("li", { title }, words);
    bar.classList.toggle("mine", isMine);
    bar.classList.toggle("some", count > 0);
    const hasRoom = index % 3 === 0 && index < histogram.length - 2; // "Won" crowds its neighbour
    bar.dataset.label = isWon ? "Won" : hasRoom ? String(least) : "";
    bar.style.setProperty("--share", String(count / tallest));
    return bar;
  });
  byId("histogram").replaceChildren(...bars);
}
