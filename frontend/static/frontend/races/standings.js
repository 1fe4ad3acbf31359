/** The race from the side: live for onlookers and those who have finished, then the podium. */

import { ApiError, get } from "../lib/api.js";
import { createFace } from "../cards/cards.js";
import { createChart } from "../lib/chart.js";
import { byId, create, say } from "../lib/dom.js";
import { formatTime, ordinal } from "../lib/words.js";
import { createName } from "./names.js";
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
  say(byId("standings-news"), news);
  byId("time-left").hidden = hasEnded || race.ends_early_at !== null;
  byId("ending-early").hidden = race.ends_early_at === null;
  byId("best-point").hidden = !race.players.some(endedUnwon);

  // Final results are drawn once, so that a replay's link keeps the focus.
  if (hasResults) return;
  hasResults = hasEnded;
  const ranked = race.players.toSorted(
    (a, b) => (a.place ?? Infinity) - (b.place ?? Infinity) || b.home - a.home || a.moves - b.moves,
  );
  byId("places").replaceChildren(...ranked.map((racer) => createRow(racer, race, cards)));
  if (hasEnded) {
    const steps = PODIUM_CARDS.map((_, index) => ranked.filter(({ place }) => place === index + 1));
    const taken = steps.filter((racers) => racers.length);
    byId("podium").replaceChildren(...taken.map((racers) => createStep(racers, race)));
    byId("podium").hidden = byId("story").hidden = false;
    drawChart(race.code, cards);
  }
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
  const playing = race.players.filter((racer) => racer.status === "playing" && racer !== own);
  const names = namesOf(playing);
  let wait = playing.length ? `Waiting for ${names} to finish.` : "Everyone has finished.";
  if (race.ends_early_at) wait = `No sign of ${names}, so the race will end soon.`;
  if (race.removed) return ["The host removed you, but you can watch", wait];
  if (!own) return ["This race has already started", `You can watch. ${wait}`];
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
  const away = own?.absent ? " You were away, so the race ended without you." : "";
  const news = how + away + (own?.place && own.place > 1 ? ` You came ${ordinal(own.place)}.` : "");
  if (first.length > 1) return [`${namesOf(first)} tie`, news];
  return [name === race.me ? "You win the race" : `${name} wins the race`, news];
}

/** @param {Racer} racer */
function endedUnwon({ status }) {
  return status === "resigned" || status === "expired";
}

/**
 * @param {Racer[]} racers All who share one place.
 * @param {Race} race
 */
function createStep(racers, race) {
  const [{ place, status, home, elapsed_ms }] = racers;
  const rank = place ?? PODIUM_CARDS.length;
  const title = `${racers.length > 1 ? "Joint " : ""}${ordinal(rank)}`;
  const result = status === "won" ? formatTime(elapsed_ms) : `${home} home at best`;
  return create(
    "li",
    { className: `place-${rank}` },
    create("div", { className: "podium-card" }, createFace(PODIUM_CARDS[rank - 1])),
    ...racers.map(({ name }) => create("strong", {}, createName(name, race))),
    create(
      "div",
      { className: "podium-step" },
      create("span", { className: "eyebrow" }, title),
      create("span", { className: "muted" }, result),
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
    detail.append(". ", create("a", link, "Replay"));
  }
  // With no card home there was no best point, and "0 moves, 0:00" would deny the moves made.
  const hasFigures = home > 0 || status === "playing";
  const time = hasFigures && status !== "playing" ? formatTime(elapsed_ms) : "–";
  const figures = [home, hasFigures ? moves : "–", time];
  const row = create(
    "tr",
    {},
    create("td", {}, place ? ordinal(place) : "–"),
    create("th", { scope: "row" }, create("span", {}, name), detail),
    ...figures.map((figure) => create("td", { className: "number" }, `${figure}`)),
  );
  if (name === me) row.setAttribute("aria-current", "true");
  row.style.setProperty("--share", String(home / cards));
  return row;
}
