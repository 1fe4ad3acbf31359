/** Keeps the chooser's list of ideas to those that the chosen game has puzzles of. */

import { byId } from "../../lib/dom.js";

const form = byId("chooser", HTMLFormElement);
const game = byId("chosen-variant", HTMLSelectElement);
const idea = byId("chosen-idea", HTMLSelectElement);
const [anyIdea, ...ideas] = idea.options;

/** @param {string} wanted The idea to select, if the game has it. */
function listIdeas(wanted) {
  const fitting = ideas.filter(
    ({ dataset }) => !game.value || dataset.variants?.split(" ").includes(game.value),
  );
  idea.replaceChildren(anyIdea, ...fitting); // Safari shows an option even if it is hidden
  idea.value = fitting.some(({ value }) => value === wanted) ? wanted : "";
}

/** Drops any change that was not sent, so that the form shows what the address says. */
function showChoice() {
  form.reset();
  listIdeas(ideas.find(({ defaultSelected }) => defaultSelected)?.value ?? "");
}

game.onchange = () => listIdeas(idea.value);
form.closest("dialog")?.addEventListener("close", showChoice);
addEventListener("pageshow", ({ persisted }) => persisted && showChoice());
showChoice();
