/** The forms and buttons of the league pages. Each names its request in `data-act`. */

import { post, request } from "../lib/api.js";
import { attempt, explain, onSubmit } from "../lib/attempt.js";
import { byId } from "../lib/dom.js";

const path = `/leagues/${document.querySelector("[data-league]")?.getAttribute("data-league")}`;
const reload = () => location.reload();
const goToLeagues = () => location.replace("/leagues");

/** @type {{[act: string]: (values: object) => Promise<void>}} */
const ACTS = {
  create: (values) =>
    post("/leagues", values).then(({ code }) => location.assign(`/leagues/${code}/members`)),
  join: (values) => post(`${path}/join`, values).then(() => location.replace(path)),
  change: (values) => request("PATCH", path, values).then(reload),
  renew: () => post(`${path}/renew`).then(reload),
  remove: (values) => post(`${path}/remove`, values).then(reload),
  leave: () => post(`${path}/leave`).then(goToLeagues),
  delete: () => request("DELETE", path).then(goToLeagues),
};

for (const element of document.querySelectorAll("[data-act]")) {
  const act = ACTS[element.getAttribute("data-act") ?? ""];
  if (element instanceof HTMLFormElement) onSubmit(element, act);
  if (element instanceof HTMLButtonElement) element.onclick = () => askFirst(element, act);
}

/**
 * @param {HTMLButtonElement} button
 * @param {(values: object) => Promise<void>} act
 */
function askFirst({ dataset, name, value }, act) {
  const dialog = byId("question", HTMLDialogElement);
  byId("question-title").textContent = dataset.question ?? "";
  byId("question-cost").textContent = dataset.cost ?? "";
  byId("question-agree").textContent = dataset.agree ?? "";
  byId("question-agree").onclick = () => attempt(dialog, () => act({ [name]: value }));
  explain(dialog, "");
  dialog.showModal();
}
