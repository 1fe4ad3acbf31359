/** Requests that a button or a form makes. */

import { ApiError } from "./api.js";

// How long a page is taken to be on its way out. The player may have stopped it.
const LEAVING_MS = 15_000;

let key = "";
// Back may bring this very page again, and what is made then is a new thing.
addEventListener("pagehide", () => (key = ""));

/** Lets the server know a repeat, as after a lost reply, and make the thing only once. */
export function requestKey() {
  return (key ||= crypto.getRandomValues(new Uint32Array(4)).join("-"));
}

/**
 * Work that ends by loading a page waits for this. On a slow connection the old page stays in
 * sight for seconds, and its buttons must stay busy.
 * @returns {Promise<unknown>}
 */
export function leaving() {
  return new Promise((resolve) => {
    addEventListener("pagehide", resolve, { once: true });
    setTimeout(resolve, LEAVING_MS);
  });
}

/**
 * @param {string} path
 * @param {"assign" | "replace"} how
 */
export function goTo(path, how = "assign") {
  location[how](path);
  return leaving();
}

/**
 * Does the work, unless the place is still busy with the last. A refusal goes in its `.failure`.
 * @param {HTMLElement} place
 * @param {() => Promise<unknown>} work
 */
export async function attempt(place, work) {
  if (place.dataset.busy) return;
  place.dataset.busy = "true";
  explain(place, "");
  try {
    await work();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    explain(place, error.message);
  } finally {
    delete place.dataset.busy;
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {(values: {[name: string]: FormDataEntryValue}, action: string) => Promise<unknown>} work
 *   `action` is the value of the button that was pressed.
 */
export function onSubmit(form, work) {
  form.onsubmit = (event) => {
    event.preventDefault();
    const action = event.submitter?.getAttribute("value") ?? "";
    attempt(form, () => work(Object.fromEntries(new FormData(form)), action));
  };
}

/**
 * @param {HTMLElement} place
 * @param {string} message
 */
export function explain(place, message) {
  place.querySelector(".failure")?.replaceChildren(message);
}
