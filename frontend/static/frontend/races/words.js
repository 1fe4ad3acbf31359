/** How a race's players are spoken of. */

import { listed } from "../lib/words.js";

/** @import { Race, Racer } from "./types.js" */

const MOST_NAMED = 3;

/**
 * Names for a sentence or, when they are many, how many.
 * @param {string[]} names
 */
export function someOf(names) {
  return names.length > MOST_NAMED ? `${names.length} players` : listed(names.map(keptApart));
}

/**
 * Does in plain text what `<bdi dir="ltr">` does. Two names in a row that are written from right to
 * left would otherwise change places, and take the commas and numbers between them along.
 * @param {string} name
 */
function keptApart(name) {
  return /^[ -~]*$/.test(name) ? name : `\u2066${name}\u2069`;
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
