/** The analysis beside one's own replay: skill, luck, mistakes, and playing on from any step. */

import { fetchAnswer } from "../../lib/answers.js";
import { post } from "../../lib/api.js";
import { byId, create, say, setAvailable } from "../../lib/dom.js";
import { gettext, interpolate } from "../../lib/gettext.js";
import { percent, signedPoints } from "../../lib/words.js";
import { cardsHome } from "../../rules/position.js";
import { describeLuck } from "../panels/luck.js";
import { explainReview } from "../panels/review.js";
import { cloth, follow, query, replay, seek, setPlaying, shown, steps } from "../replay.js";
import { variant, watcher } from "../replay.js";
import { Arrows } from "./arrows.js";
import { chanceAt, createChances } from "./chances.js";
import { countNewCards, tellEnd } from "./line.js";
import { arrowsOf, createMomentButton, explain, momentsOf, piecesNamed } from "./moments.js";
import { attempt, offer, onPress, scrollPanelTo, tell } from "./panel.js";

/** @import { Analysis } from "./types.js" */
/** @import { Step } from "../replay.js" */
/** @import { Moment } from "./moments.js" */

/** @type {Record<string, string>} */
const NO_WIN = {
  unwinnable: gettext("From here the game was lost, however it was played."),
  unknown: gettext("The computer found no win from here, though there may be one."),
};

const route = `/games/${replay.id}`;
const last = replay.steps.length - 1; // a step's index is its version
const openedAt = shown;
const arrows = new Arrows(cloth, variant);
/** @type {Analysis | undefined} */
let analysis;
/** @type {Moment[]} */
let moments = [];
/**
 * @type {{version: number, mistake?: Moment} | undefined} While another line is on show: where it
 *   leaves the game, and the mistake whose better play it is. With no mistake it is the solver's win.
 */
let branch;
let mayBeWon = variant.has_solver;
let isDealing = false;

watcher.addEventListener("step", () => {
  tell("");
  if (branch?.mistake && shown < branch.version) backToGame(shown);
  else refresh();
});
addEventListener("pageshow", () => (isDealing = false));
onPress("step-better", stepBetter);
onPress("try-better", () => playOn(momentHere()));
onPress("play-from-here", () => playOn());
onPress("show-win", () => (branch ? leaveBranch() : showWin()));
refresh();
if (variant.has_judge) attempt((message) => say(byId("skill-note"), message), showAnalysis);
if (variant.has_solver) attempt((message) => say(byId("hindsight"), message), showHindsight);

async function showAnalysis() {
  const found = /** @type {Analysis} */ (await fetchAnswer(`${route}/analysis`));
  const { accuracy, decisions, luck, mistakes } = found;
  const note = byId("skill-note");
  if (!decisions) return say(note, gettext("No move was made, so none is judged."));
  if (accuracy === null) say(note, gettext("There were too few decisions for an accuracy."));
  else say(note, mistakes.length ? "" : gettext("No decision gave much away."));
  [analysis, moments] = [found, momentsOf(found)];
  byId("accuracy").textContent = String(accuracy ?? "–");
  byId("luck").textContent = signedPoints(luck);
  byId("luck-words").textContent = describeLuck(luck);
  showChances(found);
  const buttons = moments.map((moment) => createMomentButton(moment, () => goTo(moment.at)));
  byId("moments").replaceChildren(...buttons);
  refresh();

  // The page was reloaded, or come back to, part way along a better play.
  const mistake = momentHere();
  if (query.has("better") && shown === openedAt && !branch && mistake?.culprit) {
    followBetter(mistake, Number(query.get("better")));
  }
}

/** @param {Analysis} found */
function showChances({ chances }) {
  const [first, final] = [0, last].map((version) => percent(chanceAt(chances, version)));
  const sentence = gettext("The chance of a win, from %(first)s to %(final)s.");
  const content = {
    curves: [{ kind: "series-0", chances }],
    marks: moments.map(({ at, culprit }) => ({ version: at, kind: culprit ? "played" : "good" })),
    label: interpolate(sentence, { first, final }),
  };
  byId("chances").replaceChildren(createChances(content, last, backToGame));
}

async function showHindsight() {
  const review = await fetchAnswer(`${route}/review`);
  const { text, turn } = explainReview(review, replay.steps);
  mayBeWon = review.deal_verdict !== "unwinnable";
  refresh();
  byId("hindsight").replaceChildren(text);
  if (!turn) return;
  const link = create("a", { href: `?step=${turn.version}` }, gettext("See the position"));
  link.onclick = (event) => {
    event.preventDefault();
    backToGame(turn.version);
  };
  byId("hindsight").append(" ", link);
}

function momentHere() {
  if (branch) return branch.mistake;
  return moments.find(({ from, until }) => from <= shown && shown <= until);
}

