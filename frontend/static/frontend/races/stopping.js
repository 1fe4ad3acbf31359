/** Stopping in a rated race, where to give up is to lose, and to stand is not. */

import { ApiError, post } from "../lib/api.js";
import { byId, say } from "../lib/dom.js";
import { askFirst, notify } from "../table/panels/notices.js";
import { namesOf } from "./words.js";

/** @import { Table } from "../table/table.js" */
/** @import { Race } from "./types.js" */

/** @param {Race} race */
export function showStopping({ may_stand }) {
  say(byId("give-up"), may_stand ? "Stand" : "Give up");
}

/**
 * @param {Table} table
 * @param {Race} race
 */
export async function askToStop(table, { code, may_stand, players, me }) {
  const game = table.session?.game;
  if (game?.status !== "playing") return;
  if (!may_stand && !game.stuck) {
    const text =
      "You will lose it, however many cards you have home. Once you are through the stock, you can stand on your result instead.";
    if (await askFirst("Give up this race?", text, "Give up")) table.ask({ type: "resign" });
    return;
  }
  const rivals = players.filter(({ name, status }) => name !== me && status === "playing");
  const warning = rivals.length ? ` ${namesOf(rivals)} can play on, and may pass you.` : "";
  const text = `Your game ends here, with ${game.result.home} of ${table.variant.cards} cards home.${warning}`;
  if (!(await askFirst("Stand on your result?", text, "Stand"))) return;
  await table.session?.settled();
  try {
    await post(`/races/${code}/stand`); // and the game's own socket tells the table
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    notify(error.message);
  }
}
