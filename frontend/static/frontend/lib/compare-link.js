/** The link from a row of a ranking to a comparison with the reader's game. See boards.css. */

import { create } from "./dom.js";
import { gettext } from "./gettext.js";

/**
 * @param {string} own The id of the reader's game.
 * @param {string} other The id of the row's game.
 * @param {string} ariaLabel Which says whose it is.
 */
export function createCompareLink(own, other, ariaLabel) {
  const href = `/games/${own}/compare?other=${other}`;
  return create("a", { className: "compare-link", href, ariaLabel }, gettext("Compare"));
}
