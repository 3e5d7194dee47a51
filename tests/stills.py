"""Every screen as a still: drawn natively and laid out by the browser, with no Python to start."""

import json
import re

from screens import challenge, lessons, menu, review, table
from sitebuild.tools import ROOT
from ui.kit.nodes import html
from ui.shell.faces import sprite

# As an iPhone has them, in pixels.
NOTCH_UPRIGHT = {"top": 47, "bottom": 34}
NOTCH_SIDEWAYS = {"left": 47, "right": 47, "bottom": 21}
_PARTS = (table, menu, lessons, review, challenge)
TABLES = {name: way for part in _PARTS for name, way in part.TABLES.items()}
DIALOGS = {name: way for part in _PARTS for name, way in part.DIALOGS.items()}
SCREENS = TABLES | DIALOGS

DRAW = (ROOT / "tests/still.js").read_text()


def _serve_source(route):
    route.fulfill(path=ROOT / route.request.url.partition("/sources/")[2])


def _as_data(screen):
    layers = {name: html(node) if node else "" for name, node in screen.layers.items()}
    return {"layers": layers, "dialogs": screen.dialogs, "form": screen.form}


class Stills:
    def __init__(self, context, url, has_drawings=True):
        """The deck's drawings take most of the time, and change no layout."""
        self.page = context.new_page()
        self.page.route(re.compile(r"\.bin$"), lambda route: None)
        self.page.route("**/sources/js/*", _serve_source)
        # The page would soon report its stalled download.
        self.page.add_init_script(
            "{ const real = setTimeout; setTimeout = (f, ms) => ms > 999 || real(f, ms) }"
        )
        self.page.goto(url)
        if has_drawings:
            self.page.evaluate("markup => { sprite.innerHTML = markup }", sprite())
        self.page.evaluate("document.documentElement.toggleAttribute('data-ready', true)")
        self._devtools = context.new_cdp_session(self.page)

    def draw(self, player):
        self.draw_screen(player.screen)

    def draw_screen(self, screen):
        self.page.evaluate(DRAW, _as_data(screen))

    def keep(self, screens):
        """Sends these screens to the page once, by name, for `ask_each`."""
        data = json.dumps({name: _as_data(screen) for name, screen in screens.items()})
        self.page.evaluate("data => { window.kept = JSON.parse(data) }", data)

    def ask_each(self, question, argument=None):
        """What a JavaScript function gives on each kept screen, by the screen's name."""
        asking = f"""async (argument) => {{
            const draw = {DRAW}
            const ask = {question};
            const answers = {{}};
            for (const [name, screen] of Object.entries(kept)) {{
                await draw(screen);
                answers[name] = await ask(argument);
            }}
            return answers;
        }}"""
        return self.page.evaluate(asking, argument)

    def resize(self, width, height, scale=100, notch=False):
        """The text's scale is the browser's own setting, which media queries follow too."""
        self.page.set_viewport_size({"width": width, "height": height})
        self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * scale // 100}})
        self.insets = (NOTCH_SIDEWAYS if width > height else NOTCH_UPRIGHT) if notch else {}
        self._devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": self.insets})
