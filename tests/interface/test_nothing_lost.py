"""No order of actions in two tabs loses a match unasked, whatever storage refuses."""

import json
import random
from functools import cache

import pytest

from ronda import Match
from ronda.link import Shared, to_fragment
from setups import classic_after, play_randomly
from tabs import Player, Storage, as_file
from ui.shell import starting
from ui.shell.match.keys import OLD_KEY, OLD_PREFIX, every_match

STEPS = 10
CHALLENGE = Shared(classic_after(36, seed=2).round, "greedy")
EASY = {"mode": "solo", "level": "greedy"}
FILES = [
    as_file(classic_after(4, seed=2), EASY | {"challenge": to_fragment(CHALLENGE)}),
    as_file(classic_after(38, seed=2), EASY | {"challenge": to_fragment(CHALLENGE)}),
    as_file(classic_after(4, seed=4), EASY),
    as_file(classic_after(8, seed=4), EASY),
    as_file(classic_after(4, seed=6), EASY),
    as_file(play_randomly(Match("quick", seed=1)), {"mode": "local", "level": "greedy"}),
]
# Few enough that the tabs often meet in one.
CHOICES = [
    every_match()[f"ronda.match.{name}"] for name in ("quick-local-2", "classic-solo-greedy")
]


@pytest.fixture(autouse=True)
def screens_are_not_checked(every_screen_is_checked, monkeypatch):
    """Other tests check these screens, which would take most of the time here."""
    monkeypatch.setattr(Player, "checks", ())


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
        keys = (OLD_KEY, OLD_PREFIX)
        return {story(text) for key, text in self.storage.items() if key.startswith(keys)}

    def reachable(self, player):
        session = player.app.tab.session
        return {story(session.match(key).to_json()) for key in sorted(session.keys())}

    def check_storage(self):
        """After every single write, since the page may be closed between any two."""
        assert not missing(self.ever_stored, self.stored() | self.given_up)

    def step(self):
        number = self.chance.randrange(2)
        if self.chance.random() < 0.1:
            self.tabs[number] = self.new_tab()
        player = self.tabs[number]
        before = self.reachable(player)
        actions = [self.start, self.resume, self.resume, self.open_file, self.save_in_an_old_tab]
        self.chance.choice(actions)(player)
        if player.dialog == "ask":
            self.answer(player)
        if not player.wait().dialog and not player.game.over and self.chance.random() < 0.8:
            player.play()
        after = self.reachable(player)
        assert not missing(before, after | self.given_up)
        assert not missing(self.stored(), after | self.given_up)
        if missing(after, self.stored()):
            assert "Cannot save" in player.text("notice" if player.dialog else "game")

    def in_menu(self, player):
        """The first press after another tab's save only catches up, as this does."""
        player.app.catch_up()
        player.app.go_back(0)
        return player if player.dialog else player.press("menu")

    def start(self, player):
        self.in_menu(player).choose(**self.chance.choice(CHOICES)).press("start")

    def resume(self, player):
        if keys := self.in_menu(player).app.tab.session.keys():
            player.act(starting.resume, self.chance.choice(keys))

    def open_file(self, player):
        self.in_menu(player).open_file(self.chance.choice(FILES))

    def save_in_an_old_tab(self, player):
        """It puts aside the match that it finds in play."""
        save = self.chance.choice(FILES)
        if OLD_KEY in self.storage:
            self.storage[f"{OLD_PREFIX}{self.storage.writes}{len(self.storage)}"] = self.storage[
                OLD_KEY
            ]
        self.storage[OLD_KEY] = save
        self.ever_stored.add(story(save))
        player.app.catch_up()

    def answer(self, player):
        if self.chance.random() < 0.3:
            player.press("decline")
        else:
            self.given_up.add(story(player.app.tab.places.top.old.to_json()))
            player.press("confirm")


@pytest.mark.parametrize("seed", [0, 2])
def test_with_every_amount_of_room(seed):
    """More room changes nothing until a refused write fits, so each walk names the next amount."""
    walks = [Walk(seed, room=0)]
    while lacked := walks[-1].storage.rooms_lacked:
        walks.append(Walk(seed, room=min(lacked)))
    assert (len(walks) > 5, len(walks[-1].stored()) > 1) == (True, True)


def test_with_a_failure_at_every_write():
    writes = Walk(seed=4).storage.writes
    assert writes > STEPS
    for failing_write in range(1, writes + 1):
        Walk(seed=4, failing_write=failing_write)


@pytest.mark.parametrize("seed", range(5, 40))
def test_with_little_room_and_a_failure_too(seed):
    chance = random.Random(seed)
    assert Walk(seed, chance.randrange(1000, 3000), chance.randrange(1, STEPS)).ever_stored
