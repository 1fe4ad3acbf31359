/** A game's luck in words. */

import { gettext } from "../../lib/gettext.js";

const SPREAD = 0.35; // the standard deviation of a game's luck

/**
 * About two games in five are usual, and one in fifteen is at each extreme.
 * @param {number} luck The sum of the changes in the chance of a win that new cards brought.
 */
export function describeLuck(luck) {
  const deviations = luck / SPREAD;
  if (deviations >= 1.5) return gettext("You were very lucky with the cards.");
  if (deviations >= 0.5) return gettext("You were lucky with the cards.");
  if (deviations <= -1.5) return gettext("You were very unlucky with the cards.");
  if (deviations <= -0.5) return gettext("You were unlucky with the cards.");
  return gettext("Your luck with the cards was about average.");
}
