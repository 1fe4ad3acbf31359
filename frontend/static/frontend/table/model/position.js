/** Where the cards lie, as a value. Nothing here knows whether a move is allowed. */

/** @import { Position } from "./types.js" */

/**
 * @typedef {string | null} Card A code such as "7H"; null while face down or not yet known.
 * @typedef {Record<string, Card[]>} Board Each place's cards, from bottom to top.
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

/** @type {Board} */
export const UNDEALT = {
  ...Object.fromEntries(PLACES.map((place) => [place, []])),
  [STOCK]: faceDown(ALL_CARDS),
};

/**
 * @param {Position} position
 * @returns {Board}
 */
export function boardOf({ tableau, foundations, stock, waste }) {
  /** @type {Board} */
  const board = { [STOCK]: faceDown(stock), [WASTE]: waste };
  tableau.forEach(({ down, up }, index) => (board[PILES[index]] = [...faceDown(down), ...up]));
  foundations.forEach((top, index) => {
    const ranks = top ? RANKS.slice(0, RANKS.indexOf(top[0]) + 1) : "";
    board[FOUNDATIONS[index]] = [...ranks].map((rank) => rank + suitOf(FOUNDATIONS[index]));
  });
  return board;
}

/**
 * @param {Board} board
 * @param {string} place
 * @returns {Grip} By default, of the top card. An empty place gives index -1.
 */
export function gripAt(board, place, index = board[place].length - 1) {
  return { place, index, card: board[place][index] ?? null };
}

/**
 * Whether the card is still where the player took hold of it. One that had yet to show its face
 * is known by being on top.
 * @param {Board} board
 * @param {Grip} grip
 */
export function holds(board, { place, index, card }) {
  return card ? board[place][index] === card : index >= 0 && index === board[place].length - 1;
}

/**
 * @param {Board} board
 * @param {Grip} grip
 * @param {string} target
 */
export function formatMove(board, { place, index }, target) {
  const size = board[place].length - index;
  return `${place}-${target}${size > 1 ? `x${size}` : ""}`;
}

/**
 * @param {Board} board
 * @param {string} move Such as "t3-t7x4".
 * @returns {{grip: Grip, target: string}}
 */
export function parseMove(board, move) {
  if (move === DRAW) return { grip: gripAt(board, STOCK), target: WASTE };
  const [source, target, size = 1] = move.split(/[-x]/);
  return { grip: gripAt(board, source, board[source].length - Number(size)), target };
}

/**
 * The board after a move. Any card that it brings to light is still unknown.
 * @param {Board} board
 * @param {string} move
 * @param {boolean} dealsRows
 * @returns {Board}
 */
export function applyMove(board, move, dealsRows) {
  if (move === DRAW && dealsRows) {
    const row = PILES.slice(0, board[STOCK].length).map((pile) => [pile, [...board[pile], null]]);
    return { ...board, ...Object.fromEntries(row), [STOCK]: board[STOCK].slice(row.length) };
  }
  const { grip, target } = parseMove(board, move);
  const cards = board[grip.place];
  return {
    ...board,
    [grip.place]: cards.slice(0, grip.index),
    [target]: [...board[target], ...cards.slice(grip.index)],
  };
}
