/** Moves drawn on the table, such as one that was played beside a better one. */

import { DRAW, parseMove } from "../../rules/position.js";
import { ASPECT } from "../draw/plans.js";

/** @import { Cloth } from "../draw/cloth.js" */
/** @import { Point } from "../draw/plans.js" */
/** @import { Variant } from "../model/types.js" */

/** @typedef {{move: string, kind: "played" | "better" | "good"}} Arrow */

const BOW = 0.22; // how far an arrow curves aside, as a share of its length

export class Arrows {
  #cloth;
  #variant;
  #svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  /** @type {Arrow[]} */
  #arrows = [];

  /**
   * @param {Cloth} cloth
   * @param {Variant} variant
   */
  constructor(cloth, variant) {
    this.#cloth = cloth;
    this.#variant = variant;
    this.#svg.classList.add("arrows");
    this.#svg.setAttribute("aria-hidden", "true");
    cloth.element.after(this.#svg);
    new ResizeObserver(() => this.draw(this.#arrows)).observe(cloth.element);
  }

  /** @param {Arrow[]} arrows Moves from the position on the cloth. */
  draw(arrows) {
    this.#arrows = arrows;
    this.#svg.innerHTML = arrows.map((each) => this.#arrow(each)).join("");
  }

  /** @param {Arrow} wanted */
  #arrow({ move, kind }) {
    const { position } = this.#cloth;
    const { grip, target } = parseMove(position, move);
    const end = this.#variant.draws_to === "piles" && move === DRAW ? "t4" : target;
    const ends = [this.#centre(grip.place, grip.index), this.#centre(end, position[end].length)];
    // The two kinds bow opposite ways, so that a move in both shows twice.
    return `<g class="${kind}">${arrow(ends[0], ends[1], kind === "played" ? -BOW : BOW)}</g>`;
  }

  /**
   * The centre of a card or, for one that has yet to arrive, of the top of its place.
   * @param {string} place
   * @param {number} index
   */
  #centre(place, index) {
    const { spots, boxes } = this.#cloth.layout;
    const { x, y, width } = spots[place][index] ?? spots[place].at(-1) ?? boxes[place];
    const isCovered = index < spots[place].length - 1;
    return { x: x + width / 2, y: y + ASPECT * width * (isCovered ? 0.15 : 0.6) };
  }
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} bow
 */
function arrow(from, to, bow) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bend = { x: from.x + dx / 2 - bow * dy, y: from.y + dy / 2 + bow * dx };
  const angle = (Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI;
  const shaft = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`;
  return `<path class="edge" d="${shaft}"/><path class="shaft" d="${shaft}"/>
    <path class="head" d="M5 0L-9 7V-7z" transform="translate(${to.x} ${to.y}) rotate(${angle})"/>`;
}
