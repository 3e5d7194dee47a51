"""No order of actions in two tabs loses a match unasked, whatever storage refuses."""

import json
import random
from functools import cache, partial

import pytest

from ronda import Match
from ronda.link import Shared, from_fragment, to_fragment
from setups import classic_after, play_randomly
from tabs import Player, Storage, as_file
from ui.features.challenge import comparison
from ui.features.challenge.seen import SEEN_KEY
from ui.shell.match.shelf import ASIDE_PREFIX, MATCH_KEY

STEPS = 16
CHALLENGE = Shared(classic_after(36, seed=2).round, "greedy")
ANSWER = play_randomly(Match.from_round(CHALLENGE.round.up_to(0)), 3)
REPLY = to_fragment(Shared(ANSWER.round, "greedy", answers=CHALLENGE))
FILES = [
    as_file(ANSWER, {"mode": "solo", "level": "greedy", "challenge": to_fragment(CHALLENGE)}),
    as_file(classic_after(4, seed=4), {"mode": "solo", "level": "greedy"}),
    as_file(play_randomly(Match("quick", seed=1)), {"mode": "local", "level": "greedy"}),
]


class Unreliable(Storage):
    """Refuses one write besides those that do not fit, and reports each change."""

    def __init__(self, room, failing_write, on_change):
        self.room, self.failing_write, self.on_change = room, failing_write, on_change
        self.writes = 0
        self.rooms_lacked = []

    def set(self, key, value):
        self.writes += 1
        if self.writes == self.failing_write:
            raise OSError("refused")
        try:
            super().set(key, value)
        except OSError:
            self.rooms_lacked.append(Storage(self | {key: value}).used)
            raise
        self.on_change()

    def remove(self, key):
        super().remove(key)
        self.on_change()


@cache
def story(save):
    """A text that each later state of the match begins with. Empty before the first play."""
    fields = json.loads(save)
    rounds = " ".join(f"{each['deck']} {each['moves']}" for each in fields["rounds"])
    heading = [fields.get(key) for key in ("mode", "rules", "challenge")]
    return f"{heading} {rounds}" if fields["rounds"][0]["moves"] else ""


def missing(stories, found):
    return {each for each in stories if not any(other.startswith(each) for other in [*found, ""])}


class Walk:
    def __init__(self, seed, room=float("inf"), failing_write=None):
        self.chance = random.Random(seed)
        self.storage = Unreliable(room, failing_write, self.check_storage)
        self.ever_stored = set()
        self.given_up = set()
        self.tabs = [self.new_tab(), self.new_tab()]
        for _ in range(STEPS):
            self.step()
            self.ever_stored |= self.stored()

    def new_tab(self):
        return Player(self.storage, self.chance.randrange(1000), level="greedy")

    def stored(self):
        keys = (MATCH_KEY, ASIDE_PREFIX)
        return {story(text) for key, text in self.storage.items() if key.startswith(keys)}

    def reachable(self, player):
        session = player.app.tab.session
        saves = [match.text for match in session.aside()]
        return set(map(story, [*saves, session.held.to_json()] if session.held else saves))

    def check_storage(self):
        """After every single write, since the page may be closed between any two."""
        assert not missing(self.ever_stored, self.stored() | self.given_up)

    def step(self):
        number = self.chance.randrange(2)
        if self.chance.random() < 0.1:
            self.tabs[number] = self.new_tab()
        player = self.tabs[number]
        before = self.reachable(player)
        actions = [self.start, self.go_back, self.go_back, self.open_file, self.open_file]
        self.chance.choice([*actions, self.resume, self.accept, self.rematch])(player)
        if player.dialog == "ask":
            self.answer(player)
        if not player.dialog and not player.wait().game.over and self.chance.random() < 0.8:
            player.play()
        after = self.reachable(player)
        assert not missing(before, after | self.given_up)
        assert not missing(self.stored(), after | self.given_up)
        if missing(after, self.stored()):
            assert player.find("download-unsaved")

    def in_menu(self, player):
        """The first press after another tab's save only catches up, as this does."""
        player.app.catch_up()
        player.app.go_back(0)
        return player if player.dialog else player.press("menu")

    def start(self, player):
        mode, rules = map(self.chance.choice, [("solo", "local"), ("quick", "classic")])
        self.in_menu(player).choose(mode=mode, rules=rules).press("start")

    def resume(self, player):
        if self.in_menu(player).offers("resume"):
            player.press("resume")

    def go_back(self, player):
        if buttons := self.in_menu(player).having("data-match"):
            player.press(self.chance.choice(buttons).id)

    def open_file(self, player):
        self.in_menu(player).open_file(self.chance.choice(FILES))

    def accept(self, player):
        player.open_link(to_fragment(CHALLENGE)).press("accept")

    def rematch(self, player):
        """It may drop the finished challenge, which then lives on among the rounds seen."""
        player.open_link(REPLY)
        seen = [line.partition(" ")[2] for line in self.storage.get(SEEN_KEY, "").split("\n")]
        if ANSWER.round in [game.round for game in map(from_fragment, seen) if game]:
            self.given_up.add(story(FILES[0]))
        assert player.press("rematch").dialog is None

    def answer(self, player):
        if self.chance.random() < 0.3:
            player.press("decline")
        else:
            self.given_up |= {story(match.text) for match in player.app.tab.places.top.old}
            player.press("confirm")


@pytest.fixture(autouse=True)
def seeded_rematches(monkeypatch):
    monkeypatch.setattr(comparison, "Match", partial(Match, seed=11))


@pytest.mark.parametrize("seed", [0, 2])
def test_with_every_amount_of_room(seed):
    """More room changes nothing until a refused write fits, so each walk names the next amount."""
    walks = [Walk(seed, room=0)]
    while lacked := walks[-1].storage.rooms_lacked:
        walks.append(Walk(seed, room=min(lacked)))
    assert (walks[0].stored(), len(walks[-1].stored()) > 1) == (set(), True)


def test_with_a_failure_at_every_write():
    writes = Walk(seed=4).storage.writes
    assert writes > STEPS
    for failing_write in range(1, writes + 1):
        Walk(seed=4, failing_write=failing_write)


@pytest.mark.parametrize("seed", range(5, 20))
def test_with_little_room_and_a_failure_too(seed):
    chance = random.Random(seed)
    assert Walk(seed, chance.randrange(1000, 3000), chance.randrange(1, STEPS)).ever_stored
