/** The replay page: a finished game, a step at a time. The analysis board builds on it. */

import { createChart } from "../lib/chart.js";
import { positionOf } from "../rules/position.js";
import { Cloth } from "./draw/cloth.js";
import { onPageKey } from "./input/page-keys.js";
import { byId, pageData, setAvailable } from "../lib/dom.js";
import { showScore } from "./panels/scoreboard.js";
import { dealName, narrate } from "./model/words.js";

/** @import { Position } from "../rules/position.js" */
/** @import { Replay, ReplayStep, Variant } from "./model/types.js" */

/**
 * @typedef {object} Extras For a step that is not of the page's own game.
 * @property {Position} [position] If the server has not seen it, and so sent no table.
 * @property {string} [caption]
 * @property {Record<string, number>} [address] The query that leads back to it.
 *
 * @typedef {ReplayStep & Extras} Step
 */

const STEP_MS = 550;
const NOTE_AFTER_MS = 300;
const STEP_KEYS = ["step", "better", "theirs"];
/** @type {Record<string, string>} */
const CAPTIONS = {
  deal: "The deal.",
  hint: "Took a hint.",
  resign: "Gave up.",
  expire: "Time ran out.",
};
/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last" };

/** @type {Replay} */
export const replay = pageData("replay");
/** @type {Variant} */
export const variant = pageData("table-variant");
const { username } = replay;
/** @type {Step[]} Those on show: the game's own, a line that branches from it, or a rival's. */
export let steps = replay.steps;
/** As the page was opened, since each step rewrites the address. */
export const query = new URLSearchParams(location.search);
/** Sends `step` each time that one is shown. */
export const watcher = new EventTarget();
const slider = byId("step", HTMLInputElement);
export let shown = 0;
let playing = 0;
let noting = 0;

nameGame(replay);
byId("replay-chart").append(
  createChart([{ name: username ?? "Guest", points: steps }], variant.cards),
);
slider.max = String(steps.length - 1);
slider.oninput = () => seek(slider.valueAsNumber);
byId("first").onclick = () => seek(0);
byId("back").onclick = () => seek(shown - 1);
byId("forward").onclick = () => seek(shown + 1);
byId("last").onclick = () => seek(steps.length - 1);
byId("play").onclick = () => setPlaying(!playing);
setAvailable(byId("play"), true); // the page comes with its buttons off, since a tap would be lost
onPageKey(({ key, target, altKey, metaKey }) => {
  if (key in KEYS && target !== slider && !altKey && !metaKey) byId(KEYS[key]).click();
});

export const cloth = new Cloth(byId("cloth"), variant);
const asked = query.get("step");
const opening = steps.findLastIndex(({ version }) => version === 0 || `${version}` === asked);
cloth.deal(positionOf(steps[opening]), opening === 0);
show(opening);

/** @param {Replay} game */
export function nameGame(game) {
  byId("deal-name").textContent = [game.username, dealName(game)].filter(Boolean).join(" · ");
}

/** @param {number} index */
export function seek(index) {
  setPlaying(false);
  if (steps[index]) show(index);
}

/**
 * @param {Step[]} line To take the place of those on show.
 * @param {number} index
 * @param {boolean} animate Whether that step is one move on from the table as it stands.
 */
export function follow(line, index, animate = false) {
  steps = line;
  slider.max = String(steps.length - 1);
  setPlaying(false);
  show(index, animate);
}

/** @param {boolean} on */
export function setPlaying(on) {
  clearInterval(playing);
  if (on && shown === steps.length - 1) show(0);
  playing = on ? setInterval(() => show(shown + 1), STEP_MS) : 0;
  byId("play").setAttribute("aria-pressed", String(on));
}

/** @param {number} index */
function show(index, animate = Math.abs(index - shown) <= 1) {
  const step = steps[index];
  const position = step.position ?? positionOf(step);
  const isLast = index === steps.length - 1;
  cloth.forgetMoves();
  cloth.draw(position, animate);
  shown = index;
  showScore(step, variant);
  slider.valueAsNumber = index;
  slider.setAttribute("aria-valuetext", `Step ${index} of ${slider.max}`);
  byId("caption").textContent =
    step.caption ??
    CAPTIONS[step.type] ??
    narrate(step.type, step.last, positionOf(steps[index - 1]), position, variant);
  byId("replay-chart").style.setProperty(
    "--now",
    `${step.elapsed_ms / (steps.at(-1)?.elapsed_ms || 1)}`,
  );
  for (const id of ["first", "back"]) setAvailable(byId(id), index > 0);
  for (const id of ["forward", "last"]) setAvailable(byId(id), !isLast);
  if (isLast) setPlaying(false);
  // Debounced, since Safari limits calls of `replaceState`, and dragging the slider makes many.
  clearTimeout(noting);
  const address = step === replay.steps[index] ? { step: step.version } : step.address;
  if (address) noting = setTimeout(noteInAddress, NOTE_AFTER_MS, address);
  watcher.dispatchEvent(new Event("step"));
}

/** @param {Record<string, number>} wanted What a reload or Back should return to. */
function noteInAddress(wanted) {
  const address = new URL(location.href);
  for (const key of STEP_KEYS) address.searchParams.delete(key);
  for (const [key, value] of Object.entries(wanted)) {
    if (value || key !== "step") address.searchParams.set(key, String(value));
  }
  history.replaceState(null, "", address);
}
