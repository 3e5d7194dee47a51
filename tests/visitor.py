"""A person with a browser."""

import json
import re
import time
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from playwright.sync_api import expect

from hosting import Host
from ronda import Match
from tabs import as_file
from ui.kit.taps import BURST_SECONDS
from ui.shell.beats import SHOWDOWN_SECONDS
from ui.shell.language import LANGUAGES, words_for
from ui.shell.match.keys import LAST_KEY

PLAYABLE = "#hand [data-card]:not([aria-disabled])"
# Generous, because a wait ends as soon as it can, and a busy machine must not fail a test.
PATIENCE_MS = 60_000
# The seconds between two taps that are each meant, and between two of one burst.
MEANT, HASTY = 2 * BURST_SECONDS, BURST_SECONDS / 3
PYTHON_FILE = re.compile(r"/python\.")
LISTENER = Path(__file__).with_name("listener.js").read_text("utf-8")

expect.set_options(timeout=PATIENCE_MS)


class Visitor:
    def __init__(self, browser, url, offline_support=False, script="", **options):
        self.url = url
        self.errors = []
        self.outside_requests = []
        defaults = {
            "viewport": {"width": 390, "height": 844},
            "service_workers": "allow" if offline_support else "block",
        }
        self.context = browser.new_context(**defaults | options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(
            f"{LISTENER}pauses.longest = {1000 * SHOWDOWN_SECONDS};{script}"
        )
        self.context.on("request", self._note_request)
        self.context.on("weberror", lambda problem: self.errors.append(str(problem.error)))
        self.context.on("console", self._note_message)
        self.page = self.context.new_page()
        self._input_time = time.time()
        self._held_back = []

    @cached_property
    def devtools(self):
        return self.context.new_cdp_session(self.page)

    @property
    def words(self):
        """Those of the language that the page is in."""
        by_tag = {words("language.tag"): words for words in map(words_for, LANGUAGES)}
        return by_tag[self.page.evaluate("document.documentElement.lang")]

    def open(self, suffix="?seed=7"):
        self.page.goto(self.url + suffix)
        return self.ready()

    def holding(self, stored):
        """The browser has these keys in its storage from an earlier visit."""
        fill = f"Object.assign(localStorage, {json.dumps(stored)})"
        self.context.add_init_script(f"if (location.host && !localStorage.length) {fill}")
        return self

    def open_without_python(self, suffix="?seed=7"):
        """On a first visit, Python's download then waits for `let_python_arrive`."""
        self.page.route(PYTHON_FILE, lambda route: self._held_back.append(route))
        with self.page.expect_request(PYTHON_FILE):
            self.page.goto(self.url + suffix, wait_until="domcontentloaded")
        self["#setup"].wait_for()
        return self

    def let_python_arrive(self):
        self._held_back.pop().continue_()
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("html[data-ready]")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def choose(self, **choices):
        for name, value in choices.items():
            if name in ("mode", "players"):
                self[f"#{name}"].select_option(value)
            else:
                self[f"[name={name}][value={value}]"].press("Space")

    def start(self, **choices):
        self.choose(**choices)
        self.press("#start")

    def press(self, selector):
        """By keyboard, which needs no pause between presses."""
        self[selector].first.press("Enter")

    def click(self, selector):
        self.click_at(self.centre(selector))

    def click_at(self, spot, after=MEANT):
        self.mouse("mouseMoved", spot, after=after)
        self.mouse("mousePressed", spot, button="left", buttons=1, clickCount=1)
        self.mouse("mouseReleased", spot, button="left", clickCount=1)

    def tap(self, selector):
        """Returns the spot that was tapped."""
        spot = self.centre(selector)
        self.tap_at(spot)
        return spot

    def tap_at(self, spot, after=MEANT):
        self.touch("touchStart", {0: spot}, after=after)
        self.touch("touchEnd")

    def touch(self, kind, fingers=None, after=0.01):
        """`fingers` are spots by each finger's number. A touchEnd names those that lift, or all."""
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in (fingers or {}).items()]
        self._send_input("Touch", after, type=kind, touchPoints=points)

    def mouse(self, kind, spot, after=0.01, **details):
        self._send_input("Mouse", after, type=kind, x=spot[0], y=spot[1], **details)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate("afterPaint()")

    def play_card(self, card=None):
        self.page.wait_for_selector(f"{PLAYABLE}, #reveal")
        if self["#reveal"].count():
            self.press("#reveal")
        self.press(f'{PLAYABLE}[data-card="{card}"]' if card else PLAYABLE)
        if self['#hand [aria-pressed="true"]'].count():
            self.page.keyboard.press("Enter")

    def play_round(self):
        while self.page.wait_for_selector(f"{PLAYABLE}, #reveal, #result"):
            if self["#result"].count():
                return
            self.play_card()

    def pick_file(self, data):
        file = {"name": "match.json", "mimeType": "application/json", "buffer": data}
        self["#file"].set_input_files(file)

    def open_record(self, text):
        """Gives up any match that is in its way."""
        self.pick_file(text.encode())
        self.page.wait_for_function("!file.value && !setup.open")
        if self["#confirm"].is_visible():
            self.press("#confirm")

    def sit_at(self, match, mode="solo", level="greedy", **keys):
        self.open_record(as_file(match, {"mode": mode, "level": level, **keys}))

    def open_link(self, fragment):
        self.page.evaluate("fragment => { location.hash = fragment }", fragment)
        self["#comparison"].wait_for()

    def centre(self, selector):
        return tuple(self[selector].first.evaluate("element => centreInView(element)"))

    def cards(self, region):
        return self[f"{region} [data-card]"].evaluate_all("all => all.map(c => c.dataset.card)")

    def heard(self, what):
        return self.page.evaluate(f"afterPaint().then(() => heard.{what})")

    def saved(self):
        return self.page.evaluate("last => localStorage.getItem(localStorage[last])", LAST_KEY)

    def match(self):
        return Match.from_json(self.saved())

    def _send_input(self, device, after, **event):
        """The event carries its own time, so no test waits, and a slow machine changes nothing."""
        self._input_time += after
        self.devtools.send(f"Input.dispatch{device}Event", event | {"timestamp": self._input_time})

    def _note_request(self, request):
        if not request.url.startswith((self.url, "blob:", "data:", "file:")):
            self.outside_requests.append(request.url)

    def _note_message(self, message):
        if message.type == "error":
            self.errors.append(message.text)


@contextmanager
def lasting_visit(browser, folder, **options):
    """For tests that share one page, since Python takes seconds to start."""
    with Host(folder) as host:
        visitor = Visitor(browser, host.url, **options)
        yield visitor.open()
        visitor.context.close()
    assert visitor.errors == []
    assert visitor.outside_requests == []
