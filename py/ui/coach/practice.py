"""Trying a marked move again, in a game of its own that is never saved."""

from typing import NamedTuple

from ronda.coach.review import Verdict
from ronda.controller import LEVELS, Controller
from ronda.link import Shared
from ronda.match import Match
from ui import faces
from ui.actions import do
from ui.coach.options import SMALLEST_COST, points
from ui.dialogs import SideTable, close
from ui.features import Extras
from ui.nodes import Child, el, read_aloud
from ui.tab import Tab
from ui.table import turns
from ui.taps import STEPS_ASIDE
from ui.words import Words


class Practice(NamedTuple):
    verdict: Verdict
    real_points: tuple[int, ...]

    def extras(self, tab: Tab, game: Controller) -> Extras:
        words, seat = tab.words, self.verdict.seat
        judgement = self._judgement(words, game)
        banner = [
            el("li.practice", el("b", words("coach.practice")), el("span", words("coach.no_score")))
        ]
        notes = [el("p.judgement", *judgement)]
        if not game.over:
            leave = el(
                "button.pill.corner", words("coach.leave"), id="leave-practice", on=do(close)
            )
            just_chosen = len(game.match.round.moves) - self.verdict.move < 2
            aside = read_aloud(judgement) if just_chosen else ""
            return Extras(notes, corner=[leave], banner=banner, aside=aside)
        own, other = self.real_points[seat], self.real_points[1 - seat]
        notes.append(el("p", *words.rich("coach.real_round", own=own, other=other)))
        label = words("coach.back")
        back = el("button.gold", label, id="leave-practice", data_guard=STEPS_ASIDE, on=do(close))
        return Extras(status=notes, pills=[back], banner=banner)

    def _judgement(self, words: Words, game: Controller) -> list[Child]:
        """Never names the better card, which the player may want to find by another try."""
        verdict, moves = self.verdict, game.match.round.moves
        if len(moves) < verdict.move:
            return words.rich("coach.find_better")
        card, options = moves[verdict.move - 1], verdict.advice.options
        worths = {option.card: option.worth for option in options}
        gain = worths[card] - worths[verdict.played]
        if card.rank == verdict.played.rank:
            key = "coach.new_same"
        elif card.rank == options[0].card.rank:
            key = "coach.new_best"
        elif abs(gain) < SMALLEST_COST:
            key = "coach.new_level"
        elif -worths[card] < SMALLEST_COST:
            key = "coach.new_as_best"
        else:
            key = "coach.new_better" if gain > 0 else "coach.new_worse"
        return words.rich(key, card=faces.chip(words, card), points=points(words, abs(gain)))


def try_again(tab: Tab, shared: Shared, verdict: Verdict) -> None:
    played, level = shared
    match = Match.from_round(played.up_to(verdict.move - 1))
    game = Controller(match, "solo", level or LEVELS[-1], tab.device.seed, seat=verdict.seat)
    tab.dialogs.open(SideTable(game, Practice(verdict, played.points())))
    turns.sit_down(tab, game)
