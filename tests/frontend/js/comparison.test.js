import assert from "node:assert/strict";
import { test } from "node:test";

import { tellGap, tellParting } from "../../../frontend/static/frontend/table/analysis/comparison-words.js";

/** From the two chances after the parting, which is at version 4. A null is a player who stopped. */
function tell(yours, theirs, { same_cards = true, gapAt = null } = {}) {
  const play = (chance) => ({ version: 4, move: chance && "d", chance: chance ?? 0.3 });
  const parting = { yours: play(yours), theirs: play(theirs), cost: theirs - yours, same_cards };
  const gap = gapAt === null ? null : { before: { version: gapAt }, is_yours: false };
  return tellParting({ name: "bob", parting, gap, chances: [{}] });
}

test("a parting that cost nothing says so, and points to the gap", () => {
  assert.equal(
    tell(0.41, 0.42, { gapAt: 30 }),
    "Parting here cost neither of you much. Your chance of a win was then 41%, and theirs 42%. " +
      "The gap that lasted opened later.",
  );
});

test("play is blamed only where both then saw the same card", () => {
  assert.match(tell(0.3, 0.5, { gapAt: 3 }), /^The computer prefers bob’s .* bob had the better/);
  assert.match(tell(0.5, 0.3), /^The computer prefers your play .* Neither of you kept a clear/);
  assert.match(tell(0.3, 0.5, { same_cards: false }), /^You saw different cards next, so luck/);
});

test("a gap that was already there is said to have grown", () => {
  const gap = { before: { yours: 0.3, theirs: 0.5 }, after: { yours: 0.3, theirs: 0.9 } };
  assert.match(tellGap(gap, "bob"), /^Here bob pulled further ahead\. .* from 50% to 90%\.$/);
});

test("stopping, and never parting, have words of their own", () => {
  assert.equal(tell(null, 0.5), "You stopped here with a 30% chance of a win, and bob played on.");
  assert.equal(tell(0.5, null), "bob stopped here, and you played on.");
  assert.equal(tellParting({ parting: null }), "No difference between the two games lasted.");
});
