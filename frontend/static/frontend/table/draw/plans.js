/** Where the piles, foundations, waste and stock lie, on three shapes of screen. */

import { FOUNDATIONS } from "../model/position.js";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number}} Spot Where one card lies.
 * @typedef {Spot & {height: number}} Box
 *
 * @typedef {object} Plan
 * @property {Box & {pitch: number, step: number}} piles The first pile's room; `step` is the
 *   share of a face-up card that shows while there is room to spare.
 * @property {Spot[]} foundations
 * @property {Spot} stock
 * @property {Spot} waste Its top card.
 * @property {{axis: "x" | "y", length: number}} trail Room for the older cards of the waste.
 */

export const ASPECT = 7 / 5;

/**
 * @param {number} width
 * @param {number} height
 * @param {number} depth What the tallest pile needs, in card heights. Cards shrink to give it that.
 * @param {boolean} leftHanded
 */
export function planTable(width, height, depth, leftHanded) {
  const isLow = height < 420 && width > 1.5 * height;
  const plan = (height > width ? upright : isLow ? low : classic)(width, height, depth);
  return leftHanded ? mirror(plan, width) : plan;
}

/**
 * A desk: foundations, waste and stock in a row above the piles.
 * @param {number} width
 * @param {number} height
 * @param {number} depth
 * @returns {Plan}
 */
function classic(width, height, depth) {
  const margin = Math.min(20, width / 60);
  const [across, down] = [width - 2 * margin, height - 1.5 * margin];
  const card = Math.min(across / 12.3, down / (ASPECT * (1.2 + Math.max(depth, 3.5))), 150);
  const span = Math.min(across, 13.2 * card);
  const [x, y] = [(width - span) / 2, margin / 2];
  const drop = 1.2 * ASPECT * card;
  /** @param {number} offset In card widths. */
  const slot = (offset) => ({ x: x + offset * card, y, width: card });
  return {
    piles: {
      x,
      y: y + drop,
      width: card,
      height: down - drop,
      pitch: (span - card) / 9,
      step: 0.26,
    },
    foundations: FOUNDATIONS.map((_, index) => slot(1.05 * index + 0.09 * Math.floor(index / 2))),
    stock: slot(span / card - 1),
    waste: slot(span / card - 2.17),
    trail: { axis: "x", length: span - 11.15 * card },
  };
}

/**
 * A phone or tablet held upright: foundations above, and a larger stock and waste by the thumb.
 * @type {typeof classic}
 */
function upright(width, height, depth) {
  const margin = Math.max(3, (width - 300) / 36);
  const across = width - 2 * margin;
  const home = Math.min(across / 8.7, height / 11);
  const dock = Math.max(home, Math.min(62, height / 9));
  const top = 6 + 1.2 * ASPECT * home;
  const dockY = height - ASPECT * dock - 10;
  const room = dockY - top - 10;
  const card = Math.min(across / 10.6, room / (ASPECT * depth));
  const gap = (across - 8 * home) / 10;
  const waste = { x: width - margin - 6 - 2.2 * dock, y: dockY, width: dock };
  return {
    piles: {
      x: margin,
      y: top,
      width: card,
      height: room,
      pitch: (across - card) / 9,
      step: card < 50 ? 0.6 : 0.36,
    },
    foundations: FOUNDATIONS.map((_, index) => {
      return { x: margin + index * (home + gap) + gap * Math.floor(index / 2), y: 6, width: home };
    }),
    stock: { ...waste, x: waste.x + 1.2 * dock },
    waste,
    trail: { axis: "x", length: waste.x - margin - 6 },
  };
}

/**
 * A phone on its side: the piles take the whole height, and the rest lies either side of them.
 * @type {typeof classic}
 */
function low(width, height, depth) {
  const margin = 6;
  const room = height - 2 * margin;
  const side = Math.min((width - 2 * margin) / 14.4, room / (4 * ASPECT + 0.3));
  const card = Math.min(side, room / (ASPECT * depth));
  const [x, span] = [margin + 2.4 * side, width - 2 * margin - 3.8 * side];
  const stock = { x: width - margin - side, y: height - margin - ASPECT * side, width: side };
  const waste = { ...stock, y: stock.y - 1.12 * ASPECT * side };
  return {
    piles: { x, y: margin, width: card, height: room, pitch: (span - card) / 9, step: 0.36 },
    foundations: FOUNDATIONS.map((_, index) => ({
      x: margin + (index % 2) * 1.06 * side,
      y: margin + Math.floor(index / 2) * (ASPECT + 0.1) * side,
      width: side,
    })),
    stock,
    waste,
    trail: { axis: "y", length: waste.y - margin },
  };
}

/**
 * Each group crosses the table, but keeps its order.
 * @param {Plan} plan
 * @param {number} width
 * @returns {Plan}
 */
function mirror({ piles, foundations, stock, waste, trail }, width) {
  /** @type {<T extends Spot>(spot: T, first?: Spot, last?: Spot) => T} */
  const cross = (spot, first = spot, last = spot) => {
    return { ...spot, x: width - last.x - last.width + spot.x - first.x };
  };
  return {
    piles: cross(piles, piles, { ...piles, x: piles.x + 9 * piles.pitch }),
    foundations: foundations.map((spot) => cross(spot, foundations[0], foundations[7])),
    stock: cross(stock),
    waste: cross(waste),
    trail,
  };
}
