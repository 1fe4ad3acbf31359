/** Why an attempt at a daily is not on its board, in the same words on the board and at the table. */

import { create } from "./dom.js";

/** @typedef {"assisted" | "held" | "disqualified"} Unlisted */

export const VOID = "This daily went wrong on our side. It ranks nobody and breaks no streak.";

/**
 * @param {{void: boolean, unlisted: Unlisted | null}} board
 * @returns {(Node | string)[]} Nothing, if nothing keeps it off.
 */
export function whyUnranked(board) {
  if (board.unlisted === "disqualified") {
    const verdict = "A moderator disqualified your result after a fair-play review.";
    return [`${verdict} If you think that was a mistake, `, whomToAsk(), "."];
  }
  if (board.void) return [VOID];
  if (board.unlisted === "held") {
    const wait = "Your result is held for a fair-play review, and joins the board if it is cleared.";
    return [`${wait} To ask about it, `, whomToAsk(), "."];
  }
  if (!board.unlisted) return [];
  return ["You took a hint, so your result is in your own record and not on the board."];
}

function whomToAsk() {
  const { contact } = document.documentElement.dataset;
  return contact ? create("a", { href: contact }, "contact us") : "write to whoever runs this site";
}
