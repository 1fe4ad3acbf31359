/** One's own game beside another at the same deal. The table shows either, a step at a time. */

import { fetchAnswer } from "../../lib/answers.js";
import { byId, pageData, say } from "../../lib/dom.js";
import { gettext, interpolate } from "../../lib/gettext.js";
import { DRAW, isPile, parseMove, positionOf } from "../../rules/position.js";
import { cloth, follow, nameGame, query, replay, shown, steps } from "../replay.js";
import { variant, watcher } from "../replay.js";
import { Arrows } from "./arrows.js";
import { createChances } from "./chances.js";
import { opensLater, tellGap, tellParting, tellResults } from "./comparison-words.js";
import { tellByPiles, tellCardMove, tellDraw } from "./move-words.js";
import { attempt, offer, onPress, scrollPanelTo } from "./panel.js";

/** @import { Replay } from "../model/types.js" */
/** @import { Analysis } from "./types.js" */
/** @import { Arrow } from "./arrows.js" */
/** @import { Comparison, PartingPlay } from "./comparison-words.js" */

/** @type {Replay} */
const other = pageData("other");
const name = other.username ?? "";
const theirSteps = other.steps.map((step) => ({ ...step, address: { theirs: step.version } }));
const last = replay.steps.length - 1;
const arrows = new Arrows(cloth, variant);
/** @type {Comparison | undefined} */
let comparison;
/** @type {Analysis | undefined} */
let analysis;
let isAboutGap = false;

const isTheirs = () => steps === theirSteps;

const asked = theirSteps.findIndex(({ version }) => `${version}` === query.get("theirs"));
if (asked >= 0) follow(theirSteps, asked);
let hasChosenAStep = asked >= 0 || query.has("step");

watcher.addEventListener("step", () => {
  hasChosenAStep = true;
  refresh();
});
onPress("to-parting", () => goTo(false));
onPress("to-gap", () => goTo(true));
onPress("show-yours", () => follow(replay.steps, versionsHere().yours));
onPress("show-theirs", () => follow(theirSteps, versionsHere().theirs));
onPress("compare-again", compare);
byId("results").textContent = tellResults(replay, other, name);
refresh();
compare();

function compare() {
  offer("compare-again", false);
  say(byId("comparing"), gettext("The computer is going over both games…"));
  attempt((message) => {
    say(byId("comparing"), message);
    offer("compare-again", true);
  }, showComparison);
}

async function showComparison() {
  /** @type {Comparison} */
  const found = await fetchAnswer(`/games/${replay.id}/comparison?other=${other.id}`);
  if (found.gap) analysis = await fetchAnswer(`/games/${replay.id}/analysis`);
  comparison = found;
  say(byId("comparing"), "");
  offer("to-parting", Boolean(found.parting));
  offer("to-gap", opensLater(found));
  if (found.chances.length) showChances(found);
  if (!hasChosenAStep && found.parting) return goTo(false);
  isAboutGap = opensLater(found) && versionsHere().yours >= (found.gap?.before.version ?? 0);
  refresh();
}

/** @param {Comparison} found */
function showChances({ chances }) {
  /** @param {"yours" | "theirs"} whose */
  const curve = (whose) => chances.map((pair) => ({ version: pair.version, chance: pair[whose] }));
  const content = {
    curves: [
      { kind: "played", chances: curve("yours") },
      { kind: "better", chances: curve("theirs") },
    ],
    marks: landmarks().map(({ yours }) => ({ version: yours, kind: "played" })),
    label: interpolate(gettext("Your chance of a win through the game, and %(name)s’s."), { name }),
  };
  const seek = (/** @type {number} */ version) => follow(replay.steps, version);
  byId("chances").replaceChildren(createChances(content, last, seek));
}

/** @param {boolean} toGap Or else to the parting. */
function goTo(toGap) {
  const { yours, theirs } = landmarks()[toGap ? 1 : 0];
  isAboutGap = toGap;
  if (isTheirs()) follow(theirSteps, theirs);
  else follow(replay.steps, yours);
  scrollPanelTo("moment");
}

