"""The lessons' fresh questions, checked with the engine and the coach."""

import zlib
from pathlib import Path

import pytest

from coach_checks import Position, best_endings, holds, standing
from ronda.coach.advice import advise
from ronda.coach.reason import topic_of
from ronda.coach.review import view_in_turn
from ronda.slices import finish
from ui.features.lessons import bank

TOPICS = ["safe", "order", "open", "read", "last-deal", "count"]


def positions(topic):
    for entry in bank.entries()[topic]:
        played = bank.read(entry)
        played.check_deck()
        state = played.last_state()
        yield Position(state)


@pytest.mark.parametrize("topic", TOPICS)
def test_each_question_has_one_clearly_best_rank_and_the_reason_of_its_lesson(topic):
    looks, greed_is_wrong = set(), []
    for at in positions(topic):
        advice = finish(advise(view_in_turn(at.state)))
        wrong = [card for card in at.hand if card.rank != advice.best.rank]
        assert at.seat == 0
        assert min(advice.option(card).loss for card in wrong) >= 0.6
        reasons = [advice.against(card) for card in at.hand]
        assert {topic_of(reason) for reason in reasons} == {topic}
        assert all(holds(at, reason) for reason in reasons)
        if topic in ("last-deal", "count"):
            margin = {card: standing(best_endings(at.state, card)[0], 0)[0] for card in at.hand}
            assert margin[advice.best] - max(map(margin.get, wrong)) >= 2
            assert best_endings(at.state, advice.best)[0].winner == 0
        if most := max(at.play(card).captured for card in at.hand):
            greed_is_wrong.append(at.play(advice.best).captured < most)
        parts = at.hand, at.state.table
        looks.add(tuple(tuple(sorted(card.rank for card in part)) for part in parts))
    assert len(looks) == len(bank.entries()[topic]) >= 50
    # In the lessons on drops, no card can capture.
    assert bool(greed_is_wrong) == (topic not in ("safe", "read"))
    assert 0.4 * len(greed_is_wrong) <= sum(greed_is_wrong) <= 0.6 * len(greed_is_wrong)


def test_the_bank_has_only_these_topics_and_is_small():
    assert list(bank.entries()) == TOPICS
    assert len(zlib.compress(Path(bank.__file__).with_name(bank.FILE).read_bytes())) < 10_000
