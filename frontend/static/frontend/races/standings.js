/** The race from the side: live for onlookers and those who have finished, then the podium. */

import { ApiError, get, post } from "../lib/api.js";
import { createFace } from "../cards/cards.js";
import { createChart } from "../lib/chart.js";
import { byId, create, say } from "../lib/dom.js";
import { attempt } from "../lib/attempt.js";
import { formatTime, ordinal } from "../lib/words.js";
import { namesOf, ownRacer, stateOf } from "./words.js";

/** @import { Race, Racer } from "./types.js" */

const PODIUM_CARDS = ["AS", "2H", "3C"];
const RETRY_MS = 3000;

let hasResults = false;

/**
 * @param {Race} race
 * @param {number} cards How many there are to get home.
 */
export function showStandings(race, cards) {
  const hasEnded = race.status === "ended";
  const [verdict, news] = hasEnded ? finalWords(race, cards) : liveWords(race);
  say(byId("verdict"), verdict);
  say(
    byId("standings-news"),
    race.rematch && race.me ? `${news} A rematch is waiting for you.` : news,
  );
  byId("time-left").hidden = hasEnded;
  byId("rematch").hidden = !hasEnded || race.me === null;
  byId("rematch").textContent = race.rematch ? "Join the rematch" : "Rematch";
  byId("rematch").onclick = () => attempt(byId("standings-actions"), () => rematch(race.code));

  // Final results are drawn once, so that a replay's link keeps the focus.
  if (hasResults) return;
  hasResults = hasEnded;
  const ranked = race.players.toSorted(
    (a, b) => (a.place ?? Infinity) - (b.place ?? Infinity) || b.home - a.home || a.moves - b.moves,
  );
  byId("places").replaceChildren(...ranked.map((racer) => createRow(racer, race, cards)));
  if (hasEnded) {
    byId("podium").replaceChildren(...ranked.slice(0, PODIUM_CARDS.length).map(createStep));
    byId("podium").hidden = byId("story").hidden = false;
    drawChart(race.code, cards);
  }
}

/** @param {string} code */
async function rematch(code) {
  const next = await post(`/races/${code}/rematch`);
  location.assign(`/races/${next.code}`);
}

/**
 * @param {string} code
 * @param {number} cards
 */
async function drawChart(code, cards) {
  try {
    const { players } = await get(`/races/${code}/chart`);
    byId("chart").replaceChildren(createChart(players, cards));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    byId("chart").textContent = error.message;
    setTimeout(() => drawChart(code, cards), RETRY_MS);
  }
}

/** @param {Race} race */
function liveWords(race) {
  const own = ownRacer(race);
  if (!own) return ["This race has already started", "It is too late to join, but you can watch."];
  const playing = race.players.filter((racer) => racer.status === "playing" && racer !== own);
  const wait = playing.length
    ? `Waiting for ${namesOf(playing)} to finish.`
    : "Everyone has finished.";
  return [own.place ? `You won, and came ${ordinal(own.place)}` : "Your game is over", wait];
}

/**
 * @param {Race} race
 * @param {number} cards
 */
function finalWords(race, cards) {
  const own = ownRacer(race);
  const first = race.players.filter(({ place }) => place === 1);
  const [{ name, status, home, elapsed_ms }] = first;
  const how =
    status === "won"
      ? `All ${cards} cards home in ${formatTime(elapsed_ms)}.`
      : `Nobody got every card home, and the most was ${home}.`;
  const news = own?.place && own.place > 1 ? `${how} You came ${ordinal(own.place)}.` : how;
  if (first.length > 1) return [`${namesOf(first)} tie`, news];
  return [name === race.me ? "You win the race" : `${name} wins the race`, news];
}

/** @param {Racer} racer */
function createStep({ name, place, status, home, elapsed_ms }) {
  const rank = place ?? PODIUM_CARDS.length;
  return create(
    "li",
    { className: `place-${rank}` },
    create("div", { className: "podium-card" }, createFace(PODIUM_CARDS[rank - 1])),
    create(
      "div",
      { className: "podium-step" },
      create("span", { className: "eyebrow" }, ordinal(rank)),
      create("strong", { title: name }, name),
      create(
        "span",
        { className: "muted" },
        status === "won" ? formatTime(elapsed_ms) : `${home} home`,
      ),
    ),
  );
}

/**
 * @param {Racer} racer
 * @param {Race} race
 * @param {number} cards
 */
function createRow(racer, { me }, cards) {
  const { name, place, home, moves, elapsed_ms, status, game } = racer;
  const detail = create("span", { className: "small muted" }, stateOf(racer));
  if (game) {
    const link = { href: `/games/${game}/replay`, ariaLabel: `Replay of ${name}’s game` };
    const state = create("span", { className: "wide-only" }, `${stateOf(racer)} · `);
    detail.replaceChildren(state, create("a", link, "Replay"));
  }
  const figures = [home, moves, status === "playing" ? "–" : formatTime(elapsed_ms)];
  const row = create(
    "tr",
    {},
    create("td", {}, place ? ordinal(place) : "–"),
    create("th", { scope: "row" }, create("span", { title: name }, name), detail),
    ...figures.map((figure) => create("td", { className: "number" }, `${figure}`)),
  );
  if (name === me) row.ariaCurrent = "true";
  row.style.setProperty("--share", String(home / cards));
  return row;
}
