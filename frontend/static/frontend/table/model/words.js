/** Cards, moves and games in a player's words, for the eye and for a screen reader. */

import { DRAW, FOUNDATIONS, PILES, RANKS, STOCK, WASTE } from "./position.js";
import { isFoundation, isPile, parseMove, suitOf } from "./position.js";

/** @import { Position, Card, Grip } from "./position.js" */
/** @import { Summary } from "./types.js" */

const RANK_NAMES = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split(" ");
/** @type {Record<string, string>} */
const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const MOST_NAMED = 4;
const LIST = new Intl.ListFormat("en-GB");
const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });

/** @param {string} text */
export const capitalise = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en-GB")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {Card | undefined} card */
export function cardName(card) {
  if (!card) return "face-down card";
  return `${RANK_NAMES[RANKS.indexOf(card[0])]} of ${SUIT_NAMES[card[1]]}`;
}

/** @param {string} place */
export function placeName(place) {
  if (isPile(place)) return `pile ${PILES.indexOf(place) + 1}`;
  if (!isFoundation(place)) return place === WASTE ? "the waste" : "the stock";
  const which = FOUNDATIONS.indexOf(place) % 2 ? "second" : "first";
  return `the ${which} foundation of ${SUIT_NAMES[suitOf(place)]}`;
}

/** @param {string[]} places */
export const placeNames = (places) => LIST.format(places.map(placeName));

/**
 * @param {Summary} game
 * @param {(string | null | false)[]} details
 */
export function dealName({ mode, date, seed }, ...details) {
  const kind = {
    random: "Random deal",
    winnable: "Winnable",
    numbered: `Deal ${seed}`,
    daily: "Daily",
    again: "Played again",
    race: "Race",
  }[mode];
  return [kind, ...details, date && DAY.format(new Date(date))].filter(Boolean).join(" · ");
}

/**
 * What lies in a place, from the top down.
 * @param {Position} position
 * @param {string} place
 */
export function describePlace(position, place) {
  const cards = position[place];
  const name = capitalise(placeName(place).replace("the ", ""));
  if (!cards.length) return `${name}: empty`;
  if (place === STOCK) return `${name}: ${counted(cards.length, "card")}`;
  if (isFoundation(place)) return `${name}: ${cardName(cards.at(-1))}`;
  const faces = cards.filter(Boolean).reverse();
  const named = isPile(place) ? faces : faces.slice(0, MOST_NAMED);
  const rest = cards.length - named.length;
  const beneath = rest ? [`${rest} ${isPile(place) ? "face down" : "more"}`] : [];
  return `${name}: ${[...named.map(cardName), ...beneath].join(", on ")}`;
}

/**
 * @param {Position} position
 * @param {Grip} grip
 */
export function describeGrip(position, { place, index }) {
  const above = position[place].length - 1 - index;
  const card = `the ${cardName(position[place][index])}`;
  return above ? `${card} with ${counted(above, "card")} on it` : card;
}

/**
 * Such as "the 7 of hearts from pile 3 to pile 5".
 * @param {Position} position Before the move.
 * @param {string} move
 */
export function describeMove(position, move) {
  if (move === DRAW) return "a draw from the stock";
  const { grip, target } = parseMove(position, move);
  const [from, to] = [grip.place, target].map((place) => {
    return isFoundation(place) ? "its foundation" : placeName(place);
  });
  return `${describeGrip(position, grip)} from ${from} to ${to}`;
}

/**
 * @param {Position} position
 * @param {Grip} grip A card that no legal move lifts.
 */
export function explainNoMove(position, { place, index }) {
  const [card, cover] = position[place].slice(index);
  if (cover === undefined) return `The ${cardName(card)} has nowhere to go.`;
  return `The ${cardName(card)} cannot move with the ${cardName(cover)} on it.`;
}

/**
 * All that one step did: the move, the cards sent home after it, and the cards turned up.
 * @param {string} type
 * @param {string[]} moves
 * @param {Position} before
 * @param {Position} after
 */
export function narrate(type, [move], before, after) {
  if (type === "undo") return `Undid ${describeMove(after, move)}.`;
  const sentences = [];
  let unsaid = before;
  if (type === "move" && move === DRAW) {
    sentences.push(narrateDraw(before, after), `${after[STOCK].length} left in the stock`);
  } else if (type === "move") {
    const { grip, target } = parseMove(before, move);
    sentences.push(`Moved ${describeMove(before, move)}`);
    unsaid = { ...before, [target]: [...before[target], grip.card] };
  }

  const home = FOUNDATIONS.flatMap((place) => after[place].slice(unsaid[place].length));
  if (home.length > MOST_NAMED) sentences.push(`${home.length} cards went home`);
  else if (home.length) sentences.push(`The ${LIST.format(home.map(cardName))} went home`);

  for (const pile of PILES) {
    const lowest = after[pile].findIndex(Boolean);
    if (before[pile][lowest] === null) {
      sentences.push(`Turned up the ${cardName(after[pile][lowest])} in ${placeName(pile)}`);
    }
  }
  return `${sentences.join(". ")}.`;
}

/**
 * @param {Position} before
 * @param {Position} after
 */
function narrateDraw(before, after) {
  const dealt = before[STOCK].length - after[STOCK].length;
  if (dealt > 1) {
    const tops = PILES.map((pile) =>
      after[pile].length ? cardName(after[pile].at(-1)) : "nothing",
    );
    return `Dealt a row. The piles now show ${LIST.format(tops)}`;
  }
  const drawn = after[WASTE][before[WASTE].length];
  return drawn ? `Drew the ${cardName(drawn)}` : "Drew a card";
}
