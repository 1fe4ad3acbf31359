/** Renaming an account, and deleting it once the player has confirmed that. */

import { request } from "../lib/api.js";
import { byId } from "../lib/dom.js";

const renaming = /** @type {HTMLDialogElement} */ (byId("renaming"));
const deletion = /** @type {HTMLDialogElement} */ (byId("confirm-deletion"));

/**
 * @param {Promise<unknown>} change
 * @param {string} next The page to go to once it is made.
 * @param {HTMLElement} failure Where to say why it was not.
 */
async function follow(change, next, failure) {
  try {
    await change;
    location.replace(next);
  } catch (error) {
    failure.textContent = /** @type {Error} */ (error).message;
    failure.hidden = false;
  }
}

document.getElementById("rename")?.addEventListener("click", () => renaming.showModal());
byId("keep-name").addEventListener("click", () => renaming.close());
renaming.addEventListener("submit", (event) => {
  event.preventDefault();
  const username = /** @type {HTMLInputElement} */ (byId("username")).value;
  follow(request("PATCH", "/me", { username }), "/account", byId("renaming-failure"));
});

byId("delete").addEventListener("click", () => deletion.showModal());
byId("delete-for-good").addEventListener("click", () => {
  follow(request("DELETE", "/me"), "/account/deleted", byId("deletion-failure"));
});
