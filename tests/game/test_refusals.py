"""A refusal names the value at fault, and what was expected."""

import json
import pickle

import pytest

from ronda import BadRecord, Card, IllegalMove, Match
from ronda.cards import notation
from setups import deck, play_randomly, quick


@pytest.mark.parametrize(
    ("call", "told"),
    [
        (lambda: Card(8, "x"), "no card has rank 8 and suit 'x'"),
        (lambda: Match(seed="7"), "seed must be a whole number or None, not '7'"),
        (lambda: Match("classic", 4), "players in classic must be 2, not 4"),
        (lambda: Match().view(2), "seat must be 0 or 1, not 2"),
        (lambda: Match("poker"), "rules must be one of quick, classic, not 'poker'"),
    ],
)
def test_a_bad_argument(call, told):
    with pytest.raises(ValueError, match=f"^{told}$"):
        call()


def test_an_illegal_move():
    match = quick("5s 1s 2s", "3s 4s 7s", table="5h 5d 7h 12c")
    with pytest.raises(IllegalMove, match=r"^3s is not in the hand of seat 0"):
        match.play("3s")
    with pytest.raises(IllegalMove, match=r"^the next round cannot start before this one is over$"):
        match.next_round()
    with pytest.raises(IllegalMove, match=r"^3s cannot be played: the round is over$"):
        play_randomly(match).play("3s")


def refusal(**fields):
    with pytest.raises(BadRecord) as raised:
        Match.from_json(json.dumps({"version": 1, "rules": "classic", "players": 2} | fields))
    return raised.value


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({}, 'missing or wrong value: "rounds" (rounds: [{"deck": "...", "moves": "..."}])'),
        ({"players": 3}, 'missing or wrong value: "players" = 3 (players: 2)'),
        (
            {"rounds": [{"deck": 1}]},
            'round 1: missing or wrong value: "deck" = 1 (deck: "7s 12h ...")',
        ),
        (
            {"rounds": [{"deck": notation(deck("1s 2s 3s 4s 5s 6s 7s 7h 1h 2h")), "moves": ""}]},
            "round 1: the opening table (7s 7h 1h 2h) must have four different ranks",
        ),
    ],
)
def test_a_bad_record(fields, told):
    assert str(refusal(**fields)) == told


def test_a_bad_record_keeps_its_place_when_it_crosses_to_another_process():
    error = refusal(rounds=[{"deck": notation(deck()), "moves": "1s 9s"}])
    copy = pickle.loads(pickle.dumps(error))
    assert (copy.round, copy.move, str(copy), copy.args) == (1, 2, str(error), error.args)
    assert str(BadRecord(*error.args)) == str(error)
