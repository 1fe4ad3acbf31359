/** A daily's leaderboard: its filters and pages, kept up to date by its socket. */

import { ApiError, get } from "../lib/api.js";
import { LiveSocket } from "../lib/socket.js";
import { byId, pageData } from "../lib/dom.js";
import { draw } from "./draw.js";

/** @typedef {import("./draw.js").Board} Board */

// The socket sends only the whole field's first page. Any other page is fetched, at most this
// often.
const REFETCH_GAP_MS = 4000;
const COUNTING = "Still counting the games that were open at the close.";

const { path, league, username = "", ownGame } = byId("board").dataset;
const clean = byId("clean", HTMLInputElement);
const orders = [...byId("order").querySelectorAll("input")];
const query = new URLSearchParams(location.search);

/** @type {Board} */
let board = pageData("board-data");
/** @type {LiveSocket | undefined} */
let socket;
let requests = 0;
let refetchTimer = 0;

const isAtTop = () => !query.has("around") && !query.has("cursor");

/** @param {string[]} names */
function pick(...names) {
  return new URLSearchParams([...query].filter(([name]) => names.includes(name)));
}

/** @param {Board} latest */
function show(latest) {
  // The seed, and what the player may do next, are rendered by the server.
  if (latest.closed !== board.closed || latest.void !== board.void) return location.reload();
  board = latest;
  draw(board, { username, ownGame, clean: clean.checked, isAtTop: isAtTop() });
  if (board.closed) report(board.counting ? COUNTING : "");
  byId("to-top").hidden = isAtTop();
  byId("to-next").hidden = !board.next;
}

/** @param {string} text */
function report(text) {
  byId("board-status").textContent = text;
}

async function refetch() {
  const wanted = pick("order", "clean", "around", "cursor");
  if (league) wanted.set("league", league);
  const request = ++requests;
  try {
    const latest = await get(`${path}?${wanted}`);
    if (request === requests) show(latest);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    report(error.message);
  }
}

/** @param {Board & {type: string}} message */
function receive(message) {
  if (message.type !== "leaderboard") return;
  report(message.counting ? COUNTING : message.closed ? "" : "Live");
  if (isAtTop() && !league) {
    requests++;
    show(message);
  } else {
    refetchTimer ||= setTimeout(() => {
      refetchTimer = 0;
      refetch();
    }, REFETCH_GAP_MS);
  }
}

function listen() {
  socket?.close();
  socket = new LiveSocket(`${path}?${pick("order", "clean")}`, {
    onMessage: receive,
    onStatus(live) {
      byId("board-status").classList.toggle("live", live);
      if (!live) report("Reconnecting…");
    },
    onRefused: () => report("No longer live. Reload the page."),
  });
}

/** @param {Record<string, string | null>} changes To the query string. Null removes a parameter. */
function go(changes) {
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) query.delete(name);
    else query.set(name, value);
  }
  history.replaceState(null, "", query.size ? `?${query}` : location.pathname);
  return refetch();
}

/**
 * The button that was pressed may have gone, so the focus moves to the rows it asked for.
 * @param {Record<string, string | null>} changes
 */
async function turnTo(changes) {
  await go({ around: null, cursor: null, ...changes });
  const rows = byId("rows");
  const row = (changes.around && rows.querySelector("[aria-current]")) || rows.firstElementChild;
  row?.querySelector("a")?.focus({ preventScroll: true });
  row?.scrollIntoView({ block: "center" });
}

function changeFilters() {
  const order = orders.find((each) => each.checked)?.value;
  go({
    order: order === "time" ? order : null,
    clean: clean.checked ? "true" : null,
    cursor: null,
  });
  listen();
}

for (const each of orders) each.checked = each.value === (query.get("order") || "moves");
clean.checked = query.get("clean") === "true";
byId("order").onchange = clean.onchange = changeFilters;
byId("to-me").onclick = () => turnTo({ around: "me" });
byId("to-top").onclick = () => turnTo({});
byId("to-next").onclick = () =>
  turnTo({ cursor: new URL(board.next ?? "", location.href).searchParams.get("cursor") });
show(board);
listen();
