/** The part of a result for those who ask: accuracy, luck, the chart and the review. */

import { fetchAnswer } from "../../lib/answers.js";
import { get } from "../../lib/api.js";
import { createChart } from "../../lib/chart.js";
import { byId, create } from "../../lib/dom.js";
import { gettext, interpolate, ngettext } from "../../lib/gettext.js";
import { formatTime } from "../../lib/words.js";
import { fillIn } from "./filling.js";
import { describeLuck } from "./luck.js";
import { explainReview } from "./review.js";
import { pausedInAll } from "./scoreboard.js";
import { offerToShare } from "./share.js";

/** @import { Analysis } from "../analysis/types.js" */
/** @import { Game, Replay, Variant } from "../model/types.js" */

const LEAST_PAUSE_SHOWN_MS = 3000;

/**
 * A game with hints gets its chart, and no verdict on moves that were not all the player's.
 * @param {Game} game A finished one.
 * @param {Variant} variant
 * @param {() => boolean} isWanted
 */
export function showHowItWent(game, variant, isWanted) {
  for (const part of ["skill", "chart", "review", "paused"]) byId(`result-${part}`).textContent = "";
  byId("result-best").textContent = describeBest(game);
  byId("result-replay", HTMLAnchorElement).href = `/games/${game.id}/replay`;
  fillIn("result-paused", isWanted, async () => {
    const paused = await pausedInAll(game);
    if (paused < LEAST_PAUSE_SHOWN_MS) return [];
    return [`The time includes ${formatTime(paused)} for which the game was put aside.`];
  });
  if (variant.has_judge && !game.assisted) {
    fillIn("result-skill", isWanted, () => skillAndLuck(game, isWanted));
  }
  fillIn("result-review", isWanted, () => chartAndReview(game, variant, isWanted));
}

/** @param {Game} game */
function describeBest({ status, ranked, result: { home, moves, elapsed_ms } }) {
  if (status === "won" || !ranked || !home) return "";
  const sentence = ngettext(
    "The leaderboard counts only what it took to get those cards home: %(moves)s move in %(time)s.",
    "The leaderboard counts only what it took to get those cards home: %(moves)s moves in %(time)s.",
    moves,
  );
  return interpolate(sentence, { moves, time: formatTime(elapsed_ms) });
}

/**
 * @param {Game} game
 * @param {() => boolean} isWanted
 */
async function skillAndLuck(game, isWanted) {
  const { id } = game;
  byId("result-skill").textContent = gettext("Weighing your decisions…");
  /** @type {Analysis | undefined} */
  const analysis = await fetchAnswer(`/games/${id}/analysis`, isWanted);
  if (!analysis || analysis.accuracy === null) return [];
  if (isWanted()) offerToShare(game); // which now has the accuracy
  const { accuracy, luck, mistakes } = analysis;
  const sentence = gettext("Your accuracy was %(accuracy)s out of 100.");
  const step = mistakes.length ? `?step=${mistakes[0].culprit.version}` : "";
  const label = step ? gettext("See a better move") : gettext("See how your chances went");
  return [
    interpolate(sentence, { accuracy }),
    " ",
    describeLuck(luck),
    " ",
    create("a", { href: `/games/${id}/replay${step}` }, label),
  ];
}

/**
 * @param {Game} game
 * @param {Variant} variant
 * @param {() => boolean} isWanted
 */
async function chartAndReview({ id, assisted }, { cards, has_solver }, isWanted) {
  /** @type {Replay} */
  const { steps } = await get(`/games/${id}/replay`);
  const series = [{ name: "You", points: steps }];
  if (!isWanted()) return [];
  byId("result-chart").replaceChildren(createChart(series, cards));
  if (!has_solver || assisted) return [];
  byId("result-review").textContent = gettext("The computer is going over your game…");

  const review = await fetchAnswer(`/games/${id}/review`, isWanted);
  if (!review || !isWanted()) return [];
  const { text, turn } = explainReview(review, steps);
  if (!turn) return [text];
  byId("result-chart").replaceChildren(createChart(series, cards, [turn]));
  const href = `/games/${id}/replay?step=${turn.version}`;
  return [text, " ", create("a", { href }, gettext("See the position"))];
}
