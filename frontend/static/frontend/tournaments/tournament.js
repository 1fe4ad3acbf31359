/** A tournament's page: its live table, and the buttons that enter it and start a round. */

import { ApiError, get, post, request } from "../lib/api.js";
import { confirmFirst, goTo, onSubmit, reload } from "../lib/attempt.js";
import { byId, pageData, say, sleep } from "../lib/dom.js";
import { LiveSocket } from "../lib/socket.js";
import { figure } from "../lib/words.js";
import { saveNickname } from "../races/names.js";
import { drawTable, formatScore } from "./rows.js";

/** @import { TablePage, Tournament } from "./types.js" */

const LONGEST_PAUSE_SECONDS = 10; // between requests for a deal, so that the wait shown stays true

/** @type {Tournament} */
const shown = pageData("tournament");
const path = `/tournaments/${shown.code}`;
const isFirstPage = !(Number(new URLSearchParams(location.search).get("page")) > 1);
const form = document.getElementById("playing");

drawTable(shown, shown.you);
if (shown.status !== "finished") {
  new LiveSocket(path, {
    onMessage: (message) => message.type === "tournament" && show(message),
    onStatus: (live) => (byId("lost").hidden = live),
    // It was called off, or the session has ended, and the page that the server now sends says so.
    onRefused: (status) => [401, 404].includes(status) && reload(),
  });
}
// A round may have been played in another tab, or since the page was left for it.
addEventListener("pageshow", (event) => event.persisted && reloadIfChanged());
document.addEventListener("visibilitychange", () => document.hidden || reloadIfChanged());

if (form instanceof HTMLFormElement) {
  onSubmit(form, async (_, action) => {
    await saveNickname();
    return action === "play" ? startRound() : post(`${path}/${action}`).then(reload);
  });
}
askFirst("end", () => post(`${path}/end`).then(reload));
askFirst("call-off", () => request("DELETE", path).then(() => goTo("/tournaments", "replace")));

/** @param {TablePage & {place: {rank: number, score: number} | null}} latest */
function show(latest) {
  if (isFirstPage) drawTable(latest, shown.you);
  const { place, status, ends_at } = latest;
  if (place && document.getElementById("own-rank")) {
    say(byId("own-rank"), figure(place.rank));
    say(byId("own-score"), formatScore(place.score));
  }
  const hasMoved = Date.parse(ends_at) !== Date.parse(shown.ends_at);
  if (status !== shown.status || hasMoved || shown.you?.in_play) reloadIfChanged();
}

/** The server draws the rest of the page, from these. */
async function reloadIfChanged() {
  /** @param {Tournament} tournament */
  const stage = ({ status, ends_at, you }) =>
    JSON.stringify([status, Date.parse(ends_at), you?.rounds.length, you?.in_play?.game]);
  const latest = await get(path).catch(() => shown);
  if (stage(latest) !== stage(shown) && !document.querySelector("[data-busy]")) reload();
}

/** Waits in the queue for a deal, but never starts a clock while the player is looking away. */
async function startRound() {
  while (!document.hidden) {
    try {
      return await goTo(`/games/${(await post(`${path}/play`)).id}`);
    } catch (error) {
      const isQueued = error instanceof ApiError && error.code === "not_ready";
      say(byId("waiting"), isQueued ? error.message : "");
      if (!isQueued) throw error;
      await sleep(1000 * Math.min(error.retryAfter ?? 1, LONGEST_PAUSE_SECONDS));
    }
  }
  say(byId("waiting"), "");
}

/**
 * @param {string} id Of an organiser's button, which has the question.
 * @param {() => Promise<unknown>} act
 */
function askFirst(id, act) {
  const button = document.getElementById(id);
  if (button) button.onclick = () => confirmFirst(button, act);
}
