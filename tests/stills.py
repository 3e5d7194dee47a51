"""Every screen as a still: drawn natively and laid out by the browser, with no Python to start."""

import json
import re
from functools import cache

from ronda import Match
from ronda.events import CallPaid, Played
from ronda.link import Shared, from_fragment, to_fragment
from ronda.players import AIDS
from setups import classic, classic_after, easy_against_medium, play, play_randomly, quick
from sitebuild.page import messages
from sitebuild.tools import ROOT
from tabs import Player, Storage, as_file
from ui.kit.nodes import html
from ui.shell.faces import sprite
from ui.shell.match.shelf import MATCH_KEY

LONG_NAME = "عبد الرحمن بن عبد السلام"
# As an iPhone has them, in pixels.
NOTCH_UPRIGHT = {"top": 47, "bottom": 34}
NOTCH_SIDEWAYS = {"left": 47, "right": 47, "bottom": 21}


@cache
def fullest(plays, mode="solo"):
    """Of some random rounds, the one with the most to show after so many plays."""

    def news(match):
        view = match.view(0)
        last = [event for event in view.history if isinstance(event, Played)][-2:]
        paid = [event.points for event in view.history[-5:] if isinstance(event, CallPaid)]
        shown = sum(min(len(each.taken), 4) + 2 * len(each.bonuses) for each in last)
        return 2 in paid, shown + 2 * sum(map(bool, view.calls))

    # An odd seed lets the computer lead, so that it is the person's turn after an odd play.
    match = max((classic_after(plays, seed) for seed in range(plays % 2, 300, 2)), key=news)
    return as_file(match, {"mode": mode, "level": "expert"})


def crowded_quick():
    """Ten ranks and a pair: more cards than a table with different ranks can hold."""
    match = quick("2s 6s 12s", "3s 7s 12h", "4s 10s 2h", "5s 11s 3h", table="1s 1h 1d 1c")
    play(match, "2s 3s 4s 5s 6s 7s 10s 11s 12s")
    return match.to_json()


def busy_quick():
    match = quick("10s 6s 12s", "3s 7s 12h", "4s 1s 2h", "5s 11s 3h", table="10h 10d 10c 4h")
    play(match, "10s 3s 4s 5s")
    return match.to_json()


def crowded_classic():
    match = classic("1s 2s 3s", "4s 5s 6s", table="7h 10h 11h 12h", then="1h 1d 1c 2h 2d 3h")
    play(match, "1s 4s 2s 5s 3s 6s")
    return as_file(match, {"mode": "solo"})


def answering(text):
    """A save, as the answer to another play of its cards that has the most to show."""
    other = play_randomly(Match.from_round(Match.from_json(text).round.up_to(0)), 1)
    link = to_fragment(Shared(other.round, "expert", LONG_NAME, AIDS))
    return json.dumps(json.loads(text) | {"challenge": link, "hinted": [1], "seen": [1]})


def reply():
    answer = answering(fullest(36))
    challenge = from_fragment(json.loads(answer)["challenge"])
    return to_fragment(Shared(Match.from_json(answer).round, "expert", "Sara", (), challenge))


def visitor(language, storage=None, **settings):
    return Player(storage, **{"language": language, "deck": "spanish"} | settings)


def at(language, save, **settings):
    return visitor(language, **settings).open_file(save)


def under_way(language):
    """A Classic match of three rounds, with two others put aside."""
    player = visitor(language, mode="local").press("start").play().press("menu")
    player.choose(mode="solo").press("start").play().wait()
    return player.open_file(as_file(classic_after(36 * 3 + 4, seed=2), {})).press("menu")


def reviewing(language):
    return at(language, fullest(36)).press("review").wait()


def answered(language, is_right):
    player = reviewing(language).press("next-mistake")
    ranked = sorted(
        player.having("data-option"), key=lambda mark: float(mark.attributes["data-worth"])
    )
    return player.press_where(card=ranked[-1 if is_right else 0].attributes["data-option"])


def wordy_answer(language):
    """A reason, what was really played, and how that was punished."""
    match = easy_against_medium(720)
    return at(language, as_file(match, {})).press("review").wait().press("mark-19", "show-answer")


def lesson(language, name):
    return visitor(language).press("lessons").press_where(lesson=name).wait()


def unsaved(language):
    storage = Storage()
    storage.room = 0
    return visitor(language, storage, mode="local").press("start").play()


# Each gives a player who has come to that screen at its fullest, in the language given.
TABLES = {
    "quick": lambda language: visitor(language, seed=5).press("start").play().wait(),
    "quick-over": lambda language: visitor(language, seed=5).press("start").play_round(),
    "four-covered": lambda language: at(language, busy_quick()),
    "four": lambda language: at(language, crowded_quick()).press("reveal"),
    "four-over": lambda language: at(language, crowded_quick()).play_round(),
    "unsaved": unsaved,
    "mid-deal": lambda language: at(language, as_file(classic_after(14, seed=4), {})),
    "ten-cards": lambda language: at(language, crowded_classic()).press("hand-0"),
    "new-deal": lambda language: at(language, fullest(13)),
    "french": lambda language: at(language, fullest(13), deck="french"),
    "covered": lambda language: at(language, fullest(12, "local")),
    "hint": lambda language: at(language, fullest(13)).press("hint").wait(),
    "over": lambda language: at(language, fullest(36)),
    "to-beat": lambda language: at(language, answering(fullest(13))).press("hint").wait(),
    "comparison": lambda language: at(language, answering(fullest(36))),
    "lesson": lambda language: lesson(language, "safe"),
    "lesson-wrong": lambda language: lesson(language, "count").play("1c").wait(),
    "last-deal": lambda language: lesson(language, "last-deal").play().wait(),
    "summary": reviewing,
    "question": lambda language: reviewing(language).press("next-mistake"),
    "wrong": lambda language: answered(language, is_right=False),
    "right": lambda language: answered(language, is_right=True).press("show-answer"),
    "wordy": wordy_answer,
    "practice": lambda language: reviewing(language).press("next-mistake", "try-again").play(),
    "parting": lambda language: visitor(language).open_link(reply()).press("decisive"),
}
DIALOGS = {
    "menu": visitor,
    "menu-classic": lambda language: visitor(language, rules="classic"),
    "under-way": under_way,
    "help": lambda language: visitor(language, rules="classic").press("help"),
    "damaged": lambda language: visitor(language, Storage({MATCH_KEY: '{"version": 1, "rules"'})),
    "ask": lambda language: under_way(language).press("start"),
    "paste": lambda language: under_way(language).press("open-match"),
    "lessons": lambda language: lesson(language, "match").play("5d").back(),
    "rules-learnt": lambda language: lesson(language, "safe").press("lesson-next"),
    "term": lambda language: lesson(language, "este").press_where(term="este"),
    "share": lambda language: at(language, answering(fullest(36)), share_sheet=True).press("share"),
    "invite": lambda language: visitor(language).open_link(
        json.loads(answering(fullest(36)))["challenge"]
    ),
    "reply": lambda language: visitor(language).open_link(reply()),
    "played": lambda language: at(language, fullest(36)).open_link(
        json.loads(answering(fullest(36)))["challenge"]
    ),
}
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
