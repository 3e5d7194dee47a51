"""Whatever is pressed, in whatever order. The walks are seeded, and must reach every screen."""

import re

from markup import check_markup
from setups import state_of
from tabs import Player
from ui.kit.nodes import html
from ui.shell.tab import SideTable
from walk import Walker, always_seeded, walk

# Each screen, by an id that only it has.
SCREENS = {
    "the menu": "setup-title",
    "a question": "ask",
    "a covered hand": "reveal",
    "a result": "result",
    "a hint": "hint-reason",
    "the review's summary": "replay-summary",
    "a marked move": "try-again",
    "its answer": "answer",
    "a practice or a lesson": "leave-practice",
    "a word's meaning": "term",
    "the lessons": "lesson-list",
    "a lesson": "lesson-text",
    "an answered lesson": "lesson-again",
    "a link": "link",
    "a board": "ranking",
    "the list of boards": "boards",
    "a watched round": "pause",
    "the players' names": "naming",
    "a shout": "shout",
    "a score to beat": "to-beat",
    "copy or paste": "pasted",
    "a failed save": "download-unsaved",
}


def check_whole(player):
    screen, tab = player.screen, player.app.tab
    assert screen.frame.focus in screen.live
    assert screen.depth >= 0
    seated = tab.session.seated
    assert tab.unsaved or not seated or seated.to_json() == player.storage[seated.key]
    if not tab.places.find(SideTable):
        assert player.game is (seated and seated.game)
        assert player.game or player.dialog
    if game := player.game:
        hidden = {card for hand in state_of(game.match).hands for card in hand}
        may_look = not game.covered and (game.person is not None or not tab.dialog)
        hidden -= set(game.view.hand if may_look else ())
        shown = re.findall(r'(?:="|#card-)(\d+[shdc])"', html(screen.layers["table-layer"]))
        assert not {card.id for card in hidden} & set(shown)


def test_any_steps_keep_the_page_whole_and_reach_every_screen(monkeypatch):
    monkeypatch.setattr("ronda.match.seeded_random", always_seeded)
    reached, pressed = set(), {}
    # A step may pass through many screens, and checking the markup of its last is enough.
    monkeypatch.setattr(Player, "checks", (lambda screen: reached.update(screen.live),))
    for seed in range(14):
        walker = Walker(seed, pressed)
        for _ in range(80):
            player = walker.step()
            check_markup(player.screen)
            check_whole(player)
    assert [name for name, part in SCREENS.items() if part not in reached] == []


def test_a_walk_depends_on_its_seed_alone():
    assert walk(0, 40) == walk(0, 40) != walk(1, 40)
