"""The table as still pages: drawn natively and laid out by the browser, with no Python to start."""

import re

from screens import answering, busy_quick, crowded_classic, crowded_quick, fullest
from setups import as_file, classic_after
from tabs import Player, started
from ui.features.lessons.positions import POSITIONS
from ui.features.lessons.table import sit_at
from ui.kit.nodes import html
from ui.shell.faces import sprite
from visitor import Visitor

# The lessons with the longest sentences, each with the card played in it.
LESSON_CARDS = [("safe", None), ("run", "3h"), ("calls_both", "11h"), ("count", "1c")]
DRAW = """([regions, marks]) => {
    const byId = (id) => document.getElementById(id);
    for (const [id, markup] of Object.entries(regions)) byId(id).innerHTML = markup;
    for (const [id, attributes] of Object.entries(marks)) {
        for (const [name, value] of Object.entries(attributes)) {
            value === null ? byId(id).removeAttribute(name) : byId(id).setAttribute(name, value);
        }
    }
}"""
# The modal would come back, and the page would soon report its stalled download.
NO_DIALOGS = """document.querySelectorAll("dialog").forEach((dialog) => {
    dialog.showModal = () => {};
    dialog.close();
})"""


def tables(language):
    """Each kind of table at its fullest, by name."""

    def opened(text, **settings):
        return Player(language=language, **settings).open_file(text)

    yield "Quick, solo", started(language=language, seed=5).play().wait()
    yield "Quick, solo, over", started(language=language, seed=5).play_round()
    yield "four players, covered", opened(busy_quick())
    yield "four players", opened(crowded_quick()).press("reveal")
    yield "four players, over", opened(crowded_quick()).play_round()
    for name, card in LESSON_CARDS:
        (position,) = (each for each in POSITIONS if each.name == name)
        lesson = Player(language=language, deck="spanish").press("lessons").act(sit_at, position)
        yield f"lesson {name}", lesson.play(card).wait() if card else lesson
    for deck in ("spanish", "french"):
        mid_deal = opened(as_file(classic_after(14, seed=4), {"level": "expert"}), deck=deck)
        yield f"{deck}, mid-deal", mid_deal
        yield f"{deck}, ten cards", opened(crowded_classic(), deck=deck).press("hand-0")
        yield f"{deck}, new deal", opened(fullest(13), deck=deck)
        yield f"{deck}, covered", opened(fullest(12, "local"), deck=deck)
        yield f"{deck}, hint", opened(fullest(13), deck=deck).press("hint").wait()
        yield f"{deck}, over", opened(fullest(36), deck=deck)
    yield "a score to beat", opened(answering(fullest(13)))
    yield "a comparison", opened(answering(fullest(36))).wait()


class Stills:
    def __init__(self, visitor: Visitor, language):
        self.page = visitor.page
        self.page.route(re.compile(r"\.bin$"), lambda route: None)
        self.page.goto(visitor.url, wait_until="domcontentloaded")
        visitor.choose(language=language)
        self.page.evaluate(NO_DIALOGS)
        self.page.evaluate(DRAW, [{"sprite": sprite()}, {}])
        self._devtools = visitor.context.new_cdp_session(self.page)

    def draw(self, player):
        frame = player.screen.frame
        regions = {name: "".join(map(html, part)) for name, part in frame.regions.items()}
        self.page.evaluate(DRAW, [regions, frame.marks])

    def resize(self, width, height, scale=100):
        """The text's scale is the browser's own setting, which media queries follow too."""
        self.page.set_viewport_size({"width": width, "height": height})
        self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * scale // 100}})
