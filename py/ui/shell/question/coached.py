"""The answer that the coach gives to a card."""

from functools import partial

from ronda.cards import Card
from ronda.coach.advice import Advice
from ui.shell.question.states import Answer
from ui.shell.reasons import sentences


def coached(advice: Advice, card: Card) -> Answer:
    """A wrong card's answer is about that card alone, so it gives no other away."""
    if advice.is_right(card):
        text = partial(sentences.right, advice=advice, card=card)
        return Answer(True, text, ranks=advice.reason.ranks)
    flaw = advice.flaw(card)
    reply = (flaw.reply.card,) if flaw.reply else ()
    return Answer(False, partial(sentences.flaw, flaw=flaw), reply, flaw.at_risk)
