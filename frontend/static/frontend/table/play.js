/** The play page: a table, with dealing, hints and the result around it. */

import { ApiError, get, post } from "../lib/api.js";
import { bindDealMenu, chosenDeal } from "./panels/deal-menu.js";
import { addressOf, findUnfinished, replace } from "./model/deals.js";
import { byId, pageData, setAvailable } from "../lib/dom.js";
import { Hints } from "./panels/hints.js";
import { drawCurtain, notify } from "./panels/notices.js";
import { showResult } from "./panels/result.js";
import { Table } from "./table.js";

/** @import { Wish } from "./model/deals.js" */
/** @import { Game } from "./model/types.js" */

const RETRY_MS = 3000;

/**
 * @type {{wish: Wish | null, game: string | null, has_player: boolean, signed_in: boolean,
 *   ms_to_midnight: number}}
 */
const page = pageData("play-page");
const table = new Table({ onChange: showButtons, onEnd: openResult });
const hints = new Hints(table);
const variant = table.variant.key;
const isTodaysDaily = page.wish?.mode === "daily" && !page.wish.date;
let isDealing = false;

bindDealMenu((seed) => dealAnew({ mode: "numbered", variant, seed }));
byId("hint").onclick = () => hints.ask();
byId("open-result").onclick = openResult;
for (const id of ["new-deal", "menu-deal", "result-new-deal"]) {
  byId(id).onclick = () => dealAnew({ ...chosenDeal(), variant });
}
for (const id of ["restart", "stuck-restart", "result-again"]) {
  byId(id).onclick = () =>
    table.session && dealAnew({ mode: "again", game: table.session.game.id });
}
if (isTodaysDaily) watchForNewDay();
if (isTodaysDaily && !page.signed_in) inviteToSignIn();
else begin();

async function begin() {
  try {
    const { game, remark } = await firstGame();
    if (table.session) return; // the player dealt another while this one was awaited
    open(game, location.href);
    if (remark) notify(remark);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (!table.session) explainEmptyTable(error);
  }
}

/** @returns {Promise<{game: Game, remark?: string}>} */
async function firstGame() {
  if (page.game) return { game: await get(`/games/${page.game}`) };
  const unfinished =
    page.has_player && (await findUnfinished(variant, page.wish, history.state?.game));
  if (unfinished) return { game: unfinished };
  const wish = page.wish ?? chosenDeal();
  try {
    return { game: await post("/games", { ...wish, variant }) };
  } catch (error) {
    const isUnproved = error instanceof ApiError && error.code === "not_ready";
    if (!isUnproved || wish.mode !== "winnable") throw error;
    const remark = "No proved deal of that kind is ready yet, so this one is random.";
    return { game: await post("/games", { mode: "random", variant }), remark };
  }
}

/** @param {ApiError} error */
function explainEmptyTable({ code, message }) {
  const casual = { label: "Play another deal", act: `/${variant}` };
  if (code === "login_required" && page.wish?.mode === "daily") return inviteToSignIn();
  if (!["not_ready", "unavailable", "offline", "rate_limited"].includes(code)) {
    return drawCurtain("This deal cannot be played", message, [casual]);
  }
  const title = code === "not_ready" ? "Waiting for the solver" : "Waiting for the server";
  drawCurtain(
    title,
    `${message} This page will deal as soon as it can.`,
    page.wish ? [casual] : [],
  );
  setTimeout(() => table.session || begin(), RETRY_MS);
}

function inviteToSignIn() {
  const back = `?next=${encodeURIComponent(location.pathname + location.search)}`;
  drawCurtain(
    "The daily needs an account",
    "Everyone gets the same deal and one ranked attempt at it. A name and a password will do.",
    [
      { label: "Sign up", act: `/accounts/signup/${back}` },
      { label: "Sign in", act: `/accounts/login/${back}` },
      { label: "Play as a guest", act: `/${variant}` },
    ],
  );
}

/** @param {Wish} wish */
async function dealAnew(wish) {
  if (await table.mayGiveUp()) deal(wish);
}

/** @param {Wish} wish */
async function deal(wish) {
  if (isDealing) return;
  isDealing = true;
  byId("result", HTMLDialogElement).close();
  try {
    const game = await replace(wish, table.session?.game);
    open(game, addressOf(game));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.code === "not_ready") awaitDeal(wish, error.message);
    else notify(error.message);
  } finally {
    isDealing = false;
  }
}

/**
 * Asks again shortly, unless the player goes back to the cards meanwhile.
 * @param {Wish} wish
 * @param {string} message
 */
function awaitDeal(wish, message) {
  const { position } = table.cloth;
  notify(message, [{ label: "Deal at random", act: () => deal({ mode: "random", variant }) }]);
  setTimeout(() => table.cloth.position === position && deal(wish), RETRY_MS);
}

/**
 * @param {Game} game
 * @param {string} address
 */
function open(game, address) {
  history.replaceState({ game: game.id }, "", address);
  table.open(game);
}

/** @param {Game} game */
function showButtons({ status }) {
  byId("hint").hidden = status !== "playing";
  byId("open-result").hidden = status === "playing";
  for (const id of ["hint", "restart"]) setAvailable(byId(id), true);
}

function openResult() {
  // A game given up for a new deal ends too, but the player has already looked away from it.
  if (table.session && !isDealing) showResult(table.session.game, table.variant);
}

/** By the server's clock. It is polled, since a timer stops while a device sleeps. */
function watchForNewDay() {
  const midnight = Date.now() + page.ms_to_midnight;
  setInterval(() => {
    const { mode, status } = table.session?.game ?? {};
    const isOver = mode === "daily" && status !== "playing";
    for (const id of ["new-day", "result-new-day"])
      byId(id).hidden = !isOver || Date.now() < midnight;
  }, 1000);
}
