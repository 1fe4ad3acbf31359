import assert from "node:assert/strict";
import { test } from "node:test";

import { LiveSocket } from "../../../frontend/static/frontend/lib/socket.js";
import { standInNetwork } from "./network.js";

function connect(context) {
  const network = standInNetwork(context);
  context.mock.method(Math, "random", () => 0.5); // no jitter
  const heard = [];
  const live = new LiveSocket("/games/1", {
    onMessage: ({ type }) => heard.push(type),
    onStatus: (status) => heard.push(status),
    onRefused: (status) => heard.push(status),
  });
  return { ...network, live, heard };
}

test("retries wait twice as long each time, up to five seconds, until the server is heard", (t) => {
  const { sockets, wait } = connect(t);
  const expectRetryAfter = (ms) => {
    const count = sockets.length;
    sockets.at(-1).drop();
    wait(ms - 1);
    assert.equal(sockets.length, count);
    wait(1);
    assert.equal(sockets.length, count + 1);
  };
  [250, 500, 1000, 2000, 4000, 5000, 5000].forEach(expectRetryAfter);
  sockets.at(-1).say({ type: "game" });
  expectRetryAfter(250);
  assert.equal(sockets.at(-1).url, "wss://longwood.example/ws/v1/games/1");
});

test("a quiet connection is pinged, and given up only if it does not answer", (t) => {
  const { sockets, wait, heard } = connect(t);
  sockets[0].say({ type: "game" });
  wait(4000);
  assert.deepEqual(sockets[0].taken(), [{ type: "ping" }]);
  sockets[0].say({ type: "pong" });
  wait(4000);
  wait(4999);
  assert.deepEqual(heard, [true, "game"]);
  wait(1);
  assert.deepEqual(heard, [true, "game", false]);
  wait(250);
  assert.equal(sockets.length, 2);
});

test("coming back online does not wait for the next retry", (t) => {
  const { sockets, window } = connect(t);
  sockets[0].drop();
  window.dispatchEvent(new Event("online"));
  assert.equal(sockets.length, 2);
});

test("a final refusal is not tried again, but a busy server is", (t) => {
  const { sockets, window, wait, heard } = connect(t);
  sockets[0].drop(4429);
  wait(250);
  sockets[1].drop(4401);
  window.dispatchEvent(new Event("online"));
  wait(60_000);
  assert.equal(sockets.length, 2);
  assert.deepEqual(heard, [false, 401]);
});
