/** The play page: a table, with dealing, hints and the result around it. */

import { ApiError, get, post } from "../lib/api.js";
import { bindDealMenu, chosenDeal } from "./panels/deal-menu.js";
import { addressOf, findUnfinished, replace } from "./model/deals.js";
import { byId, pageData, setAvailable } from "../lib/dom.js";
import { VOID } from "../lib/unranked.js";
import { Hints } from "./panels/hints.js";
import { offerNewDaily } from "./panels/new-daily.js";
import { drawCurtain, notify } from "./panels/notices.js";
import { showResult } from "./panels/result.js";
import { Table } from "./table.js";

/** @import { Wish } from "./model/deals.js" */
/** @import { Game } from "./model/types.js" */

const RETRY_MS = 3000;

/**
 * @type {{wish: Wish | null, game: string | null, has_player: boolean, signed_in: boolean,
 *   today: string, ms_to_midnight: number}}
 */
const page = pageData("play-page");
const table = new Table({ onChange: showGame, onEnd: openResult });
const hints = new Hints(table);
const variant = table.variant.key;
const isTodaysDaily = page.wish?.mode === "daily" && !page.wish.date;
let isDealing = false;
let toldVoid = ""; // the game whose player has been told that its daily is void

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
offerNewDaily(() => table.session?.game, page);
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
function showGame({ id: game, status, void: isVoid }) {
  if (isVoid && status === "playing" && toldVoid !== game) {
    toldVoid = game;
    notify(`${VOID} You may play on.`, []); // it stays until the next touch
  }
  byId("hint").hidden = status !== "playing";
  byId("open-result").hidden = status === "playing";
  for (const id of ["hint", "restart"]) setAvailable(byId(id), true);
}

function openResult() {
  // A game given up for a new deal ends too, but the player has already looked away from it.
  if (table.session && !isDealing) showResult(table.session.game, table.variant);
}
