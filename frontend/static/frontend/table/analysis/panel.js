/** What the analysis and the comparison share: the panel beside the table, and its buttons. */

import { ApiError } from "../../lib/api.js";
import { byId, say } from "../../lib/dom.js";

/**
 * @param {string} id Of a button.
 * @param {() => unknown} act
 */
export function onPress(id, act) {
  const isAvailable = () => byId(id).getAttribute("aria-disabled") !== "true";
  byId(id).onclick = () => isAvailable() && attempt(tell, act);
}

/**
 * @param {(message: string) => void} report Shows a refusal.
 * @param {() => unknown} act
 */
export async function attempt(report, act) {
  try {
    await act();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    report(error.message);
  }
}

/** @param {string} answer To a press of a button. The panel scrolls to it, and the table stays. */
export function tell(answer) {
  say(byId("analysis-note"), answer);
  if (answer) byId("analysis-note").scrollIntoView({ block: "nearest" });
}

/** @param {string[]} ids Of what to bring into view, the last above all if the panel is short. */
export function scrollPanelTo(...ids) {
  byId("panel").scrollTo(0, 0);
  for (const id of ids) byId(id).scrollIntoView({ block: "nearest" });
}

/**
 * Shows or hides a button. If it has the focus as it goes, the panel takes that.
 * @param {string} id
 * @param {boolean} isOffered
 */
export function offer(id, isOffered) {
  const button = byId(id);
  if (!isOffered && button === document.activeElement) byId("panel").focus({ preventScroll: true });
  button.hidden = !isOffered;
}
