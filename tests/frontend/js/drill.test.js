/** A try at a drill, which ends at the move that would show a card. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { standInNetwork } from "./network.js";
import { gripAt } from "../../../frontend/static/frontend/rules/position.js";
import { DrillSession } from "../../../frontend/static/frontend/table/drills/session.js";
import { VARIANT, table } from "./small-table.js";

const [DRAW, UNDO] = [{ type: "draw" }, { type: "undo", isWhole: true }];

function open(cards, { variant = {}, auto_home = "off", ...more } = {}) {
  const drill = { id: "1", seen_stock: [], held: [], misses: 0, is_due: true, ...cards, ...more };
  const refusals = [];
  const session = new DrillSession(
    drill,
    { ...VARIANT, ...variant },
    {
      aids: () => ({ auto_home }),
      onChange() {},
      onStep() {},
      onRefusal: (message) => refusals.push(message),
    },
  );
  const move = (place, target, index) =>
    session.ask({ type: "move", grip: gripAt(session.progress.cards, place, index), target });
  return { session, move, refusals };
}

test("play stops at a new card, and goes on after an undo", (context) => {
  standInNetwork(context);
  const { session, move, refusals } = open(table("8S | ? 7H | 6S", { stock: 3 }));
  move("t2", "t1");
  assert.equal(session.isComplete, false);
  session.ask(DRAW);
  session.ask(DRAW);
  assert.deepEqual([session.moves, session.isComplete], [["t2-t1", "d"], true]);
  assert.match(refusals[0], /stays hidden/);
  session.ask(UNDO);
  move("t1", "t0", 1);
  assert.deepEqual([session.moves, session.isComplete], [["t2-t1", "t1-t0x2"], true]);
});

test("auto home stops at the move that would show a card", (context) => {
  standInNetwork(context);
  const cards = table("3H | 8S | ? 2H", { waste: "AH" });
  const { session, move } = open(cards, { auto_home: "always" });
  move("w", "f0");
  assert.deepEqual(session.moves, ["w-f0", "t2-f0"]);
});

test("so does a sequence", (context) => {
  standInNetwork(context);
  const { session, move } = open(table("8S | ? 7H 6S | "), { variant: { moves_runs: false } });
  move("t1", "t0", 1);
  assert.deepEqual(session.moves, ["t1-t2", "t1-t0"]);
});

test("a draw from a stock that has been seen shows nothing new", (context) => {
  standInNetwork(context);
  const cards = table("8S | ? 7H | 6S", { stock: 1, waste: "9C" });
  const { session } = open(cards, { seen_stock: ["TD"], variant: { redeals: true } });
  for (let count = 0; count < 3; count++) session.ask(DRAW);
  assert.deepEqual([session.progress.cards.w, session.isComplete], [["9C"], false]);
});

test("an ending can be finished, though that turns the waste over", (context) => {
  standInNetwork(context);
  const cards = table("KH | | ", { home: "TH", waste: "JH QH" });
  const { session } = open(cards, { variant: { redeals: true } });
  session.ask({ type: "finish" });
  assert.deepEqual([session.moves.length, session.isWon], [6, true]);
});

test("moves outlast the page, but not the round", (context) => {
  standInNetwork(context);
  const cards = table("8S | ? 7H | 6S");
  open(cards).move("t2", "t1");
  assert.deepEqual(open(cards).session.moves, ["t2-t1"]);
  assert.deepEqual(open(cards, { misses: 1 }).session.moves, []);
});
