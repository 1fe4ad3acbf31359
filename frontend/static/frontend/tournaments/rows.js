/** Draws a page of a tournament's table. */

import { createCompareLink } from "../lib/compare-link.js";
import { byId, create, say } from "../lib/dom.js";
import { gettext, interpolate, ngettext } from "../lib/gettext.js";
import { figure } from "../lib/words.js";

/** @import { Entrant, OwnEntry, Round, TablePage } from "./types.js" */

let drawn = "";

/**
 * @param {TablePage} page
 * @param {OwnEntry | null} own
 */
export function drawTable({ players, total, next, deals }, own) {
  const count = ngettext("%(count)s player", "%(count)s players", total);
  say(byId("total"), total ? interpolate(count, { count: figure(total) }) : "");
  byId("nobody").hidden = total > 0;
  byId("ranking").hidden = players.length === 0;
  byId("lower").hidden = next === null;
  // Unchanged rows are left alone, so that a link keeps the focus.
  if (drawn === (drawn = JSON.stringify(players))) return;
  const shared = deals === "same" && own ? own.rounds : [];
  const rows = players.map((each) => createRow(each, each.name === own?.name, shared));
  byId("rows").replaceChildren(...rows);
}

/** @param {number} score */
export const formatScore = (score) => score.toFixed(Number.isInteger(score) ? 0 : 2);

/**
 * @param {Entrant} entrant
 * @param {boolean} isOwn
 * @param {Round[]} shared The reader's rounds at deals that everyone had.
 */
function createRow({ name, rank, score, rounds }, isOwn, shared) {
  const comparison = isOwn ? "" : offerToCompare(name, rounds, shared);
  const results = rounds.map((round) => createResult(round, name));
  return create(
    "tr",
    { ariaCurrent: isOwn ? "true" : null },
    create("td", { className: "rank" }, rounds.length ? figure(rank) : "–"),
    create("th", { scope: "row" }, create("bdi", {}, name), comparison),
    create("td", { className: "number" }, create("div", { className: "round-results" }, ...results)),
    create("td", { className: "number" }, create("strong", {}, formatScore(score))),
  );
}

/**
 * Of the round in which they outscored the reader by the most, which has the most to teach.
 * @param {string} name
 * @param {Round[]} rounds
 * @param {Round[]} shared
 */
function offerToCompare(name, rounds, shared) {
  const pairs = rounds.flatMap(({ number, game, score }) => {
    const own = shared.find((each) => each.number === number);
    return game && own?.game ? [{ number, game, own: own.game, lead: score - own.score }] : [];
  });
  const [chosen] = pairs.sort((a, b) => b.lead - a.lead);
  if (!chosen) return "";
  const label = gettext("Compare your round %(number)s with %(name)s’s");
  const { own, game, number } = chosen;
  return createCompareLink(own, game, interpolate(label, { number, name }));
}

/**
 * @param {Round} round
 * @param {string} name
 */
function createResult({ number, home, game }, name) {
  if (!game) return create("span", {}, `${home}`);
  const label = gettext("%(home)s home: replay round %(number)s of %(name)s");
  const ariaLabel = interpolate(label, { home, number, name });
  return create("a", { href: `/games/${game}/replay`, ariaLabel }, `${home}`);
}
