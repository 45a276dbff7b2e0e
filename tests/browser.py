"""Tests in real browsers, through WebDriver BiDi (https://www.w3.org/TR/webdriver-bidi/).

SIMPLEKMEANS_BROWSER=chromium,firefox runs each `BrowserCase` test in both. Chromium needs
chromedriver on the PATH, and Firefox needs geckodriver.
"""

import atexit
import base64
import functools
import http.client
import json
import os
import re
import shutil
import socket
import subprocess
import tempfile
import time
import unittest
from contextlib import ExitStack, closing
from pathlib import Path
from urllib.parse import urlsplit

from .helpers import FolderCase

PROGRAMS = re.findall("[^,]+", os.environ.get("SIMPLEKMEANS_BROWSER", ""))
PATIENCE = 120  # seconds to wait for any one answer
LISTENING = re.compile(r"(?:successfully on port |Listening on 127\.0\.0\.1:)(\d+)\D")
CHROMIUM_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--hide-scrollbars",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ^NOTFOUND",
    "--remote-debugging-pipe",  # it opens no port, and quits with its driver
    "--disable-features=IsolateSandboxedIframes",  # a frame's messages reach its page's console
]
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "ui.useOverlayScrollbars": 1,  # as on a phone, they take none of the width
}
KEYS = {  # WebDriver's code for each key that is not a character
    "Tab": "\ue004",
    "Enter": "\ue006",
    "PageUp": "\ue00e",
    "PageDown": "\ue00f",
    "End": "\ue010",
    "Home": "\ue011",
    "ArrowLeft": "\ue012",
    "ArrowRight": "\ue014",
}


@unittest.skipUnless(PROGRAMS, "set SIMPLEKMEANS_BROWSER to run")
class BrowserCase(FolderCase):
    """Each test runs once in each browser, in a tab of its own: `self.browser`."""

    program = "no browser"

    def run(self, result=None):
        for program in PROGRAMS or [self.program]:
            case = type(self)(self._testMethodName)
            case.program = program
            FolderCase.run(case, result)

    def __str__(self):
        return f"{super().__str__()} in {self.program}"

    def setUp(self):
        super().setUp()
        self.browser = self.new_tab()

    def new_tab(self):
        return self.enterContext(closing(Tab(start(self.program))))


class Tab:
    """A tab that shares no stored data with any other."""

    def __init__(self, session):
        self.session, self.send = session, session.send
        self.user = self.send("browser.createUserContext")
        self.context = self.send("browsingContext.create", type="tab", **self.user)["context"]
        if session.is_chromium:
            self.send_to_chromium("Log.enable")
        self.resize(1100, 1500)

    def close(self):
        self.send("browser.removeUserContext", **self.user)

    def send_to_chromium(self, method, **params):
        """Send a DevTools command, for what Chromium can do and WebDriver cannot ask."""
        target = self.send("goog:cdp.getSession", context=self.context)
        self.send("goog:cdp.sendCommand", method=method, params=params, **target)

    def resize(self, width, height):
        """Set the viewport. A narrow Chromium is a phone: it heeds <meta name="viewport">."""
        size = {"width": width, "height": height}
        if self.session.is_chromium:
            screen = {"deviceScaleFactor": 1, "mobile": width < 500}
            self.send_to_chromium("Emulation.setDeviceMetricsOverride", **size, **screen)
        else:
            self.send("browsingContext.setViewport", context=self.context, viewport=size)

    def open(self, path):
        self.session.events.clear()
        url = path.as_uri()
        self.send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def reload(self):
        self.send("browsingContext.reload", context=self.context, wait="complete")

    def frames(self):
        """Return the page's frames, for `evaluate`."""
        [page] = self.send("browsingContext.getTree", root=self.context)["contexts"]
        return [frame["context"] for frame in page["children"]]

    def evaluate(self, script, frame=None):
        """Return the value of a script, or of the promise that it makes, by way of JSON."""
        as_json = f"Promise.resolve(eval({json.dumps(script)})).then(it => JSON.stringify([it]))"
        target = {"context": frame or self.context}
        answer = self.send("script.evaluate", expression=as_json, target=target, awaitPromise=True)
        if answer["type"] == "exception":
            raise RuntimeError(f"{answer['exceptionDetails']['text']}, in {script}")
        return json.loads(answer["result"]["value"])[0]

    def click(self, selector, across=0.5, times=1):
        """Scroll to an element if it is out of sight, and click at a share of its width."""
        box = self.evaluate(f"""
            const element = document.querySelector({json.dumps(selector)});
            element.scrollIntoView({{block: "nearest", inline: "nearest", behavior: "instant"}});
            element.getBoundingClientRect();
        """)
        x, y = box["x"] + box["width"] * across, box["y"] + box["height"] / 2
        move = {"type": "pointerMove", "x": int(x), "y": int(y)}
        click = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.perform("pointer", [move, *click * times])

    def press(self, *keys):
        """Press keys in turn: each is a character, or a name in KEYS."""
        values = [KEYS.get(key, key) for key in keys]
        kinds = ("keyDown", "keyUp")
        self.perform("key", [{"type": kind, "value": value} for value in values for kind in kinds])

    def perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self.send("input.performActions", context=self.context, actions=[source])
        self.send("input.releaseActions", context=self.context)  # or two clicks make a double one

    def pdf(self, width, height):
        """Print on paper of this size, in centimeters."""
        paper = {"width": width, "height": height}
        answer = self.send("browsingContext.print", context=self.context, page=paper)
        return base64.b64decode(answer["data"])

    def complaints(self):
        """Return what has reached the console since `open`, uncaught errors included."""
        self.evaluate("new Promise(done => setTimeout(done))")  # lets late messages arrive
        return [event["params"] for event in self.session.events]


