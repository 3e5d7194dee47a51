"""Whatever is pressed, in whatever order. The walks are seeded, and must reach every screen."""

import random
import re
from collections import Counter

from ui.shell.places import SideTable

from ronda import Match
from ronda.link import Shared, from_fragment, to_fragment
from setups import classic_after, play_randomly, state_of
from tabs import Player, Storage
from ui.kit.nodes import html

ROUNDS = [classic_after(plays, seed=2) for plays in (3, 33, 36, 40)]
LINKS = ["#round=2", *(to_fragment(Shared(ROUNDS[2].round, level)) for level in (None, "greedy"))]
ANSWER = play_randomly(Match.from_round(ROUNDS[2].round.up_to(8))).round
LINKS.insert(
    1, to_fragment(Shared(ANSWER, "greedy", "Sara", ("hinted",), from_fragment(LINKS[-1])))
)
CHOICES = [("mode", "solo"), ("mode", "local"), ("players", "4"), ("rules", "classic")]
CHOICES += [("rules", "quick"), ("language", "ary"), ("language", "fr")]
# Each screen, by an id that only it has.
SCREENS = {
    "the menu": "setup-title",
    "a question": "ask",
    "a covered hand": "reveal",
    "a result": "result",
    "a hint": "options",
    "the review": "replay",
    "a marked move": "try-again",
    "its answer": "answer",
    "a practice": "leave-practice",
    "a word's meaning": "term",
    "the lessons": "lesson-list",
    "a lesson": "lesson-text",
    "an answered lesson": "lesson-again",
    "the lessons' end": "ready",
    "Classic's help": "help-lessons",
    "a link": "link",
    "an invitation": "invite",
    "a comparison": "comparison",
    "the last comparison": "compared",
    "a score to beat": "to-beat",
    "a match put aside": "match-solo",
    "copy or paste": "pasted",
    "a failed save": "download-unsaved",
}


class Walk:
    def __init__(self, seed, pressed):
        self.chance, self.pressed = random.Random(seed), pressed
        match, mode = self.pick([None, *ROUNDS]), self.pick(["solo", "solo", "local"])
        self.player = Player(Storage.holding(match, mode) if match else None, level="greedy")
        self.player.press("resume" if match else "start")

    def pick(self, choices):
        return self.chance.choice(choices)

    def step(self):
        common = [self.press, self.press, self.wait, self.play]
        rare = [self.play_on, self.key, self.back, self.choose, self.open_file, self.open_link]
        rare += [self.put_down, self.reload, self.fill_storage, self.play_in_another_tab]
        rare += [self.skip_the_last_lesson, self.take_up_a_challenge, self.ask_for_a_hint]
        self.pick(common * 7 + rare)()

    def press(self):
        """Most often a kind of control that has been pressed least, to reach every corner."""
        controls = sorted(filter(self.player.offers, self.player.screen.live))
        kinds = [re.sub(r"\d", "", control) for control in controls]
        weights = [1 / kinds.count(kind) / (1 + self.pressed[kind]) ** 2 for kind in kinds]
        (place,) = self.chance.choices(range(len(controls)), weights)
        self.pressed[kinds[place]] += 1
        self.player.press(controls[place])

    def wait(self):
        self.player.wait()

    def play(self):
        if not self.player.wait().screen.dialog and not self.player.game.over:
            self.player.app.key("Escape")
            self.player.play()

    def play_on(self):
        for _ in range(19):
            self.play()

    def key(self):
        self.player.app.key(self.pick(["Escape", "End", "ArrowLeft", "1"]))

    def back(self):
        if self.player.screen.depth:
            self.player.back()

    def choose(self):
        self.player.app.change(*self.pick(CHOICES))

    def open_file(self):
        if self.player.screen.dialog in (None, "setup"):
            self.player.open_file(self.pick(["{", *(match.to_json() for match in ROUNDS)]))

    def open_link(self):
        self.player.open_link(self.pick(LINKS))

    def take_up_a_challenge(self):
        self.player.open_link(LINKS[-1]).press("accept").app.press("confirm")
        self.play_on()

    def skip_the_last_lesson(self):
        for control in ("menu", "lessons", "learn-safe", "lesson-next"):
            self.player.app.press(control)

    def ask_for_a_hint(self):
        self.player.wait().app.press("hint")
        self.player.wait()

    def put_down(self):
        self.player.app.put_down()

    def reload(self):
        self.player = Player(self.player.storage, level="greedy")

    def fill_storage(self):
        self.player.storage.room = self.pick([0, Storage.room])

    def play_in_another_tab(self):
        other = Player(self.player.storage).press("resume").wait()
        other.press("new-round") if other.game.over else other.play()
        self.player.app.catch_up()

    def check(self):
        player, screen, tab = self.player, self.player.screen, self.player.app.tab
        assert screen.frame.focus in screen.live
        assert screen.dialog or player.game
        assert screen.depth >= 0
        assert tab.session.unsaved or tab.session.held.to_json() == player.saved
        assert tab.places.find(SideTable) or player.game is tab.session.playing
        if game := player.game:
            hidden = {card for hand in state_of(game.match).hands for card in hand}
            may_look = not game.covered and (game.person is not None or not tab.dialog)
            hidden -= set(game.view.hand if may_look else ())
            regions = dict(screen.frame.regions, dialogs=[], more=[]).values()
            shown = re.findall(r'="(\d+[shdc])"', "".join(html(c) for r in regions for c in r))
            assert not {card.id for card in hidden} & set(shown)


def test_any_steps_keep_the_page_whole_and_reach_every_screen(capsys, monkeypatch):
    # A rematch shuffles with no seed.
    monkeypatch.setattr("ronda.match.seeded_random", lambda seed: random.Random(seed or 0))
    reached, pressed = Counter(), Counter()
    for seed in range(30):
        walk = Walk(seed, pressed)
        for _ in range(80):
            walk.step()
            walk.check()
            reached.update(name for name, id in SCREENS.items() if id in walk.player.screen.live)
    with capsys.disabled():
        print("\nScreens reached:", ", ".join(f"{name} {reached[name]}" for name in SCREENS))
    assert set(reached) == set(SCREENS)
