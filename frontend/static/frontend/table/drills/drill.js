/** The drill page: a try, the wait for its verdict, and then why the better play is better. */

import { fetchAnswer } from "../../lib/answers.js";
import { ApiError, get, request } from "../../lib/api.js";
import { byId, pageData, say, setAvailable } from "../../lib/dom.js";
import { gettext, interpolate } from "../../lib/gettext.js";
import { formatDay } from "../../lib/words.js";
import { inSight } from "../../rules/progress.js";
import { askFirst, drawCurtain, liftCurtain } from "../panels/notices.js";
import { showBetterLine } from "./better-line.js";
import { DrillTable } from "./drill-table.js";
import { forgetCommands, savedCommands, startOf } from "./session.js";
import { describePlayed } from "./words.js";

/** @import { Drill, JudgedTry } from "./types.js" */

const TASK = gettext("You went wrong here. Play on, up to the move that would show a new card.");
const TASK_TO_WIN = gettext("You went wrong here. No card is hidden now, so play on to the win.");
const COMPLETE = gettext("That would show a new card. Is this your play?");
const WON = gettext("Every card is home.");
const CHECKING = gettext("The computer is checking your play…");
const COMES_BACK = gettext("This drill comes back on %(day)s.");

const route = `/drills/${pageData("drill-page").drill}`;
const table = new DrillTable({ onChange: showTask, onGiveUp: giveUp });
const [check, outcome] = [byId("check"), byId("outcome")];
/** @type {Drill} */
let drill;
/** @type {(() => void) | undefined} What the button does, after a failure. */
let retry;

check.onclick = () => {
  if (retry) retry();
  else if (table.current?.isComplete) send(table.current.moves);
};
byId("again").onclick = play;
// A page that Back restores may be behind what was done in the meantime.
addEventListener("pageshow", ({ persisted }) => persisted && load());
load();

async function load() {
  try {
    drill = await get(route);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const way = error.isTemporary
      ? { label: gettext("Try again"), act: load }
      : { label: gettext("See your drills"), act: "/drills" };
    return drawCurtain(gettext("The drill could not be opened"), error.message, [way]);
  }
  liftCurtain();
  if (drill.verdict && !savedCommands(drill).length) awaitVerdict();
  else play();
}

function play() {
  retry = undefined;
  outcome.hidden = true;
  table.cloth.mark("is-goal");
  table.begin(drill);
}

function showTask() {
  const { current } = table;
  if (!current) return;
  const isAnyHidden = Object.values(startOf(drill).cards).flat().includes(null);
  const task = isAnyHidden ? TASK : TASK_TO_WIN;
  retry = undefined;
  showWords(current.isWon ? WON : current.isComplete ? COMPLETE : task, current.isComplete);
}

/**
 * @param {string} text
 * @param {boolean} hasButton
 */
function showWords(text, hasButton) {
  say(byId("drill-words"), text);
  say(check, retry ? gettext("Check again") : gettext("Check my play"));
  setAvailable(check, hasButton);
}

async function giveUp() {
  if (!table.current || table.current.isWon) return;
  const cost = gettext("The drill will count as missed, and come back in a few days.");
  const question = gettext("Show the answer?");
  if (!drill.is_due || (await askFirst(question, cost, gettext("Show the answer")))) send([]);
}

/**
 * The moves stay saved in this browser until the server has them.
 * @param {string[]} moves
 */
async function send(moves) {
  holdTheCards();
  try {
    const { status, data } = await request("POST", `${route}/try`, { moves });
    forgetCommands(drill);
    if (status === 200) showOutcome(data);
    else awaitVerdict();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    play();
    retry = () => send(moves);
    showWords(error.message, true);
  }
}

async function awaitVerdict() {
  holdTheCards();
  try {
    showOutcome(await fetchAnswer(`${route}/try`));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    retry = error.isTemporary ? awaitVerdict : load;
    showWords(error.message, true);
  }
}

/** While a try is being judged the cards stay as they lie, and none can be moved. */
function holdTheCards() {
  const isDealt = table.element.dataset.status === "playing";
  const position = isDealt ? table.cloth.position : inSight(startOf(drill));
  table.clear();
  table.cloth.draw(position, false);
  table.element.dataset.status = "playing";
  for (const id of ["undo", "redo", "give-up"]) setAvailable(byId(id), false);
  retry = undefined;
  showWords(CHECKING, false);
}

/** @param {JudgedTry} judged */
function showOutcome({ passed, moves, due_on, misses, mistake }) {
  drill = { ...drill, is_due: false, misses };
  const missed = moves.length ? gettext("There was a better play") : gettext("The answer");
  say(byId("outcome-title"), passed ? gettext("Good play") : missed);
  say(byId("outcome-text"), due_on ? interpolate(COMES_BACK, { day: formatDay(due_on) }) : "");
  say(byId("played"), describePlayed(inSight(startOf(drill)), mistake.played[0]));
  say(byId("reason"), mistake.reason);
  table.element.dataset.status = passed ? "won" : "resigned";
  outcome.classList.toggle("is-solved", passed);
  byId("again").hidden = passed;
  outcome.hidden = false;
  showBetterLine(table, drill, mistake);
  outcome.focus({ preventScroll: true });
}
