"""A seeded player who presses anything, in any order.

It also runs on the page's own Python, so it imports little. It needs none of the features.
"""

import random
import re
import zlib

import ronda.match
from ronda import Match
from ronda.link import Shared, from_fragment, to_fragment
from tabs import Player, Storage
from ui.kit.nodes import html
from ui.shell.starting import way_back


def played_on(match, plays):
    chance = random.Random(2)
    for _ in range(plays):
        if match.turn is None:
            match.next_round()
        match.play(chance.choice(match.view(match.turn).hand))
    return match


MATCHES = [played_on(Match("classic", seed=2), plays) for plays in (3, 33, 36, 40)]
FINISHED = MATCHES[2].round
ANSWER = played_on(Match.from_round(FINISHED.up_to(8)), 28).round
CHALLENGE = to_fragment(Shared(FINISHED, "greedy"))
REPLY = to_fragment(Shared(ANSWER, "greedy", "Sara", ("hinted",), from_fragment(CHALLENGE)))
LINKS = ["#round=2", to_fragment(Shared(FINISHED, None)), CHALLENGE, REPLY]
FILES = ["{", *(match.to_json() for match in MATCHES)]
CHOICES = [
    {"mode": "solo"},
    {"mode": "local", "players": "4"},
    {"rules": "classic"},
    {"rules": "quick"},
    {"deck": "spanish"},
    {"language": "ary"},
    {"language": "fr"},
]
# Ways to the screens that single presses seldom reach. Each stops where a control is not on offer.
ERRANDS = [
    ["hint"],
    ["menu", "rules-classic", "start", "confirm", "hint"],
    ["review", "next-mistake", "show-answer"],
    ["review", "next-mistake", "try-again"],
    ["menu", "lessons", "learn-safe", "lesson-next"],
    ["menu", "lessons", "learn-last-deal", "hand-0"],
    ["menu", "last-comparison", "all-boards"],
    ["rename"],
    ["menu", "rules-classic", "help"],
]


def always_seeded(seed):
    """Stands in for `seeded_random`, since a rematch and a loaded match shuffle with no seed."""
    return random.Random(seed or 0)


def walk(seed, steps):
    """A digest of what is seen and heard after each step."""
    real, ronda.match.seeded_random = ronda.match.seeded_random, always_seeded
    try:
        walker = Walker(seed)
        return [digest(walker.step()) for _ in range(steps)]
    finally:
        ronda.match.seeded_random = real


def digest(player):
    screen = player.screen
    shown = [html(node) for node in screen.layers.values() if node]
    heard = [cue.announcement + cue.speech for cue in player.heard()]
    everything = "\n".join([*shown, *heard, screen.frame.focus, player.saved or ""])
    return f"{screen.name} {zlib.crc32(everything.encode()):08x}"


class Walker:
    def __init__(self, seed, pressed=None):
        """`pressed` counts the presses of each kind of control, and may be shared by walkers."""
        self.chance = random.Random(seed)
        self.pressed = {} if pressed is None else pressed
        match = self.chance.choice([None, *MATCHES])
        mode = self.chance.choice(["solo", "solo", "local"])
        self.player = Player(Storage.holding(match, mode) if match else None, level="greedy")
        self.player.press("resume" if match else "start")

    def step(self):
        common = [self.press, self.press, self.wait, self.play]
        rare = [
            self.play_on,
            self.key,
            self.drag,
            self.back,
            self.choose,
            self.open_file,
            self.open_link,
            self.take_up_a_challenge,
            self.run_an_errand,
            self.run_an_errand,
            self.put_down,
            self.reload,
            self.fill_storage,
            self.play_in_another_tab,
        ]
        self.chance.choice(common * 6 + rare)()
        return self.player

    def press(self):
        """Most often a kind of control that has been pressed least, to reach every corner."""
        controls = sorted(filter(self._can_press, self.player.screen.live))
        kinds = [re.sub(r"\d", "", control) for control in controls]
        # Whole numbers, since Pythons differ in how they add up fractions.
        weights = [
            1 + 10**6 // (kinds.count(kind) * (1 + self.pressed.get(kind, 0)) ** 2)
            for kind in kinds
        ]
        (place,) = self.chance.choices(range(len(controls)), weights)
        self.pressed[kinds[place]] = self.pressed.get(kinds[place], 0) + 1
        self.player.press(controls[place])

    def wait(self):
        """Now for one picture, and now until all is quiet."""
        if self.player.screen.frame.job and self.chance.random() < 0.5:
            self.player.tick()
        else:
            self.player.wait()

    def play(self):
        game = self.player.wait().game
        if game and not self.player.dialog and (game.can_play or game.covered):
            if game.chosen:
                self.player.app.key("Escape")
            self.player.play()

    def play_on(self):
        for _ in range(19):
            self.play()

    def key(self):
        self.player.app.key(self.chance.choice(["Escape", "End", "ArrowLeft", "1"]))

    def drag(self):
        card = f"hand-{self.chance.randrange(3)}"
        for gesture in ("enter", "lift", self.chance.choice(["drop", "cancel"])):
            self.player.app.gesture(card, gesture)

    def back(self):
        if self.player.screen.depth:
            self.player.back()

    def choose(self):
        self._press_if_offered("menu")
        if self.player.dialog == "setup":
            self.player.choose(**self.chance.choice(CHOICES))

    def open_file(self):
        self._press_if_offered("menu")
        if "file" in self.player.screen.live:
            self.player.open_file(self.chance.choice(FILES))

    def open_link(self):
        self.player.open_link(self.chance.choice(LINKS))

    def take_up_a_challenge(self):
        self.player.open_link(CHALLENGE)
        if self._press_if_offered("accept"):
            self._press_if_offered("confirm")
            self.play_on()

    def run_an_errand(self):
        self.player.wait()
        for control in self.chance.choice(ERRANDS):
            if control == "rules-classic" and control in self.player.screen.live:
                self.player.choose(rules="classic")
            elif not self._press_if_offered(control):
                return
            self.player.wait()

    def put_down(self):
        self.player.app.put_down()

    def reload(self):
        self.player = Player(self.player.storage, level="greedy")

    def fill_storage(self):
        self.player.storage.room = self.chance.choice([0, Storage.room])

    def play_in_another_tab(self):
        other = Player(self.player.storage)
        other.app.act(way_back(other.app.tab) or other.screen.live["start"].on)
        if other.wait().game.over:
            other.press("new-round")
        else:
            other.play()
        self.player.app.catch_up()

    def _can_press(self, control):
        is_offered = self.player.offers(control)
        return is_offered and "data-on" in self.player.screen.live[control].attributes

    def _press_if_offered(self, control):
        return self._can_press(control) and self.player.press(control)
