/** Where the cards lie, as a value. Nothing here knows whether a move is allowed. */

/** @import { TableView } from "./types.js" */

/**
 * @typedef {string | null} Card A code such as "7H"; null while face down or not yet known.
 * @typedef {Record<string, Card[]>} Position Each place's cards, from bottom to top.
 * @typedef {{place: string, index: number, card: Card}} Grip A card, with any that lie on it.
 */

export const STOCK = "stock";
export const WASTE = "w";
export const PILES = Array.from({ length: 10 }, (_, index) => `t${index}`);
export const FOUNDATIONS = Array.from({ length: 8 }, (_, index) => `f${index}`);
export const PLACES = [...FOUNDATIONS, WASTE, STOCK, ...PILES];
export const DRAW = "d";
export const RANKS = "A23456789TJQK";
export const ALL_CARDS = 104;

/** @param {string} place */
export const isPile = (place) => PILES.includes(place);
/** @param {string} place */
export const isFoundation = (place) => FOUNDATIONS.includes(place);
/** @param {string} foundation */
export const suitOf = (foundation) => "CCDDHHSS"[FOUNDATIONS.indexOf(foundation)];
/** @param {number} count */
const faceDown = (count) => Array(count).fill(null);

/** @type {Position} */
export const UNDEALT = {
  ...Object.fromEntries(PLACES.map((place) => [place, []])),
  [STOCK]: faceDown(ALL_CARDS),
};

/**
 * @param {TableView} table
 * @returns {Position}
 */
export function positionOf({ tableau, foundations, stock, waste }) {
  /** @type {Position} */
  const position = { [STOCK]: faceDown(stock), [WASTE]: waste };
  tableau.forEach(({ down, up }, index) => (position[PILES[index]] = [...faceDown(down), ...up]));
  foundations.forEach((top, index) => {
    const ranks = top ? RANKS.slice(0, RANKS.indexOf(top[0]) + 1) : "";
    position[FOUNDATIONS[index]] = [...ranks].map((rank) => rank + suitOf(FOUNDATIONS[index]));
  });
  return position;
}

/**
 * @param {Position} position
 * @param {string} place
 * @returns {Grip} By default, of the top card. An empty place gives index -1.
 */
export function gripAt(position, place, index = position[place].length - 1) {
  return { place, index, card: position[place][index] ?? null };
}

/**
 * Whether the card is still where the player took hold of it. One that had yet to show its face
 * is known by being on top.
 * @param {Position} position
 * @param {Grip} grip
 */
export function holds(position, { place, index, card }) {
  return card
    ? position[place][index] === card
    : index >= 0 && index === position[place].length - 1;
}

/**
 * @param {Position} position
 * @param {Grip} grip
 * @param {string} target
 */
export function formatMove(position, { place, index }, target) {
  const size = position[place].length - index;
  return `${place}-${target}${size > 1 ? `x${size}` : ""}`;
}

/**
 * @param {Position} position
 * @param {string} move Such as "t3-t7x4".
 * @returns {{grip: Grip, target: string}}
 */
export function parseMove(position, move) {
  if (move === DRAW) return { grip: gripAt(position, STOCK), target: WASTE };
  const [source, target, size = 1] = move.split(/[-x]/);
  return { grip: gripAt(position, source, position[source].length - Number(size)), target };
}

/**
 * The position after a move. Any card that it brings to light is still unknown.
 * @param {Position} position
 * @param {string} move
 * @param {boolean} dealsRows
 * @returns {Position}
 */
export function applyMove(position, move, dealsRows) {
  if (move === DRAW && dealsRows) {
    const row = PILES.slice(0, position[STOCK].length).map((pile) => [
      pile,
      [...position[pile], null],
    ]);
    return { ...position, ...Object.fromEntries(row), [STOCK]: position[STOCK].slice(row.length) };
  }
  const { grip, target } = parseMove(position, move);
  const cards = position[grip.place];
  return {
    ...position,
    [grip.place]: cards.slice(0, grip.index),
    [target]: [...position[target], ...cards.slice(grip.index)],
  };
}
