/** A game's mistakes and best moments: a button for each, and the words and marks of one. */

import { byId, create, say } from "../../lib/dom.js";
import { gettext, interpolate, ngettext } from "../../lib/gettext.js";
import { signedPoints } from "../../lib/words.js";
import { DRAW, STOCK, applyMove, isPile, parseMove } from "../../rules/position.js";
import { cloth, replay, variant } from "../replay.js";
import { knownPosition, stepsAlong } from "./line.js";
import { tellByPiles, tellMove } from "./move-words.js";

/** @import { Analysis } from "./types.js" */
/** @import { Arrow } from "./arrows.js" */
/** @import { LineStep } from "./line.js" */

/**
 * @typedef {object} Moment
 * @property {number} from The version that its line starts from.
 * @property {number} at The version of the move that it is about.
 * @property {number} until The last version that its words are shown at.
 * @property {number} change In the chance of a win. A mistake's is negative.
 * @property {string} reason
 * @property {string[]} cards Those that the reason names.
 * @property {string | null} culprit In a mistake, the move that did the damage.
 * @property {string[]} played
 * @property {string[]} moves A mistake's better play, or else the good play itself.
 * @property {LineStep[]} line Those moves as steps.
 */

/**
 * @param {Analysis} analysis
 * @returns {Moment[]} The worst mistake first.
 */
export function momentsOf({ mistakes, best_moments }) {
  /** @type {(from: number, moves: string[]) => Pick<Moment, "from" | "moves" | "line">} */
  const along = (from, moves) => {
    return { from, moves, line: stepsAlong(knownPosition(replay.steps, from), moves, variant) };
  };
  return [
    ...mistakes.map(({ version, played, better, culprit, cost, reason, cards }) => {
      const blame = { at: culprit.version, until: culprit.version, culprit: culprit.move };
      return { ...along(version, better), ...blame, change: -cost, played, reason, cards };
    }),
    ...best_moments.map(({ version, played, gain, reason, cards }) => {
      const credit = { at: version, until: lastBefore(version, played.length), culprit: null };
      return { ...along(version, played), ...credit, change: gain, played, reason, cards };
    }),
  ];
}

/**
 * @param {Moment} moment
 * @param {() => void} onclick
 */
export function createMomentButton({ at, change, culprit }, onclick) {
  const move = interpolate(gettext("Move %(number)s"), { number: replay.steps[at].moves + 1 });
  const kind = culprit ? gettext("A mistake") : gettext("A good move");
  return create(
    "button",
    { type: "button", className: `button ${culprit ? "played" : "good"}`, onclick },
    create("span", {}, move),
    " ",
    create("strong", {}, signedPoints(change)),
    " ",
    create("span", { className: "visually-hidden" }, kind),
  );
}

/** @param {Moment} moment */
export function explain(moment) {
  const { reason, culprit } = moment;
  say(byId("moment-words"), `${reason} ${tellChange(moment)}`);
  byId("moment-lines").hidden = !culprit;
  if (!culprit) return;
  const [played, better] = tellBoth(moment, culprit);
  say(byId("mistake-played"), played);
  say(byId("mistake-better"), better);
}

/**
 * @param {Moment} moment
 * @param {number} version On the table, from the moment's `from` to its `until`.
 * @returns {Arrow[]}
 */
export function arrowsOf({ from, at, culprit, moves }, version) {
  const { type, last } = replay.steps[version + 1];
  const own = last[0];
  if (!culprit) return type === "move" ? [{ move: own, kind: "good" }] : [];
  /** @type {Arrow[]} */
  const arrows = version === from ? [{ move: moves[0], kind: "better" }] : [];
  // A culprit that Auto home made starts from a position that the table never shows.
  return version === at && own === culprit ? [{ move: own, kind: "played" }, ...arrows] : arrows;
}

/**
 * The cards in sight that a reason names. Of twins it takes those that the moves touch.
 * @param {Moment} moment
 */
export function piecesNamed({ cards, culprit, moves }) {
  const touched = [culprit ?? [], moves].flat().flatMap((move) => move.split(/[-x]/));
  const inSight = Object.entries(cloth.pieces).flatMap(([place, pieces]) => {
    return place === STOCK ? [] : isPile(place) ? pieces : pieces.slice(-1);
  });
  return cards.flatMap((card) => {
    const twins = inSight.filter((piece) => piece.card === card);
    const meant = twins.filter(({ place }) => touched.includes(place));
    return meant.length ? meant : twins;
  });
}

/**
 * @param {Moment} mistake
 * @param {string} culprit
 * @returns {string[]} The move that did the damage, and how the better play begins.
 */
function tellBoth({ played, line, moves: [first], from, at }, culprit) {
  const position = beforeCulprit(at, culprit);
  if (from !== at) return [tellMove(position, culprit, variant), tellEarlier(from, at)];
  const own = stepsAlong(position, culprit === DRAW ? played : [culprit], variant);
  const both = [own, line].map(tellOpening);
  if (both[0] !== both[1] || [culprit, first].includes(DRAW)) return both;
  return [culprit, first].map((move) => tellByPiles(move, parseMove(position, move).grip.card));
}

/** @param {LineStep[]} line Its first step or, since draws say little by themselves, two. */
function tellOpening(line) {
  const opening = line.slice(0, line[0].moves[0] === DRAW ? 2 : 1);
  return opening.map(({ words }) => words).join(" ");
}

/**
 * The last version at which fewer than `count` moves had been made since `version`.
 * @param {number} version
 * @param {number} count
 */
function lastBefore(version, count) {
  const end = replay.steps[version].moves + count;
  return replay.steps.slice(0, -1).findLastIndex(({ moves }) => moves < end);
}

/**
 * @param {number} version
 * @param {string} culprit One of the moves of the next step, perhaps an automatic one.
 */
function beforeCulprit(version, culprit) {
  const { last } = replay.steps[version + 1];
  const earlier = last.slice(0, Math.max(0, last.indexOf(culprit)));
  const start = knownPosition(replay.steps, version);
  return earlier.reduce((position, move) => applyMove(position, move, variant), start);
}

/** @param {Moment} moment */
function tellChange({ change, culprit }) {
  const points = Math.abs(Math.round(100 * change));
  const sentence = culprit
    ? ngettext(
        "The mistake cost %(points)s point of chance.",
        "The mistake cost %(points)s points of chance.",
        points,
      )
    : ngettext(
        "Your play gained %(points)s point of chance.",
        "Your play gained %(points)s points of chance.",
        points,
      );
  return interpolate(sentence, { points });
}

/**
 * @param {number} from
 * @param {number} at
 */
function tellEarlier(from, at) {
  const count = replay.steps[at].moves - replay.steps[from].moves;
  const sentence = ngettext(
    "It starts %(count)s move earlier.",
    "It starts %(count)s moves earlier.",
    count,
  );
  return interpolate(sentence, { count });
}
