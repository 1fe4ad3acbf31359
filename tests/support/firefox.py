"""A stock Firefox, which Playwright cannot drive, by WebDriver BiDi."""

import json
import os
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.support.server import stop, wait_for

# With no names resolved, it can reach only the server, by its number.
PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "browser.newtabpage.enabled": False,
    "browser.startup.page": 0,
    "ui.prefersReducedMotion": 1,
}


@contextmanager
def start_firefox(program, profile):
    lines = [f"user_pref({json.dumps(key)}, {json.dumps(to)});" for key, to in PREFERENCES.items()]
    (profile / "user.js").write_text("\n".join(lines))
    command = [program, "--headless", "--no-remote", "--profile", profile]
    with (profile / "log").open("wb") as log:
        process = subprocess.Popen(
            [*command, "--remote-debugging-port", "0"],
            env=os.environ | {"HOME": str(profile)},
            stdout=log,
            stderr=log,
        )
    try:
        listening = profile / "WebDriverBiDiServer.json"
        address = json.loads(wait_for(lambda: listening.exists() and listening.read_text()))
        url = "ws://{ws_host}:{ws_port}/session".format(**address)
        with connect(url, open_timeout=60, max_size=None, ping_interval=None) as socket:
            yield Firefox(socket)
    finally:
        stop(process)


class Firefox:
    """One tab. It has just enough of Playwright's `Page` to stand in for it at a `Table`."""

    def __init__(self, socket):
        self.errors = []
        self.mouse = Mouse(self)
        self._socket, self._ids = socket, count()
        self.ask("session.new", capabilities={})
        self.ask("session.subscribe", events=["log.entryAdded"])
        self.tab = self.ask("browsingContext.create", type="tab")["context"]

    def ask(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(120))).get("id") != number:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def goto(self, url):
        self.ask("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, script, argument=None):
        """The value of an expression or, if that is a function, of calling it."""
        value = f"(typeof found === 'function' ? found({json.dumps(argument)}) : found)"
        expression = f"(async (found) => JSON.stringify(await {value} ?? null))({script})"
        answer = self.ask(
            "script.evaluate",
            expression=expression,
            target={"context": self.tab},
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def perform(self, device, *actions):
        source = {"type": device, "id": device, "actions": actions}
        self.ask("input.performActions", context=self.tab, actions=[source])

    def type(self, text):
        strokes = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.perform("key", *strokes)


class Mouse:
    def __init__(self, firefox):
        self._firefox = firefox

    def move(self, x, y):
        self._firefox.perform("pointer", {"type": "pointerMove", "x": round(x), "y": round(y)})

    def down(self):
        self._firefox.perform("pointer", {"type": "pointerDown", "button": 0})

    def up(self):
        self._firefox.perform("pointer", {"type": "pointerUp", "button": 0})

    def click(self, x, y):
        self.move(x, y)
        self.down()
        self.up()