/** Each game's version at the parting, and then at the gap, as far as there are any. */
function landmarks() {
  const { parting, gap } = comparison ?? {};
  if (!parting) return [];
  const parted = { yours: parting.yours.version, theirs: parting.theirs.version };
  if (!gap) return [parted];
  const yours = mistakeAtGap()?.culprit.version ?? gap.before.version;
  return [parted, { yours, theirs: gap.before.their_version }];
}

/** The mistake of the player's own analysis by which they fell behind, if it has one. */
function mistakeAtGap() {
  const { before, after, is_yours } = comparison?.gap ?? {};
  if (!before || !after || is_yours) return undefined;
  return analysis?.mistakes.find(({ culprit: { version } }) => {
    return before.version <= version && version < after.version;
  });
}

/** The step on show, and the other game's latest at which as many cards had been seen. */
function versionsHere() {
  const chances = comparison?.chances ?? [];
  const pairs = [
    { yours: 0, theirs: 0 },
    ...chances.map(({ version, their_version }) => ({ yours: version, theirs: their_version })),
    ...landmarks().reverse(),
  ];
  const side = isTheirs() ? "theirs" : "yours";
  const earlier = pairs.filter((pair) => pair[side] <= shown).sort((a, b) => a[side] - b[side]);
  return { ...earlier[earlier.length - 1], [side]: shown };
}

function refresh() {
  const { yours } = versionsHere();
  nameGame(isTheirs() ? other : replay);
  byId("show-yours").setAttribute("aria-pressed", String(!isTheirs()));
  byId("show-theirs").setAttribute("aria-pressed", String(isTheirs()));
  byId("to-parting").setAttribute("aria-pressed", String(!isAboutGap));
  byId("to-gap").setAttribute("aria-pressed", String(isAboutGap));
  byId("chances").style.setProperty("--now", String(yours / last));
  byId("to-analysis", HTMLAnchorElement).search = `?step=${yours}`;
  arrows.draw(arrowsHere());
  if (!comparison) return;

  const { parting, gap } = comparison;
  byId("moment").hidden = false;
  byId("moment-lines").hidden = isAboutGap || !parting;
  const words = isAboutGap && gap ? `${tellGap(gap, name)} ${tellCause()}` : tellParting(comparison);
  say(byId("moment-words"), words.trim());
  if (!parting) return;
  const areAlike = tellPlay(parting.yours, replay) === tellPlay(parting.theirs, other);
  say(byId("your-move"), tellPlay(parting.yours, replay, areAlike));
  say(byId("their-move"), tellPlay(parting.theirs, other, areAlike));
}

function tellCause() {
  if (comparison?.gap?.is_yours) return "";
  const mistake = mistakeAtGap();
  if (!mistake) return gettext("None of your worst mistakes was here, so it may have been luck.");
  const sentence = gettext("Your move %(number)s was a mistake.");
  const number = replay.steps[mistake.culprit.version].moves + 1;
  return `${interpolate(sentence, { number })} ${mistake.reason}`;
}

/**
 * @param {PartingPlay} play
 * @param {Replay} game
 */
function tellPlay({ version, move, card, onto }, game, byPiles = false) {
  if (!move) return gettext("The game ends.");
  if (move === DRAW) return tellDraw(positionOf(game.steps[version]), variant);
  return byPiles ? tellByPiles(move, card) : tellCardMove(move, card, onto);
}

/** @returns {Arrow[]} At the parting, the two moves, if their cards lie where they did then. */
function arrowsHere() {
  const { parting } = comparison ?? {};
  if (!parting || shown !== parting[isTheirs() ? "theirs" : "yours"].version) return [];
  /** @type {(play: PartingPlay, kind: Arrow["kind"]) => Arrow[]} */
  const arrowOf = ({ move, card, onto }, kind) => {
    if (!move) return [];
    const { grip, target } = parseMove(cloth.position, move);
    const top = isPile(target) ? (cloth.position[target].at(-1) ?? null) : null;
    return move === DRAW || (grip.card === card && top === onto) ? [{ move, kind }] : [];
  };
  return [...arrowOf(parting.yours, "played"), ...arrowOf(parting.theirs, "better")];
}
