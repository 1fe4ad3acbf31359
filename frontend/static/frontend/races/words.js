/** How a race's players are spoken of. */

import { listed } from "../lib/words.js";

/** @import { Race, Racer } from "./types.js" */

const MOST_NAMED = 3;

/**
 * Names for a sentence or, when they are many, how many.
 * @param {string[]} names
 */
export function someOf(names) {
  return names.length > MOST_NAMED ? `${names.length} players` : listed(names);
}

/** @param {Racer[]} racers */
export function namesOf(racers) {
  return someOf(racers.map(({ name }) => name));
}

/** @param {Racer} racer */
export function stateOf({ status, connected, absent }) {
  if (status === "playing") return connected ? "Playing" : "Away";
  if (absent) return "Dropped out";
  return { waiting: "Waiting", won: "Won", resigned: "Gave up", expired: "Out of time" }[status];
}

/** @param {Race} race */
export function ownRacer({ players, me }) {
  return players.find(({ name }) => name === me);
}
