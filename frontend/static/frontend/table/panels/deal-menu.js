/** The menu beside New deal. This browser remembers the kind of deal that was last chosen. */

import { byId } from "../../lib/dom.js";

/** @import { Wish } from "../model/deals.js" */

const STORED_AS = "longwood-deal";

const menu = byId("deal-menu");
const winnable = byId("winnable", HTMLInputElement);
const difficulties = byId("difficulties", HTMLFieldSetElement);

/** @param {(seed: string) => void} onNumber */
export function bindDealMenu(onNumber) {
  const stored = JSON.parse(localStorage.getItem(STORED_AS) ?? "{}");
  // The switch is disabled in a game that has no solver.
  winnable.checked = !winnable.disabled && (stored.winnable ?? winnable.checked);
  difficulties.disabled = !winnable.checked;
  for (const input of difficulties.querySelectorAll("input")) {
    input.checked = input.value === (stored.difficulty ?? "");
  }
  winnable.onchange = difficulties.onchange = () => {
    difficulties.disabled = !winnable.checked;
    const choice = { winnable: winnable.checked, difficulty: chosenDifficulty() };
    localStorage.setItem(STORED_AS, JSON.stringify(choice));
  };

  byId("numbered").onsubmit = (event) => {
    event.preventDefault();
    menu.hidePopover();
    onNumber(byId("seed", HTMLInputElement).value.trim());
  };
  menu.addEventListener("beforetoggle", () => {
    const { left, bottom } = byId("new-deal").getBoundingClientRect();
    menu.style.setProperty("--left", `${left}px`);
    menu.style.setProperty("--top", `${bottom}px`);
  });
  for (const button of menu.querySelectorAll("[type=button]")) {
    button.addEventListener("click", () => menu.hidePopover());
  }
}

/** @returns {Wish} */
export function chosenDeal() {
  if (!winnable.checked) return { mode: "random" };
  // Only the headline games are graded, and only their pages offer the choice.
  const difficulty = difficulties.hidden ? "" : chosenDifficulty();
  return difficulty ? { mode: "winnable", difficulty } : { mode: "winnable" };
}

function chosenDifficulty() {
  return [...difficulties.querySelectorAll("input")].find(({ checked }) => checked)?.value;
}
