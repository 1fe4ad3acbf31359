/** Stands in for what `LiveSocket` needs of a browser, with a clock that the test winds on. */

class StandInSocket {
  static OPEN = 1;
  readyState = StandInSocket.OPEN;
  #sent = [];

  send(text) {
    this.#sent.push(JSON.parse(text));
  }

  close() {
    this.readyState = 3;
  }

  /** What the page has sent since this was last asked. */
  taken() {
    return this.#sent.splice(0);
  }

  /** The server speaks. */
  say(message) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  /** The connection ends from the other side. */
  drop(code = 1006) {
    this.close();
    this.onclose?.({ code });
  }
}

/** Returns the list of sockets that the page opens, and its window, for events. */
export function standInNetwork(context) {
  context.mock.timers.enable();
  const [sockets, window] = [[], new EventTarget()];
  Object.assign(globalThis, {
    location: { origin: "https://longwood.example" },
    document: new EventTarget(),
    addEventListener: window.addEventListener.bind(window),
    WebSocket: class extends StandInSocket {
      constructor(url) {
        super();
        this.url = url;
        sockets.push(this);
      }
    },
  });
  return { sockets, window, wait: (ms) => context.mock.timers.tick(ms) };
}
