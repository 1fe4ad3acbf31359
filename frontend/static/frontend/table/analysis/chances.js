/** The chance of a win through a game, or through two. Styled by chart.css. */

import { part } from "../../lib/chart.js";
import { percent } from "../../lib/words.js";

/**
 * @typedef {{version: number, chance: number}} Chance
 * @typedef {{kind: string, chances: Chance[]}} Curve Its kind is a class, as is a mark's.
 * @typedef {{kind: string, version: number}} Mark On the first curve.
 */

/**
 * The chance at the latest version, up to this one, that has one.
 * @param {Chance[]} chances
 * @param {number} version
 */
export function chanceAt(chances, version) {
  return (chances.findLast((each) => each.version <= version) ?? chances[0]).chance;
}

/**
 * @param {{curves: Curve[], marks: Mark[], label: string}} content
 * @param {number} last The game's last version.
 * @param {(version: number) => void} seek
 */
export function createChances({ curves, marks, label }, last, seek) {
  const plot = part("div", "chart-plot");
  plot.setAttribute("role", "img");
  plot.setAttribute("aria-label", label);
  plot.innerHTML = `<svg viewBox="0 0 ${last} 100" preserveAspectRatio="none">
    <path class="chart-grid" d="M0 0H${last}M0 50H${last}M0 100H${last}"/>
    ${curves.map(drawCurve).join("")}
  </svg>`;

  /** @type {(element: HTMLElement, version: number, chance: number) => void} */
  const pin = (element, version, chance) => {
    element.style.setProperty("--x", String(version / last));
    element.style.setProperty("--y", String(chance));
    plot.append(element);
  };
  for (const chance of [0, 1]) pin(part("span", "chart-level", percent(chance)), 0, chance);
  for (const { kind, version } of marks) {
    pin(part("span", `chart-mark ${kind}`), version, chanceAt(curves[0].chances, version));
  }
  plot.onclick = ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    seek(Math.round(Math.max(0, Math.min(1, (clientX - left) / width)) * last));
  };
  const figure = part("figure", "chart");
  figure.append(plot);
  return figure;
}

/** @param {Curve} curve */
function drawCurve({ kind, chances }) {
  const points = chances.map(({ version, chance }) => `${version} ${100 - 100 * chance}`);
  const line = `M0 ${100 - 100 * chances[0].chance}L${points.join("L")}`;
  return `<g class="${kind}">
    <path class="chart-area" d="${line}V100H0z"/><path class="chart-line" d="${line}"/>
  </g>`;
}
