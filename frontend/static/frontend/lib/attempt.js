/** Requests that a button or a form makes. */

import { ApiError } from "./api.js";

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
 * @param {(values: {[name: string]: FormDataEntryValue}) => Promise<unknown>} work
 */
export function onSubmit(form, work) {
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(form, () => work(Object.fromEntries(new FormData(form))));
  };
}

/**
 * @param {HTMLElement} place
 * @param {string} message
 */
export function explain(place, message) {
  place.querySelector(".failure")?.replaceChildren(message);
}
