"""Trying a marked move again, in a game of its own that is never saved."""

from dataclasses import dataclass

from ronda.coach.facts import EQUAL_WITHIN
from ronda.coach.review import Verdict
from ronda.controller import Controller
from ronda.link import Shared
from ronda.match import Match
from ronda.players import HARD, Computer, Person
from ui.kit.actions import do
from ui.kit.frames import Frame
from ui.kit.nodes import Child, el, read_aloud
from ui.kit.taps import STEPS_ASIDE
from ui.shell.dialogs import close
from ui.shell.faces import Faces
from ui.shell.places import SideTable
from ui.shell.reasons import unseen
from ui.shell.tab import Tab
from ui.shell.table import board, turns
from ui.shell.table.extras import Extras


@dataclass(frozen=True)
class Practice(SideTable):
    verdict: Verdict
    real_points: tuple[int, ...]

    def view(self, tab: Tab) -> Frame:
        return board.view(tab, self.game, self._extras(tab, self.game))

    def _extras(self, tab: Tab, game: Controller) -> Extras:
        words, seat = tab.words, self.verdict.seat
        judgement = self._judgement(tab.faces, game)
        banner = [
            el(
                "li.practice",
                el("b", words("review.practice")),
                el("span", words("review.no_score")),
            )
        ]
        notes = [el("p.judgement", *judgement)]
        if not game.over:
            leave = el(
                "button.pill.corner", words("review.leave"), id="leave-practice", on=do(close)
            )
            just_chosen = len(game.match.round.moves) - self.verdict.move < 2
            aside = read_aloud(judgement) if just_chosen else ""
            if len(game.match.round.moves) >= self.verdict.move:
                return Extras(notes, corner=[leave], banner=banner, aside=aside)
            notes.append(unseen.legend(words, game.view))
            counters = unseen.counters(words, game.view)
            return Extras(notes, corner=[leave], banner=banner, slots=counters, aside=aside)
        own, other = self.real_points[seat], self.real_points[1 - seat]
        notes.append(el("p", *words.rich("review.real_round", own=own, other=other)))
        label = words("review.back")
        back = el("button.gold", label, id="leave-practice", data_guard=STEPS_ASIDE, on=do(close))
        return Extras(status=notes, pills=[back], banner=banner)

    def _judgement(self, faces: Faces, game: Controller) -> list[Child]:
        """Never names the better card, which the player may want to find by another try."""
        words, verdict, moves = faces.words, self.verdict, game.match.round.moves
        if len(moves) < verdict.move:
            return words.rich("review.beat", card=faces.chip(verdict.played))
        option = verdict.advice.option(moves[verdict.move - 1])
        gain = verdict.advice.option(verdict.played).loss - option.loss
        if option.card.rank == verdict.played.rank:
            key = "review.new_same"
        elif option.card.rank == verdict.advice.reason.card.rank:
            key = "review.new_best"
        elif abs(gain) < EQUAL_WITHIN:
            key = "review.new_level"
        elif option.as_good:
            key = "review.new_as_best"
        else:
            key = "review.new_better" if gain > 0 else "review.new_worse"
        return words.rich(key, card=faces.chip(option.card))


def try_again(tab: Tab, shared: Shared, verdict: Verdict) -> None:
    played, level = shared.round, shared.level
    match = Match.from_round(played.up_to(verdict.move - 1))
    players = Person(), Computer(level or HARD)
    game = Controller(match, players[::-1] if verdict.seat else players, tab.device.seed)
    tab.places.open(Practice(game, "review.practice", verdict, played.points()))
    turns.sit_down(tab, game)
