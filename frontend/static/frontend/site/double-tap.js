/**
 * The second half of a double tap never presses a button that the first half put under the finger,
 * such as "Delete for good" in a dialog, or "Leave" in the place of "Join". Nor does a second tap
 * send a form again while its answer is on the way.
 */

import { attempt, leaving } from "../lib/attempt.js";

const DOUBLE_TAP_MS = 500;
const SLIP_PX = 24;

/** @type {{x: number, y: number, timeStamp: number, button: Element | null} | undefined} */
let first;

/** @param {MouseEvent} event */
function dropIfUnmeant(event) {
  if (!event.detail) return; // a key, or a script
  const { x, y, timeStamp } = event;
  const button = /** @type {Element} */ (event.target).closest("button, a");
  if (first && button && button !== first.button && timeStamp - first.timeStamp < DOUBLE_TAP_MS) {
    // A neighbour of the first button is near too, but does not cover the spot.
    const coversTheSpot = button.contains(document.elementFromPoint(first.x, first.y));
    if (coversTheSpot && Math.hypot(x - first.x, y - first.y) < SLIP_PX) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
  }
  first = { x, y, timeStamp, button };
}

addEventListener("click", dropIfUnmeant, { capture: true });

addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented || form.method !== "post") return;
  if (form.dataset.busy) event.preventDefault();
  else attempt(form, leaving);
});
