/** Plays each drill's better line, which tests/drills/test_browser.py gives, as a player would. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { standInNetwork } from "./network.js";
import { DRAW, parseMove } from "../../../frontend/static/frontend/rules/position.js";
import { DrillSession } from "../../../frontend/static/frontend/table/drills/session.js";

for (const { drill, variant, better } of JSON.parse(readFileSync(0, "utf8"))) {
  test(drill.id, (context) => {
    standInNetwork(context);
    const session = new DrillSession(drill, variant, {
      aids: () => ({ auto_home: drill.auto_home }),
      onChange() {},
      onStep() {},
      onRefusal: assert.fail,
    });
    for (let move; (move = better[session.moves.length]); ) {
      const intent = { type: "move", ...parseMove(session.progress.cards, move) };
      session.ask(move === DRAW ? { type: "draw" } : intent);
      assert.deepEqual(session.moves, better.slice(0, session.moves.length));
    }
    assert.ok(session.isComplete);
  });
}
