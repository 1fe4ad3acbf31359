import assert from "node:assert/strict";
import { test } from "node:test";

import { positionOf } from "../../../frontend/static/frontend/rules/position.js";
import * as line from "../../../frontend/static/frontend/table/analysis/line.js";
import { tellByPiles } from "../../../frontend/static/frontend/table/analysis/move-words.js";
import { describeLuck } from "../../../frontend/static/frontend/table/panels/luck.js";
import { VARIANT, table } from "./small-table.js";

const PILES = "?8S|5S|";
const step = (type, last, stock, waste) => ({ ...table(PILES, { stock, waste }), type, last });
const wordsAlong = (start, moves, variant = VARIANT) =>
  line.stepsAlong(start, moves.split(" "), variant).map(({ words }) => words);

// The stock is gone through, and turned over.
const STEPS = [
  step("deal", [], 3, ""),
  step("move", ["d"], 2, "2H"),
  step("move", ["d"], 1, "2H TD"),
  step("move", ["d"], 0, "2H TD 7H"),
  step("hint", [], 0, "2H TD 7H"),
  step("move", ["d"], 3, ""),
  step("move", ["d"], 2, "2H"),
  step("undo", ["d"], 3, ""),
];

test("the stock is known only once the waste has been turned over", () => {
  assert.deepEqual(line.knownPosition(STEPS, 1).stock, [null, null]);
  assert.deepEqual(line.knownPosition(STEPS, 6).stock, ["TD", "7H"]);
  assert.deepEqual(line.knownPosition(STEPS, 7).stock, ["2H", "TD", "7H"]);
});

test("a run of draws is one step, even across a turning over, and the stock stays face down", () => {
  const steps = line.stepsAlong(line.knownPosition(STEPS, 6), "d d d d d w-t2".split(" "), VARIANT);
  assert.deepEqual(
    steps.map(({ words }) => words),
    ["5 draws bring up the 10♦.", "The 10♦ goes to an empty pile."],
  );
  assert.deepEqual(steps[0].position.stock, [null]);
});

test("a card that a line would newly show stays face down", () => {
  const start = line.knownPosition(STEPS, 1);
  const [drawn] = line.stepsAlong(start, ["d"], VARIANT);
  assert.deepEqual([drawn.words, drawn.position.w], ["The next card is drawn.", ["2H", null]]);
  const [turned] = line.stepsAlong(start, ["t0-t2"], VARIANT);
  assert.deepEqual(turned.position.t0, [null]);
  assert.equal(line.tellEnd(turned.position), "That shows a new card.");
});

test("a row is told as one", () => {
  const [start, rows] = [positionOf(table(PILES, { stock: 3 })), { ...VARIANT, draws_to: "piles" }];
  const [{ words, position }] = line.stepsAlong(start, ["d"], rows);
  assert.deepEqual([words, line.tellEnd(position)], ["A row is dealt.", "That shows new cards."]);
});

test("three cards or more that go home in a row are one step", () => {
  const start = positionOf(table("3H 2H|AH|"));
  assert.deepEqual(wordsAlong(start, "t1-f0 t0-f0"), ["The A♥ goes home.", "The 2♥ goes home."]);
  const [{ words, position }] = line.stepsAlong(start, ["t1-f0", "t0-f0", "t0-f0"], VARIANT);
  assert.deepEqual([words, line.tellEnd(position)], ["3 cards go home.", "That wins the game."]);
});

test("moves that would read alike are told by their piles", () => {
  assert.deepEqual(
    ["t0-t2x2", "w-t1", "t1-f0", "w-f0"].map((move) => tellByPiles(move, "AH")),
    [
      "The A♥ goes from pile 1 to pile 3.",
      "The A♥ goes to pile 2.",
      "The A♥ goes home from pile 2.",
      "The A♥ goes home.",
    ],
  );
});

test("luck is told in five grades", () => {
  assert.deepEqual([-0.6, -0.2, 0.1, 0.2, 0.6].map(describeLuck), [
    "You were very unlucky with the cards.",
    "You were unlucky with the cards.",
    "Your luck with the cards was about average.",
    "You were lucky with the cards.",
    "You were very lucky with the cards.",
  ]);
});
