/** The notice that a game is stuck. Once closed, it stays so until an undo or a new deal. */

import { byId } from "../../lib/dom.js";
import { announce, makeClosable } from "./notices.js";

/** @import { Game } from "../model/types.js" */

const slip = byId("stuck");
let occasion = "";
let closedOn = "";

makeClosable(slip, () => {
  closedOn = occasion;
  show(false);
});

/** @param {Game} [game] */
export function showStuck(game) {
  occasion = `${game?.id} ${game?.undos}`;
  show(game?.status === "playing" && game.stuck && occasion !== closedOn);
}

/** @param {boolean} isShown */
function show(isShown) {
  if (isShown && slip.hidden) announce(byId("stuck-text").textContent ?? "");
  if (!isShown && slip.contains(document.activeElement)) byId("cloth").focus();
  slip.hidden = !isShown;
}
