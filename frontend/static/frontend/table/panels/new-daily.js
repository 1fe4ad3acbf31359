/** Offers today's daily to a player who has finished an earlier one, however they came to it. */

import { ApiError, get } from "../../lib/api.js";
import { byId } from "../../lib/dom.js";

/** @import { Game } from "../model/types.js" */

/**
 * @param {() => Game | undefined} gameOnTable
 * @param {{today: string, ms_to_midnight: number}} page The server's clock, when it drew the page.
 */
export function offerNewDaily(gameOnTable, { today, ms_to_midnight }) {
  if (!document.getElementById("new-day")) return; // the variant has no daily
  const midnight = Date.now() + ms_to_midnight;
  /** @type {Promise<boolean> | undefined} */
  let isUntried;

  /** @param {Game | undefined} game */
  async function isOnOffer(game) {
    if (game?.mode !== "daily" || game.status === "playing") return false;
    if (Date.now() >= midnight) return true;
    return game.date !== today && (isUntried ??= canStartTodays(game.variant));
  }

  // Polled, since a timer stops while a device sleeps.
  setInterval(async () => {
    const hidden = !(await isOnOffer(gameOnTable()));
    for (const id of ["new-day", "result-new-day"]) byId(id).hidden = hidden;
  }, 1000);
}

/** @param {string} variant */
async function canStartTodays(variant) {
  try {
    const daily = await get(`/dailies/${variant}/today`);
    return !daily.void && !daily.game;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return false;
  }
}
