/** Blocking, unblocking and reporting a player. */

import { post, request } from "../lib/api.js";
import { attempt, goTo, onSubmit } from "../lib/attempt.js";
import { byId } from "../lib/dom.js";

for (const button of document.querySelectorAll("button[data-act]")) {
  const place = /** @type {HTMLElement} */ (button.closest("[data-player]"));
  const username = place.dataset.player ?? "";
  button.addEventListener("click", () =>
    attempt(place, async () => {
      if (button.getAttribute("data-act") === "block") await post("/me/blocks", { username });
      else await request("DELETE", `/me/blocks/${encodeURIComponent(username)}`);
      // An alias in the address would lead nowhere once its block has gone.
      await goTo(document.getElementById("report") ? reportPage(username) : "", "replace");
    }),
  );
}

/** @param {string} username */
function reportPage(username) {
  return `/players/${encodeURIComponent(username)}/report`;
}

if (document.getElementById("report")) {
  const form = byId("report", HTMLFormElement);
  onSubmit(form, async (values) => {
    await post("/reports", values);
    form.hidden = true;
    byId("sent").hidden = false;
    byId("sent").focus();
  });
}
