"""Playing on from a marked move, in a game of its own that is never saved."""

from dataclasses import dataclass

from ronda.coach.review import Verdict
from ronda.match import Match
from ronda.players import HARD
from ui.kit.actions import do
from ui.kit.frames import Frame
from ui.kit.nodes import el
from ui.kit.words import Words
from ui.shell.dialogs import close
from ui.shell.match.saved import FinishedRound
from ui.shell.question import view as question
from ui.shell.question.coached import coached
from ui.shell.scene import Addition
from ui.shell.seats import Game, Seats
from ui.shell.tab import SideTable, Tab
from ui.shell.table import board, playing


@dataclass(frozen=True)
class Practice(SideTable):
    game: Game
    verdict: Verdict
    real_points: tuple[int, ...]

    def title(self, words: Words) -> str:
        return words("review.practice")

    def playing(self) -> Game:
        return self.game

    def view(self, tab: Tab) -> Frame:
        words, game, seat = tab.words, self.game, self.verdict.seat
        scene = playing.scene(tab, game)
        heading = question.heading([self.title(words)], [words("review.no_score")])
        scene = scene.showing("scores", heading)._replace(look="question")
        if scene.view.turn is None:
            own, other = self.real_points[seat], self.real_points[1 - seat]
            real = el("p", *words.rich("review.real_round", own=own, other=other))
            back = el("button.gold", words("review.back"), id="leave-practice", on=do(close))
            return board.draw(tab, scene.adding("status", real).showing("round-end", back))

        leave = el("button.pill", words("review.leave"), id="leave-practice", on=do(close))
        scene = scene.showing("end-corner", leave)
        since = game.match.round.moves[self.verdict.move - 1 :]
        if not since:
            scene = scene.plus(Addition(counts_unseen=True))
        elif len(since) <= 2 and not game.chosen:
            remark = question.said(tab.faces, coached(self.verdict.advice, since[0]))
            scene = question.asked(scene, remark, "answer", *scene.parts["status"][-1:])
        return board.draw(tab, scene)


def play_on(tab: Tab, played: FinishedRound, verdict: Verdict) -> None:
    match = Match.from_round(played.round.up_to(verdict.move - 1))
    level = played.seats.level if played.seats.is_solo else HARD
    game = Game(match, Seats("solo", level, solo_seat=verdict.seat), tab.device.seed)
    tab.places.open(Practice(game, verdict, played.round.points()))
    tab.sit_down(game)
