"""A person with a browser."""

from pathlib import Path

from playwright.sync_api import expect
from ui.shell.match.store import MATCH_KEY

from ronda import Match
from ui.kit.taps import DOUBLE_TAP_SECONDS

PLAYABLE = "#hand [data-card]:not([aria-disabled])"
# Generous, because a wait ends as soon as it can, and a busy machine must not fail a test.
PATIENCE_MS = 60_000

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
        self.context.add_init_script(Path(__file__).with_name("listener.js").read_text() + script)
        self.context.on("request", self._note_request)
        self.context.on("weberror", lambda problem: self.errors.append(str(problem.error)))
        self.context.on("console", self._note_message)
        self.page = self.context.new_page()

    def open(self, suffix="?seed=7"):
        self.page.goto(self.url + suffix)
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
        """After a pause, so that the page cannot take it for the rest of a double click."""
        self.page.wait_for_timeout(1000 * DOUBLE_TAP_SECONDS)
        self[selector].first.click()

    def play_card(self, card=None):
        self.page.wait_for_selector(f"{PLAYABLE}, #reveal")
        if self["#reveal"].count():
            self.press("#reveal")
        self.press(f'#hand [data-card="{card}"]' if card else PLAYABLE)
        if self['#hand [aria-pressed="true"]'].count():
            self.press('#hand [aria-pressed="true"]')

    def play_round(self):
        while self.page.wait_for_selector(f"{PLAYABLE}, #reveal, #result"):
            if self["#result"].count():
                return
            self.play_card()

    def open_record(self, text):
        """Through the menu, giving up any match in progress."""
        if not self["#setup"].is_visible():
            self.press("#menu")
        file = {"name": "match.json", "mimeType": "application/json", "buffer": text.encode()}
        self["#file"].set_input_files(file)
        self["#setup"].wait_for(state="hidden")
        if self["#confirm"].is_visible():
            self.press("#confirm")

    def open_link(self, fragment):
        self.page.evaluate("fragment => { location.hash = fragment }", fragment)
        self["#invite"].wait_for()

    def centre(self, selector):
        self[selector].first.scroll_into_view_if_needed()
        box = self[selector].first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def cards(self, region):
        return self[f"{region} [data-card]"].evaluate_all("all => all.map(c => c.dataset.card)")

    def heard(self, what):
        return self.page.evaluate(f"afterPaint().then(() => heard.{what})")

    def saved(self):
        return self.page.evaluate("key => localStorage.getItem(key)", MATCH_KEY)

    def match(self):
        return Match.from_json(self.saved())

    def _note_request(self, request):
        if not request.url.startswith((self.url, "blob:", "data:", "file:")):
            self.outside_requests.append(request.url)

    def _note_message(self, message):
        if message.type == "error":
            self.errors.append(message.text)
