"""What comes of each card: by a position's own answers, or by the coach."""

from functools import partial

from ronda.bots.expert import appraise
from ronda.cards import Card
from ronda.coach.advice import Advice, advise
from ronda.coach.last_deal import best_ending
from ronda.match import Match
from ronda.record import Round
from ronda.slices import finish
from ui.features.lessons import remarks
from ui.features.lessons.positions import YOU, Position
from ui.kit.jobs import Job, job
from ui.shell.question.coached import coached
from ui.shell.question.states import Answer
from ui.shell.tab import Tab


def by_the_rules(position: Position, card: Card) -> Answer:
    """A wrong card is followed as far as the right one is, with both sides at their best."""
    match, is_right = Match.from_round(position.asked), position.is_right(card)
    match.play(card)
    for scripted in position.answer[1:]:
        assert match.turn is not None
        match.play(scripted if is_right else finish(appraise(match.view(match.turn))).best)
    then = match.round.moves[len(position.asked.moves) + 1 :]
    return Answer(is_right, partial(remarks.own_answer, position, match.view(YOU)), then)


class Coach:
    """The judge of one choice."""

    def __init__(self, asked: Round) -> None:
        self._view = Match.from_round(asked).view(YOU)
        self._advice: Advice | None = None

    def thinking(self) -> Job | None:
        """It works while the player thinks, so that an answer comes at once."""
        return None if self._advice else job(self, partial(advise, self._view), self._advised)

    def __call__(self, card: Card) -> Answer:
        """After a right card, a last deal is played on to the next choice, or to its end."""
        view = self._view
        advice = self._advice = self._advice or finish(advise(view))
        if not (advice.exact and advice.is_right(card)):
            return coached(advice, card)
        rest = tuple(play.card for play in finish(best_ending(view, card)).plays[1:])
        if len({kept.rank for kept in view.hand if kept != card}) == 1:
            return coached(advice, card)._replace(then=rest)
        # The sentence stays over the next choice, where another card's flaw is no longer true.
        merit = advice.reason._replace(flaw=None, third=None)
        return coached(advice._replace(reason=merit), card)._replace(then=rest[:1])

    def _advised(self, tab: Tab, advice: Advice) -> None:
        self._advice = advice
