/** Deleting an account, once the player has confirmed it. */

import { request } from "../lib/api.js";

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("confirm-deletion"));
const failure = /** @type {HTMLElement} */ (document.getElementById("deletion-failure"));

document.getElementById("delete")?.addEventListener("click", () => dialog.showModal());

document.getElementById("delete-for-good")?.addEventListener("click", async () => {
  try {
    await request("DELETE", "/me");
    location.replace("/account/deleted");
  } catch (error) {
    failure.textContent = /** @type {Error} */ (error).message;
    failure.hidden = false;
  }
});
