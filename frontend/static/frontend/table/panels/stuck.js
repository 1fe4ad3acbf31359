/** The notice that a game is stuck. Once closed, it stays so until an undo or a new deal. */

import { byId } from "../../lib/dom.js";
import { makeClosable, showSlip } from "./notices.js";

/** @import { Game } from "../model/types.js" */

const slip = byId("stuck");
let occasion = "";
let closedOn = "";

makeClosable(slip, () => {
  closedOn = occasion;
  showSlip(slip, false);
});

/** @param {Game} [game] */
export function showStuck(game) {
  occasion = `${game?.id} ${game?.undos}`;
  showSlip(slip, game?.status === "playing" && game.stuck && occasion !== closedOn);
}
