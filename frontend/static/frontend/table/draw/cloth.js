/** Draws a position. It is told only what should be there, and works out the movement itself. */

import {
  PLACES,
  STOCK,
  UNDEALT,
  WASTE,
  gripAt,
  isFoundation,
  isPile,
  suitOf,
} from "../model/position.js";
import { create, wantsMotion } from "../../lib/dom.js";
import { layOut } from "./layout.js";
import { matchPieces, stagger } from "./matching.js";
import { Piece } from "./piece.js";
import { describePlace } from "../model/words.js";

/** @import { Position, Grip } from "../model/position.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Point } from "./plans.js" */

const PACK = new URL("../../cards/pack.svg", import.meta.url);

export class Cloth {
  element;
  position = UNDEALT;
  /** @type {Record<string, HTMLElement>} */
  places = Object.fromEntries(PLACES.map((place) => [place, createPlace(place)]));
  /** @type {Record<string, Piece[]>} */
  pieces = Object.fromEntries(
    PLACES.map((place) => [place, UNDEALT[place].map(() => new Piece())]),
  );
  /** @type {Layout} */
  layout = { boxes: {}, zones: {}, spots: {} };
  #dealsRows;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.#dealsRows = "dealsRows" in element.dataset;
    this.places[WASTE].hidden = this.#dealsRows;
    element.append(...Object.values(this.places));
    this.redraw();
    new ResizeObserver(() => this.redraw()).observe(element);
  }

  /**
   * Starts afresh from a squared-up pack.
   * @param {Position} position
   * @param {boolean} animate
   */
  deal(position, animate) {
    for (const piece of this.#allPieces) piece.land();
    this.draw(UNDEALT, false);
    this.draw(position, animate);
  }

  /** After a change of size or of settings. */
  redraw() {
    this.draw(this.position, false);
  }

  /** @param {Position} position */
  draw(position, animate = true) {
    animate &&= wantsMotion();
    const frame = this.element.getBoundingClientRect();
    const { dataset } = document.documentElement;
    if (position !== this.position) this.#dropHint();
    this.position = position;
    this.layout = layOut(frame.width, frame.height, position, {
      leftHanded: "leftHanded" in dataset,
      largePrint: "largePrint" in dataset,
      dealsRows: this.#dealsRows,
    });
    const { boxes, spots, zones } = this.layout;
    const placings = matchPieces(this.pieces, position);
    const delays = stagger(placings);

    // Everything is measured before anything is changed, so that the browser lays out only once.
    const departures = placings.map(({ piece, place, index }) => {
      const { x, y } = spots[place][index];
      const stays = piece.isCarried || (piece.spot.x === x && piece.spot.y === y);
      return animate && !stays ? this.#sight(piece) : null;
    });
    this.pieces = Object.fromEntries(PLACES.map((place) => [place, []]));
    placings.forEach(({ piece, place, index, card }, number) => {
      const [from, delay] = [departures[number], delays.get(piece) ?? 0];
      const [spot, next, nextButOne] = spots[place].slice(index, index + 3);
      /** @param {Point} [other] */
      const liesUnder = (other) => other?.x === spot.x && other.y === spot.y;
      const arrives = piece.place !== place || piece.index !== index;
      if (arrives) this.places[place].append(piece.element);
      this.pieces[place].push(piece);
      piece.put(place, index, spot, boxes[place]);
      piece.show(card, animate ? delay : null);
      piece.element.classList.toggle("is-buried", liesUnder(next));
      piece.element.classList.toggle("is-deep", liesUnder(nextButOne));
      if (from) piece.fly(from, { delay, overOthers: arrives });
    });

    for (const [place, element] of Object.entries(this.places)) {
      const { x, y, width, height } = boxes[place];
      Object.assign(element.style, {
        left: `${x}px`,
        top: `${y}px`,
        width: `${width}px`,
        height: `${height}px`,
      });
      element.ariaLabel = describePlace(position, place);
    }
    this.places[STOCK].dataset.count = String(position[STOCK].length);
    const beneathPiles = frame.height - zones.t0.y - zones.t0.height;
    this.element.parentElement?.style.setProperty("--beneath-piles", `${beneathPiles}px`);
  }

  /** Resolves when no card is moving. */
  async still() {
    const moving = this.#allPieces.flatMap(({ body }) => body.getAnimations());
    await Promise.allSettled(moving.map(({ finished }) => finished));
  }

  /** @param {Grip} grip */
  piecesOf({ place, index }) {
    return this.pieces[place].slice(Math.max(index, 0));
  }

  /**
   * The card that an element is part of or, for a place itself, its top card.
   * @param {EventTarget | null} target
   */
  gripOf(target) {
    if (!(target instanceof Node)) return undefined;
    const place = PLACES.find((each) => this.places[each].contains(target));
    if (!place) return undefined;
    const piece = this.pieces[place].find(({ element }) => element.contains(target));
    return gripAt(this.position, place, piece?.index);
  }

  /**
   * @param {Point} point In the window.
   * @returns {Point} On the cloth.
   */
  locate({ x, y }) {
    const frame = this.element.getBoundingClientRect();
    return { x: x - frame.x, y: y - frame.y };
  }

  /**
   * Lets go of carried cards. `act` may move them; any that it does not move glide back.
   * @param {Piece[]} pieces
   * @param {() => void} act
   */
  release(pieces, act) {
    const seen = pieces.map((piece) => this.#sight(piece));
    act();
    pieces.forEach((piece, number) => {
      piece.carry(null);
      if (wantsMotion()) piece.fly(seen[number], { delay: 0, overOthers: true });
    });
  }

  /**
   * Gives a class to these places and cards, and takes it from all others.
   * @param {string} className
   * @param {(string | Piece)[]} marked
   */
  mark(className, marked = []) {
    for (const each of this.element.querySelectorAll(`.${className}`))
      each.classList.remove(className);
    for (const each of marked) {
      (typeof each === "string" ? this.places[each] : each.element).classList.add(className);
    }
  }

  #dropHint() {
    this.mark("is-hinted");
    for (const animation of this.element.getAnimations({ subtree: true })) {
      if (animation.id === "beckon") animation.cancel();
    }
  }

  get #allPieces() {
    return Object.values(this.pieces).flat();
  }

  /**
   * Where a card is to be seen at this instant, perhaps in mid-flight.
   * @param {Piece} piece
   */
  #sight({ body, spot, index }) {
    const { x, y, width, height } = body.getBoundingClientRect();
    return { ...this.locate({ x: x + width / 2, y: y + height / 2 }), width: spot.width, index };
  }
}

/** @param {string} place */
function createPlace(place) {
  const element = create("div", { className: "place", role: "img" });
  element.dataset.pile = place;
  if (isPile(place) || place === WASTE) return element;
  const sign = isFoundation(place) ? suitOf(place) : "bee";
  element.innerHTML = `<svg class="sign" viewBox="-55 -55 110 110">
    <use href="${PACK}#${sign}"/>
  </svg>`;
  return element;
}
