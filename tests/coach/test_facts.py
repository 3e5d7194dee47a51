"""Each kind of fact, in a position that shows it, whatever the expert makes of the two cards."""

from itertools import permutations

import pytest

from coach_checks import Position, holds
from ronda.bots.forecast import Reply, Threat, forecasts
from ronda.coach import facts
from ronda.coach.comparison import Comparison
from ronda.coach.endings import in_the_ending
from ronda.slices import finish
from setups import cards, classic, classic_after, state_of

FEARED = Reply(*[Threat(0.5, 2)] * 4)
HARMLESS = Reply(*[Threat(0, 0)] * 4)


def facts_for(match, card, other, found=None):
    """The search is made to fear every reply to `other`, so that counting alone decides."""
    view = match.view(match.turn)
    found = found or finish(forecasts(view))
    best, rival = found[card]._replace(reply=HARMLESS), found[other]._replace(reply=FEARED)
    two = Comparison(view, card, other, best, rival)
    later = in_the_ending(two) if view.deal == 6 else facts.kept_for_later(two)
    reasons = [*facts.taken_now(two), *facts.left_to_the_reply(two), *later]
    at = Position(state_of(match))
    assert [reason for reason in reasons if reason.kind != "read" and not holds(at, reason)] == []
    return {reason.kind: reason for reason in reasons}


# Both hands, the table and the moves so far; the two cards; the facts, the most telling first.
POSITIONS = """
1s 5s 10s / 3s 4s 6s / 5h 3h 10h 11h /
    10s 5s: more run run_risk capture_risk first
1s 5s 10s / 3s 4s 6s / 5h 3h 10h 11h /
    5s 1s: takes no_este capture_risk
1s 5s 10s / 3s 4s 6s / 5h 3h 10h 11h /
    1s 5s: wait
1s 1h 6s / 2s 3s 4s / 5h 7h 10h 11h /
    1s 6s: no_mesa mesa_risk fewer este_risk stake run run_risk capture_risk pair ambush
1s 1h 6s / 2s 3s 4s / 5h 7h 10h 11h /
    6s 1s: safe_drop
2s 1s 12s / 3s 4s 6s / 1h 3h 4h 7h /
    2s 1s: builds
2s 1s 12s / 3s 4s 6s / 1h 3h 4h 7h /
    2s 12s: prepares
2s 1s 12s / 3s 4s 6s / 1h 2h 4h 7h /
    2s 1s: both
1s 5s 12s / 3s 4s 7s / 1h 2h 5h 6h /
    1s 5s: sets_mesa
4s 1s 12s / 3s 5s 7s / 2h 3h 10h 6h /
    4s 1s: stake
5s 1s 12s / 5d 5c 3s / 5h 7h 10h 11h / 5s
    5d 3s: held uncalled fewer este_risk read capture_risk pair last_play ambush
5s 1s 12s / 5d 2c 3s / 5h 7h 10h 11h / 5s
    5d 3s: uncalled fewer este_risk read capture_risk last_play ambush
5s 5c 12s / 5d 2c 3s / 5h 7h 10h 11h / 5s
    2c 5d: called este_risk read capture_risk last_play
5s 5c 2h / 5d 4c 3s / 5h 7h 10h 11h / 5s 5d
    5c 2h: este takes no_este capture_risk
5s 5c 2h / 5d 4c 3s / 5h 7h 10h 11h / 5s 5d
    2h 5c: no_mesa mesa_risk read safe_wait wait
7s 5c 2h / 5d 6c 3s / 4h 7h 10h 11h / 7s
    6c 3s: no_mesa mesa_risk stake read run run_risk last_play
7s 5c 2h / 5d 6c 3s / 12h 7h 10h 11h / 7s 5d
    5c 2h: este_mesa este takes no_este capture_risk
""".strip().splitlines()


@pytest.mark.parametrize(
    ("position", "expected"), list(zip(POSITIONS[::2], POSITIONS[1::2], strict=True))
)
def test_a_position_shows_these_facts_and_no_others(position, expected):
    *hands, table, moves = position.split("/")
    two, kinds = expected.split(":")
    match = classic(*hands, table=table)
    for card in moves.split():
        match.play(card)
    assert list(facts_for(match, *cards(two))) == kinds.split()


@pytest.mark.parametrize(
    ("seed", "plays", "two", "kinds"),
    [
        (0, 25, "5c 2s", "gone fewer este_risk read capture_risk last_play ambush"),
        (0, 31, "10d 3h", "takes run run_risk cards"),
        (1, 31, "2h 4d", "este takes later_este"),
        (1, 31, "2h 3s", "este takes known no_este capture_risk cards later_este spares_este"),
        (2, 30, "6h 5c", "no_mesa mesa_risk gone known fewer este_risk capture_risk spares_mesa"),
        (2, 32, "5c 10d", "este_mesa este takes later_este later_mesa"),
        (
            2,
            31,
            "7d 5s",
            "no_mesa mesa_risk gone known fewer este_risk stake read run run_risk"
            " capture_risk last_capture cards later_este spares_este spares_mesa",
        ),
    ],
)
def test_a_late_position_shows_these_facts_and_no_others(seed, plays, two, kinds):
    assert list(facts_for(classic_after(plays, seed), *cards(two))) == kinds.split()


@pytest.mark.parametrize("plays", [0, 3, 7, 14, 19, 20, 25, 26, 27, 30, 31, 32, 33])
def test_every_fact_that_could_be_told_is_true(plays):
    told = []
    for seed in range(3):
        match = classic_after(plays, seed)
        found = finish(forecasts(match.view(match.turn)))
        for card, other in permutations(found, 2):
            if card.rank != other.rank:
                told += facts_for(match, card, other, found)
    assert told
