/** A result to send to friends. It names no card and no move. */

import { counted, formatTime } from "../../lib/words.js";
import { RANKS } from "../model/position.js";
import { dealName } from "../model/words.js";

/** @import { Game, Variant } from "../model/types.js" */

/**
 * @param {Game} game
 * @param {Variant} variant
 * @param {string} rank Empty if it has none.
 */
export function shareText(game, { name, cards }, rank) {
  const { moves, undos, elapsed_ms, result } = game;
  const { home } = result;
  // A rank goes by the best point, so a friend needs that to compare.
  const best = `Best point: ${counted(result.moves, "move")}, ${formatTime(result.elapsed_ms)}`;
  const outcome = game.status === "won" ? "Won" : `${home} of ${cards} home`;
  const help = [undos ? counted(undos, "undo") : "no undos", game.assisted && "with hints"];
  const filled = Math.floor(home / RANKS.length);
  const lines = [
    `Longwood · ${name} · ${dealName(game)}`,
    "🟩".repeat(filled) + "⬜".repeat(cards / RANKS.length - filled),
    [`${outcome} in ${counted(moves, "move")}`, formatTime(elapsed_ms), ...help]
      .filter(Boolean)
      .join(", "),
    rank && home && game.status !== "won" && best,
    rank,
    location.origin + pathToSameDeal(game),
  ];
  return lines.filter(Boolean).join("\n");
}

/**
 * By a phone's own share sheet, or else by the clipboard. Neither exists over plain HTTP.
 * @param {string} text
 * @returns {Promise<string>} What to tell the player.
 */
export async function share(text) {
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      await navigator.share({ text });
      return "Shared.";
    }
    await navigator.clipboard.writeText(text);
    return "Copied, ready to paste.";
  } catch {
    return "Copy this to share it.";
  }
}

/** @param {Game} game */
function pathToSameDeal({ variant, date, seed }) {
  if (date) return `/${variant}/daily?date=${date}`;
  return seed ? `/${variant}/deal/${seed}` : `/${variant}`;
}
