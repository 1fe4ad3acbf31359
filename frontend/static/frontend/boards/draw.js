/** Draws a daily's leaderboard into the template frontend/boards/board.html. */

import { byId, create } from "../lib/dom.js";
import { VOID, whyUnranked } from "../lib/unranked.js";
import { counted, figure, formatTime, ordinal } from "../lib/words.js";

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
 * @typedef {object} Board
 * @property {number} total
 * @property {Row[]} results
 * @property {(Row & {percentile: number}) | null} me
 * @property {import("../lib/unranked.js").Unlisted | null} unlisted
 * @property {string | null} next
 * @property {{least: number, most: number, count: number}[]} histogram
 * @property {boolean} closed
 * @property {boolean} counting
 * @property {boolean} void
 */

/**
 * @param {Board} board
 * @param {{username: string, clean: boolean}} view
 */
export function draw(board, { username, clean }) {
  drawOwn(board);
  drawRows(board.results, username);
  drawField(board);
  byId("ranking").hidden = !board.results.length;
  byId("no-rows").hidden = board.results.length > 0;
  byId("no-rows").textContent = whyEmpty(board, clean);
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
  const score = me.won ? "Won" : `Best point: ${me.home} home`;
  const moves = counted(me.moves, "move");
  byId("own-place").textContent = figure(me.rank);
  byId("own-total").textContent = `of ${figure(total)}`;
  byId("own-percentile").textContent = ordinal(Math.max(1, Math.floor(me.percentile)));
  byId("own-score").textContent = me.home
    ? `${score} · ${moves} · ${formatTime(me.elapsed_ms)}`
    : "No card home";
}

/**
 * @param {Row[]} rows
 * @param {string} username
 */
function drawRows(rows, username) {
  const body = byId("rows");
  const links = () => [...body.querySelectorAll("a")];
  const focused = links().find((link) => link === document.activeElement);
  body.replaceChildren(...rows.map((row) => createRow(row, row.username === username)));
  links()
    .find((link) => link.href === focused?.href)
    ?.focus({ preventScroll: true });
}

/**
 * @param {Row} row
 * @param {boolean} isMine
 */
function createRow({ rank, username, won, home, moves, undos, elapsed_ms, game, medal }, isMine) {
  const place = create("span", {}, figure(rank));
  if (medal) place.dataset.medal = medal;
  const time = formatTime(elapsed_ms);
  const replay = { href: `/games/${game}/replay`, ariaLabel: `${time}: watch ${username}’s game` };
  const score = won ? create("span", { className: "badge success" }, "Won") : String(home);
  return create(
    "tr",
    { ariaCurrent: isMine ? "true" : null },
    create("td", { className: "rank" }, place),
    create("th", { scope: "row" }, create("a", { href: `/players/${username}` }, username)),
    create("td", { className: "number" }, score),
    create("td", { className: "number" }, figure(moves)),
    create("td", { className: "number wide-only" }, figure(undos)),
    create("td", { className: "number" }, game ? create("a", replay, time) : time),
  );
}

/** @param {Board} board */
function drawField({ histogram, total, me }) {
  byId("field").hidden = !total;
  if (!total) return;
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
