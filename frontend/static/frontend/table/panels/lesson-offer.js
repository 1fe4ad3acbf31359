/** Offers a newcomer the lesson, until they move or close it. */

import { byId } from "../../lib/dom.js";
import { recall, remember } from "../../lib/storage.js";
import { makeClosable, showSlip } from "./notices.js";

/** @import { Game } from "../model/types.js" */

const slip = document.getElementById("lesson-offer"); // only for a player new to this variant
let storedAs = "";

if (slip) makeClosable(slip, dismiss);

/** @param {Game} game */
export function offerLesson({ variant, status, moves, home, ranked }) {
  storedAs = `longwood-lesson-offered-${variant}`;
  if (!slip) return;
  byId("lesson-clock").hidden = !ranked;
  // Auto home may have made the first moves.
  if (status !== "playing" || moves > home) dismiss();
  else slip.hidden = recall(storedAs) !== null;
}

function dismiss() {
  if (!slip || slip.hidden) return;
  showSlip(slip, false);
  remember(storedAs, "1");
}