class Session:
    """Commands and their answers, as JSON on a WebSocket (RFC 6455)."""

    def __init__(self, connection, path, is_chromium):
        self.connection, self.is_chromium = connection, is_chromium
        self.events, self.last_id = [], 0
        request = [
            f"GET {path} HTTP/1.1",
            "Host: {}:{}".format(*connection.getpeername()),
            "Connection: Upgrade",
            "Upgrade: websocket",
            "Sec-WebSocket-Version: 13",
            f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}",
        ]
        connection.sendall("\r\n".join([*request, "", ""]).encode())
        self.incoming = connection.makefile("rb")
        if b" 101 " not in (status := self.incoming.readline()):
            raise RuntimeError(f"the browser refused a WebSocket: {status}")
        http.client.parse_headers(self.incoming)

    def close(self):
        self.incoming.close()

    def send(self, command, /, **params):
        self.last_id += 1
        self.write({"id": self.last_id, "method": command, "params": params})
        while (answer := self.read()).get("id") != self.last_id:
            self.events.append(answer)
        if answer["type"] == "error":
            raise RuntimeError(f"{command}: {answer['error']}: {answer['message']}")
        return answer["result"]

    def write(self, message):
        data = json.dumps(message).encode()
        if len(data) < 126:
            length = bytes([0x80 | len(data)])
        elif len(data) < 2**16:
            length = b"\xfe" + len(data).to_bytes(2)
        else:
            length = b"\xff" + len(data).to_bytes(8)
        whole_text, mask = b"\x81", os.urandom(4)
        masked = bytes(byte ^ mask[i % 4] for i, byte in enumerate(data))
        self.connection.sendall(whole_text + length + mask + masked)

    def read(self):
        data, is_last = b"", False
        while not is_last:
            if not (head := self.incoming.read(2)):
                raise RuntimeError("the browser quit")
            is_last, length = head[0] & 0x80, head[1]
            if length >= 126:
                length = int.from_bytes(self.incoming.read(2 if length == 126 else 8))
            data += self.incoming.read(length)
        return json.loads(data)


@functools.cache
def start(program):
    """Start a browser, which serves every test and quits when Python does."""
    is_chromium = "firefox" not in Path(program).name
    driver, options = chromium(program) if is_chromium else firefox(program)
    with ExitStack() as stack:
        port = start_driver(driver, stack)
        wanted = {"webSocketUrl": True, "unhandledPromptBehavior": "accept", **options}
        answer = ask_driver(port, "POST", "/session", {"capabilities": {"alwaysMatch": wanted}})
        stack.callback(ask_driver, port, "DELETE", f"/session/{answer['sessionId']}", {})

        url = urlsplit(answer["capabilities"]["webSocketUrl"])
        connection = stack.enter_context(
            socket.create_connection(("127.0.0.1", url.port), PATIENCE)
        )
        session = stack.enter_context(closing(Session(connection, url.path, is_chromium)))
        session.send("session.subscribe", events=["log.entryAdded"])
        if is_chromium:  # it also tells of faulty SVG, and of files that did not load
            session.send("session.subscribe", events=["goog:cdp.Log.entryAdded"])
        atexit.register(stack.pop_all().close)
    return session


def chromium(program):
    options = {"binary": find(program), "args": list(CHROMIUM_FLAGS)}
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options["args"].append("--no-sandbox")  # it will not start as root otherwise
    return [find("chromedriver"), "--port=0"], {"goog:chromeOptions": options}


def firefox(program):
    options = {"binary": find(program), "args": ["--headless"], "prefs": FIREFOX_PREFERENCES}
    return [find("geckodriver"), "--port=0", "--websocket-port=0"], {"moz:firefoxOptions": options}


def find(program):
    if path := shutil.which(program):
        return path
    raise FileNotFoundError(f"the browser tests need {program}, which is not on the PATH")


def start_driver(command, stack):
    """Return the free port that the driver chose. Closing `stack` stops the driver."""
    folder = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
    log = Path(folder, "log")
    with log.open("w") as file:
        env = {**os.environ, "TMPDIR": folder}
        process = stack.enter_context(subprocess.Popen(command, stdout=file, stderr=file, env=env))
    stack.callback(process.terminate)

    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        if found := LISTENING.search(log.read_text()):
            return int(found[1])
        time.sleep(0.02)
    raise RuntimeError(f"{command[0]} did not start: {log.read_text()}")


def ask_driver(port, method, path, body):
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
        connection.request(method, path, json.dumps(body), {"Content-Type": "application/json"})
        response = connection.getresponse()
        value = json.load(response)["value"]
    if response.status != 200:
        raise RuntimeError(value["message"])
    return value
