/** Cards home over time, for one game or several. Styled by chart.css. */

const ALL_CARDS = 104;
const LEVELS = [0, 26, 52, 78, ALL_CARDS];

/**
 * @typedef {{elapsed_ms: number, home: number}} Point A step of a replay is one.
 * @typedef {{name: string, points: Point[]}} Series
 * @typedef {Point & {label: string}} Mark
 */

/**
 * A time as players read it: 4:07, or 1:04:07.
 * @param {number} ms
 */
export function formatTime(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (/** @type {number} */ count) => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

/**
 * Labels are HTML laid over a stretched drawing, so that they keep their size at any width.
 * @param {Series[]} series Up to eight; more than one gets a legend.
 * @param {Mark[]} [marks]
 * @returns {HTMLElement}
 */
export function createChart(series, marks = []) {
  const duration = Math.max(1, ...series.map(({ points }) => points.at(-1)?.elapsed_ms ?? 0));
  const plot = part("div", "chart-plot");
  plot.role = "img";
  plot.ariaLabel = [
    "Cards home over time.",
    ...series.map(describe),
    ...marks.map(describeMark),
  ].join(" ");
  plot.innerHTML = `<svg viewBox="0 0 100 ${ALL_CARDS}" preserveAspectRatio="none">
    <path class="chart-grid" d="${LEVELS.map((level) => `M0 ${level}H100`).join("")}"/>
    ${series.map(({ points }, index) => drawLine(points, duration, index)).join("")}
  </svg>`;

  /** @type {(element: HTMLElement, point: Point) => void} */
  const pin = (element, { elapsed_ms, home }) => {
    element.style.setProperty("--x", String(elapsed_ms / duration));
    element.style.setProperty("--y", String(home / ALL_CARDS));
    plot.append(element);
  };
  for (const home of LEVELS) pin(part("span", "chart-level", `${home}`), { elapsed_ms: 0, home });
  for (const elapsed_ms of [0, duration / 2, duration]) {
    pin(part("span", "chart-time", formatTime(elapsed_ms)), { elapsed_ms, home: 0 });
  }
  for (const mark of marks) {
    pin(part("span", "chart-mark-stem"), mark);
    pin(part("span", "chart-mark"), mark);
    pin(part("span", "chart-mark-label", mark.label), { ...mark, home: ALL_CARDS });
  }

  const figure = part("figure", "chart");
  figure.append(plot);
  if (series.length > 1) {
    const legend = part("figcaption", "chart-legend");
    legend.append(...series.map(({ name }, index) => part("span", `series-${index}`, name)));
    figure.append(legend);
  }
  return figure;
}

/**
 * @param {Point[]} points
 * @param {number} duration
 * @param {number} index
 */
function drawLine(points, duration, index) {
  const stairs = points.map(
    ({ elapsed_ms, home }) => `H${((100 * elapsed_ms) / duration).toFixed(2)}V${ALL_CARDS - home}`,
  );
  const line = `M0 ${ALL_CARDS}${stairs.join("")}`;
  return `<g class="series-${index}">
    <path class="chart-area" d="${line}V${ALL_CARDS}z"/><path class="chart-line" d="${line}"/>
  </g>`;
}

/** @param {Series} series */
function describe({ name, points }) {
  const { home, elapsed_ms } = points.at(-1) ?? { home: 0, elapsed_ms: 0 };
  return `${name}: ${home} after ${formatTime(elapsed_ms)}.`;
}

/** @param {Mark} mark */
function describeMark({ label, home, elapsed_ms }) {
  return `${label}: ${home} at ${formatTime(elapsed_ms)}.`;
}

/**
 * @param {string} tag
 * @param {string} className
 */
function part(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}
