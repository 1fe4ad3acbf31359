/** Where everything goes on a table of a given size. Pure geometry, in pixels from its top left. */

import { FOUNDATIONS, PILES, STOCK, WASTE } from "./board.js";

/** @import { Board, Card } from "./board.js" */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number}} Spot Where one card lies.
 * @typedef {Spot & {height: number}} Box
 *
 * @typedef {object} Plan The furniture, for a right-handed player.
 * @property {Box & {pitch: number, step: number}} piles The first pile's room; `step` is the
 *   share of a face-up card that shows while there is room to spare.
 * @property {Spot[]} foundations
 * @property {Spot} stock
 * @property {Spot} waste Its top card.
 * @property {{axis: "x" | "y", length: number}} trail Room for the older cards of the waste.
 *
 * @typedef {object} Layout
 * @property {Record<string, Box>} boxes Each place, with the cards in it.
 * @property {Record<string, Box>} zones Where a dropped card counts as put on each place.
 * @property {Record<string, Spot[]>} spots
 *
 * @typedef {{leftHanded: boolean, largePrint: boolean, dealsRows: boolean}} Options
 */

export const ASPECT = 7 / 5;
// From the pack: the share of a card's height that holds its rank and suit.
const INDEX = 0.2;
const LARGE_INDEX = 0.3;
const LARGE_PRINT_BELOW = 64;
// The share of a face-down card that shows.
const BACK_STEP = 0.11;
const TIGHT_BACK_STEP = 0.04;

/**
 * @param {number} width
 * @param {number} height
 * @param {Board} board
 * @param {Options} options
 * @returns {Layout}
 */
export function layOut(width, height, board, { leftHanded, largePrint, dealsRows }) {
  const arrange = height > width ? upright : height < 420 && width > 1.5 * height ? low : classic;
  /** @param {number} index */
  const planFor = (index) => {
    return arrange(width, height, Math.max(...PILES.map((pile) => depthOf(board[pile], index))));
  };
  const isLarge = largePrint || planFor(INDEX).piles.width < LARGE_PRINT_BELOW;
  const index = isLarge ? LARGE_INDEX : INDEX;
  const plan = leftHanded ? mirror(planFor(index), width) : planFor(index);

  /** @type {Layout} */
  const layout = { boxes: {}, zones: {}, spots: {} };
  /** @type {(place: string, slot: Spot, spots: Spot[]) => void} */
  const put = (place, slot, spots) => {
    layout.boxes[place] = layout.zones[place] = { ...slot, height: ASPECT * slot.width };
    layout.spots[place] = spots;
  };
  FOUNDATIONS.forEach((place, number) => {
    const slot = plan.foundations[number];
    put(place, slot, board[place].map(() => slot));
  });
  put(STOCK, plan.stock, stackStock(plan, board[STOCK].length, dealsRows, leftHanded));
  const waste = fanWaste(plan, board[WASTE].length, index, leftHanded);
  put(WASTE, waste.at(-1) ?? plan.waste, waste);

  const { x, y, pitch, width: card, height: room } = plan.piles;
  const step = Math.max(plan.piles.step, 1.1 * index);
  PILES.forEach((place, number) => {
    const slot = { x: x + number * pitch, y, width: card };
    const offsets = fanPile(board[place], ASPECT * card, room, step);
    put(place, slot, offsets.map((offset) => ({ ...slot, y: y + offset })));
    layout.boxes[place].height += offsets.at(-1) ?? 0;
    layout.zones[place] = { x: slot.x - (pitch - card) / 2, y, width: pitch, height: room };
  });
  return layout;
}

/**
 * A desk: foundations, waste and stock in a row above the piles.
 * @param {number} width
 * @param {number} height
 * @param {number} depth The tallest pile's need, in card heights. Cards shrink to meet it.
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
    piles: { x, y: y + drop, width: card, height: down - drop, pitch: (span - card) / 9, step: 0.26 },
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
    piles: { x: margin, y: top, width: card, height: room, pitch: (across - card) / 9, step: card < 50 ? 0.6 : 0.36 },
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

/**
 * The height at which a pile can still be read, in card heights.
 * @param {Card[]} cards
 * @param {number} index
 */
function depthOf(cards, index) {
  return cards.slice(0, -1).reduce((sum, card) => sum + (card ? index : TIGHT_BACK_STEP), 1);
}

/**
 * How far down its pile each card lies. In a tall pile the backs close up before the faces do.
 * @param {Card[]} cards
 * @param {number} height Of a card.
 * @param {number} room
 * @param {number} step
 */
function fanPile(cards, height, room, step) {
  const faces = cards.slice(0, -1).filter(Boolean).length;
  const backs = cards.length - 1 - faces;
  const spare = room / height - 1;
  const back = Math.max(TIGHT_BACK_STEP, Math.min(BACK_STEP, (spare - faces * step) / (backs || 1)));
  const face = Math.min(step, (spare - backs * back) / (faces || 1));
  let offset = 0;
  return cards.map((_, index) => (offset += index ? height * (cards[index - 1] ? face : back) : 0));
}

/**
 * As many of the latest cards as there is room for show their rank.
 * @param {Plan} plan
 * @param {number} count
 * @param {number} index
 * @param {boolean} leftHanded
 */
function fanWaste({ waste, trail: { axis, length } }, count, index, leftHanded) {
  const step = waste.width * (axis === "y" ? 1.05 * ASPECT : 1.55) * index;
  const shown = Math.min(count - 1, Math.floor(length / step));
  // A rank is on a card's left, so the fan runs rightwards whichever side the stock is on.
  const start = waste[axis] - (leftHanded && axis === "x" ? 0 : shown * step);
  return Array.from({ length: count }, (_, number) => {
    return { ...waste, [axis]: start + step * Math.max(0, number - (count - 1 - shown)) };
  });
}

/**
 * The stock shows its thickness or, where it deals rows, one edge for each row to come.
 * @param {Plan} plan
 * @param {number} count
 * @param {boolean} dealsRows
 * @param {boolean} leftHanded
 */
function stackStock({ stock, trail: { axis } }, count, dealsRows, leftHanded) {
  const inwards = leftHanded && axis === "x" ? 1 : -1;
  return Array.from({ length: count }, (_, number) => {
    const beneath = Math.min(5, Math.floor((count - 1 - number) / PILES.length));
    if (dealsRows) return { ...stock, [axis]: stock[axis] + inwards * beneath * 0.17 * stock.width };
    return { ...stock, y: stock.y + beneath * 0.012 * stock.width };
  });
}
