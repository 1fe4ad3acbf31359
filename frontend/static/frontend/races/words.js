/** How a race's players are spoken of. */

import { listed } from "../lib/words.js";

/** @import { Race, Racer } from "./types.js" */

/** @param {Racer[]} racers */
export function namesOf(racers) {
  return listed(racers.map(({ name }) => name));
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
