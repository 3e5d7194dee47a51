"""Whatever is pressed, in whatever order."""

import re

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from ronda.link import Shared, to_fragment
from setups import classic_after, state_of
from tabs import Player, Storage
from ui.dialogs import SideTable
from ui.nodes import html

ROUNDS = [classic_after(plays, seed=2) for plays in (3, 33, 36, 40)]
LINKS = ["#round=2", *(to_fragment(Shared(ROUNDS[2].round, level)) for level in (None, "greedy"))]
CHOICES = [("mode", "solo"), ("mode", "local"), ("players", "4"), ("rules", "classic")]
CHOICES += [("rules", "quick"), ("language", "ary"), ("language", "fr")]


class Visit(RuleBasedStateMachine):
    @initialize(match=st.sampled_from([None, *ROUNDS]), mode=st.sampled_from(["solo", "local"]))
    def arrive(self, match, mode):
        self.player = Player(Storage.holding(match, mode) if match else None, level="greedy")
        self.player.press("resume" if match else "start")

    @rule(picks=st.lists(st.integers(0, 99), min_size=1, max_size=4))
    def press(self, picks):
        for pick in picks:
            controls = sorted(filter(self.player.offers, self.player.screen.live))
            self.player.press(controls[pick % len(controls)])
            self.holds()

    @precondition(lambda self: not self.player.screen.dialog and not self.player.game.over)
    @rule()
    def play(self):
        if not self.player.wait().screen.dialog and not self.player.game.over:
            self.player.app.key("Escape")
            self.player.play()

    @rule(key=st.sampled_from(["Escape", "End", "ArrowLeft"]))
    def key(self, key):
        self.player.app.key(key)

    @rule()
    def wait(self):
        self.player.wait()

    @rule(choice=st.sampled_from(CHOICES))
    def choose(self, choice):
        self.player.choose(**dict([choice]))

    @rule(text=st.sampled_from(["{", *(match.to_json() for match in ROUNDS)]))
    def open_file(self, text):
        if self.player.screen.dialog in (None, "setup"):
            self.player.open_file(text)

    @rule(fragment=st.sampled_from(LINKS))
    def open_link(self, fragment):
        self.player.open_link(fragment)

    @rule(reload=st.booleans())
    def put_down(self, reload):
        self.player.app.put_down()
        if reload:
            self.player = Player(self.player.storage)

    @rule()
    def play_in_another_tab(self):
        other = Player(self.player.storage).press("resume").wait()
        other.press("new-round") if other.game.over else other.play()
        self.player.app.catch_up()

    @invariant()
    def holds(self):
        player, screen, tab = self.player, self.player.screen, self.player.app.tab
        assert screen.focus in screen.live
        assert screen.dialog or player.game
        assert tab.session.sitting.to_json() == player.saved
        assert tab.dialogs.find(SideTable) or player.game is tab.session.playing
        if game := player.game:
            hidden = {card for hand in state_of(game.match).hands for card in hand}
            may_look = not game.covered and (game.person is not None or not screen.dialog)
            hidden -= set(game.view.hand if may_look else ())
            table = [
                child
                for name, part in screen.regions.items()
                if name != "dialogs"
                for child in part
            ]
            shown = re.findall(r'="(\d+[shdc])"', "".join(map(html, table)))
            assert not {card.id for card in hidden} & set(shown)


TestVisit = Visit.TestCase
TestVisit.settings = settings(max_examples=25, stateful_step_count=30)
