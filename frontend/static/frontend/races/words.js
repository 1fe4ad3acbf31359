/** How a race's players are spoken of. */

/** @import { Race, Racer } from "./types.js" */

/** @param {number} place At most 8. */
export function ordinal(place) {
  return place + (["st", "nd", "rd"][place - 1] ?? "th");
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {Racer[]} racers */
export function namesOf(racers) {
  return new Intl.ListFormat("en-GB").format(racers.map(({ name }) => name));
}

/** @param {Racer} racer */
export function stateOf({ status, connected }) {
  if (status === "playing") return connected ? "Playing" : "Disconnected";
  return { waiting: "Waiting", won: "Won", resigned: "Gave up", expired: "Out of time" }[status];
}

/** @param {Race} race */
export function ownRacer({ players, me }) {
  return players.find(({ name }) => name === me);
}

/**
 * Leaves the same words alone, or a screen reader would say them again.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
