"""Every screen as a still: drawn natively and laid out by the browser, with no Python to start."""

import re
from functools import cache

from screens import challenge, lessons, menu, review, table
from sitebuild.page import messages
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


@cache
def _plain_words(language):
    return {key: text for key, text in messages(language).items() if isinstance(text, str)}


class Stills:
    def __init__(self, context, url):
        self.page = context.new_page()
        self.page.route(re.compile(r"\.bin$"), lambda route: None)
        # The page would soon report its stalled download.
        self.page.add_init_script(
            "{ const real = setTimeout; setTimeout = (f, ms) => ms > 999 || real(f, ms) }"
        )
        self.page.goto(url)
        self.page.evaluate("markup => { sprite.innerHTML = markup }", sprite())
        self.page.evaluate("document.documentElement.toggleAttribute('data-ready', true)")
        self._devtools = context.new_cdp_session(self.page)

    def draw(self, player):
        self.draw_screen(player.screen)

    def draw_screen(self, screen):
        layers = {name: html(node) if node else "" for name, node in screen.layers.items()}
        words = _plain_words(screen.form["language"])
        drawn = {"layers": layers, "dialogs": screen.dialogs, "form": screen.form, "words": words}
        self.page.evaluate(DRAW, drawn)

    def resize(self, width, height, scale=100, notch=False):
        """The text's scale is the browser's own setting, which media queries follow too."""
        self.page.set_viewport_size({"width": width, "height": height})
        self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * scale // 100}})
        self.insets = (NOTCH_SIDEWAYS if width > height else NOTCH_UPRIGHT) if notch else {}
        self._devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": self.insets})
