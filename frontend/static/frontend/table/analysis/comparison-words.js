/** A comparison of two games in words. They claim no more than its figures show. */

import { gettext, interpolate, ngettext } from "../../lib/gettext.js";
import { percent } from "../../lib/words.js";

/** @import { Replay } from "../model/types.js" */

/**
 * @typedef {object} PartingPlay
 * @property {number} version
 * @property {string | null} move
 * @property {string | null} card
 * @property {string | null} onto
 * @property {number | null} chance
 *
 * @typedef {object} Parting
 * @property {PartingPlay} yours
 * @property {PartingPlay} theirs
 * @property {number | null} cost
 * @property {boolean} same_cards
 *
 * @typedef {{version: number, their_version: number, yours: number, theirs: number}} ChancePair
 * @typedef {{before: ChancePair, after: ChancePair, is_yours: boolean}} Gap
 *
 * @typedef {object} Comparison
 * @property {string} name
 * @property {Parting | null} parting
 * @property {Gap | null} gap
 * @property {ChancePair[]} chances
 */

const LEAST_COST = 0.03; // a smaller one is within the judge's own error
const CLEAR_LEAD = 0.1;

/** @param {Comparison} comparison */
export function opensLater({ parting, gap }) {
  return Boolean(parting && gap && gap.before.version > parting.yours.version);
}

/** @param {Comparison} comparison */
export function tellParting(comparison) {
  const { parting, name } = comparison;
  if (!parting) return gettext("No difference between the two games lasted.");
  const { yours, theirs } = parting;
  if (!theirs.move) {
    return interpolate(gettext("%(name)s stopped here, and you played on."), { name });
  }
  if (!yours.move) return tellStop(yours, name);
  return `${tellCost(parting, name)} ${tellWhereGapOpened(comparison)}`.trim();
}

/**
 * @param {Gap} gap
 * @param {string} name
 */
export function tellGap({ before, after, is_yours }, name) {
  const wasAhead = (before.theirs - before.yours) * (is_yours ? -1 : 1) >= CLEAR_LEAD;
  const further = is_yours
    ? gettext("Here you pulled further ahead.")
    : gettext("Here %(name)s pulled further ahead.");
  const lead = wasAhead ? interpolate(further, { name }) : tellLead(is_yours, name);
  const change = gettext(
    "Your chance of a win went from %(yours)s to %(yours_after)s, and theirs from %(theirs)s to %(theirs_after)s.",
  );
  const values = {
    yours: percent(before.yours),
    yours_after: percent(after.yours),
    theirs: percent(before.theirs),
    theirs_after: percent(after.theirs),
  };
  return `${lead} ${interpolate(change, values)}`;
}

/**
 * @param {Replay} own
 * @param {Replay} other
 * @param {string} name
 */
export function tellResults(own, other, name) {
  const [yours, theirs] = [own, other].map(({ status, result: { home, moves } }) => {
    return { name, count: status === "won" ? moves : home };
  });
  const first =
    own.status === "won"
      ? ngettext("You won in %(count)s move.", "You won in %(count)s moves.", yours.count)
      : ngettext("You got %(count)s card home.", "You got %(count)s cards home.", yours.count);
  const { count } = theirs;
  const second =
    other.status === "won"
      ? ngettext("%(name)s won in %(count)s move.", "%(name)s won in %(count)s moves.", count)
      : ngettext("%(name)s got %(count)s card home.", "%(name)s got %(count)s cards home.", count);
  return `${interpolate(first, yours)} ${interpolate(second, theirs)}`;
}

/**
 * @param {PartingPlay} yours
 * @param {string} name
 */
function tellStop({ chance }, name) {
  const sentence =
    chance === null
      ? gettext("You stopped here, and %(name)s played on.")
      : gettext("You stopped here with a %(chance)s chance of a win, and %(name)s played on.");
  return interpolate(sentence, { name, chance: percent(chance ?? 0) });
}

/**
 * @param {Parting} parting
 * @param {string} name
 */
function tellCost({ yours, theirs, cost, same_cards }, name) {
  if (cost === null) return gettext("The two games parted here.");
  const values = { name, yours: percent(yours.chance ?? 0), theirs: percent(theirs.chance ?? 0) };
  const chances = gettext("Your chance of a win was then %(yours)s, and theirs %(theirs)s.");
  let verdict = gettext("Parting here cost neither of you much.");
  if (Math.abs(cost) >= LEAST_COST) {
    if (!same_cards) verdict = gettext("You saw different cards next, so luck had a part.");
    else if (cost > 0) verdict = gettext("The computer prefers %(name)s’s play here.");
    else verdict = gettext("The computer prefers your play here.");
  }
  return `${interpolate(verdict, values)} ${interpolate(chances, values)}`;
}

/** @param {Comparison} comparison */
function tellWhereGapOpened(comparison) {
  const { gap, chances, name } = comparison;
  if (!chances.length) return "";
  if (!gap) return gettext("Neither of you kept a clear lead while both games lasted.");
  if (opensLater(comparison)) return gettext("The gap that lasted opened later.");
  return tellLead(gap.is_yours, name);
}

/**
 * @param {boolean} isYours
 * @param {string} name
 */
function tellLead(isYours, name) {
  if (isYours) return gettext("From here on you had the better chance.");
  return interpolate(gettext("From here on %(name)s had the better chance."), { name });
}