function refresh() {
  const moment = momentHere();
  const isOwn = !branch || shown <= branch.version;
  showMoment(moment, isOwn);
  showButtons(moment, isOwn);
  if (analysis) {
    byId("chance").textContent = isOwn ? percent(chanceAt(analysis.chances, shown)) : "–";
  }
  const now = Math.min(shown, branch?.version ?? last) / last;
  byId("chances").style.setProperty("--now", String(now));
  const whose = branch?.mistake ? gettext("Better") : gettext("Computer");
  byId("replay-kind").textContent = isOwn ? gettext("Replay") : whose;
}

/**
 * @param {Moment | undefined} moment
 * @param {boolean} isOwn Whether the position on the table is one of the game's own.
 */
function showMoment(moment, isOwn) {
  byId("moment").hidden = !moment;
  if (moment) explain(moment);
  for (const [index, button] of [...byId("moments").children].entries()) {
    button.setAttribute("aria-pressed", String(moments[index] === moment));
  }
  arrows.draw(moment && isOwn ? arrowsOf(moment, shown) : []);
  if (!moment) return cloth.mark("is-named");
  if (isOwn) return cloth.mark("is-named", shown === moment.at ? piecesNamed(moment) : []);
  const { place, index } = moment.line[shown - moment.from - 1];
  cloth.mark("is-named", place ? cloth.pieces[place].slice(index) : []);
}

/**
 * @param {Moment | undefined} moment
 * @param {boolean} isOwn
 */
function showButtons(moment, isOwn) {
  const isOpen = steps[shown].home < variant.cards;
  const isMistake = Boolean(moment?.culprit);
  offer("step-better", isMistake);
  offer("try-better", isMistake);
  offer("play-from-here", !branch?.mistake);
  offer("show-win", mayBeWon || Boolean(branch));
  say(byId("step-better"), branch ? gettext("Next step") : gettext("Show the better line"));
  say(byId("show-win"), branch ? gettext("Back to my game") : gettext("Show the win"));
  setAvailable(byId("step-better"), !branch || shown < steps.length - 1);
  setAvailable(byId("show-win"), isOpen || Boolean(branch));
  setAvailable(byId("play-from-here"), isOpen && isOwn);
}

/** @param {number} version */
function backToGame(version) {
  branch = undefined;
  follow(replay.steps, version);
}

/** @param {number} version Of a moment. */
function goTo(version) {
  backToGame(version);
  scrollPanelTo("step-better", "moment");
}

function leaveBranch() {
  if (branch) goTo(branch.mistake?.at ?? branch.version);
}

function stepBetter() {
  const mistake = momentHere();
  if (branch) seek(shown + 1);
  // A play that starts earlier is shown from its start, or two jumps would look like one move.
  else if (mistake) followBetter(mistake, shown === mistake.from ? 1 : 0);
}

/**
 * @param {Moment} mistake
 * @param {number} count How many of the better play's steps to have made.
 */
function followBetter(mistake, count) {
  const { from, line } = mistake;
  const start = replay.steps[from];
  const counter = gettext("Step %(number)s of %(total)s.");
  let { moves } = start;
  /** @type {Step[]} */
  const further = line.map(({ position, words, ...step }, index) => {
    const [number, total] = [index + 1, line.length];
    const opening = total > 1 ? interpolate(counter, { number, total }) : "";
    const caption = `${opening} ${words} ${number === total ? tellEnd(position) : ""}`.trim();
    moves += step.moves.length;
    const address = { step: from, better: number };
    return { ...start, moves, home: cardsHome(position), position, caption, address };
  });
  const caption = gettext("The better line starts here.");
  const first = { ...start, caption, address: { step: from, better: 0 } };
  branch = { version: from, mistake };
  const made = Math.max(0, Math.min(Math.trunc(count) || 0, line.length));
  follow([...replay.steps.slice(0, from), first, ...further], from + made, made === 1);
}

async function showWin() {
  const version = shown;
  seek(version);
  tell(gettext("The computer is looking for a win…"));
  const isWanted = () => shown === version && !branch;
  const win = await fetchAnswer(`${route}/win?version=${version}`, isWanted);
  if (!win || !isWanted()) return;
  if (!win.steps.length) return tell(NO_WIN[win.verdict]);
  branch = { version };
  follow([...replay.steps.slice(0, version + 1), ...win.steps], version);
  setPlaying(true);
}

/** @param {Moment} [mistake] To begin with the better play, if one is given. */
async function playOn(mistake) {
  if (isDealing) return;
  // Of a play that runs to the game's end only the first move is made, to leave something to try.
  const isWhole = mistake?.line.some(({ position }) => countNewCards(position));
  const moves = mistake?.moves.slice(0, isWhole ? undefined : 1);
  const version = mistake?.from ?? shown;
  isDealing = true;
  try {
    const game = await post("/games", { mode: "again", game: replay.id, version, moves });
    location.assign(`/games/${game.id}`);
  } catch (error) {
    isDealing = false;
    throw error;
  }
}
