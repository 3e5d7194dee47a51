import contextlib
import json
import pickle
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ronda import BadRecord, Match
from ronda.cards import notation
from ronda.record import write
from setups import GAMES, deck, play_randomly, seeds

DECK = notation(deck("1s 2s 3s", "4s 5s 6s", "7s 10s 11s 12s"))
ROUND = {"deck": DECK, "moves": "1s 4s 2s 5s 3s 6s"}
RECORD = {"version": 1, "rules": "quick", "players": 2, "rounds": [ROUND, ROUND | {"moves": "2s"}]}
TEXT = json.dumps(RECORD, indent=1)


def with_round(**fields):
    return RECORD | {"rounds": [ROUND, ROUND | fields]}


@settings(max_examples=12)
@given(st.sampled_from(GAMES), seeds)
def test_a_record_round_trips_at_every_point_of_a_match(game, seed):
    match = Match(*game, seed=seed, leader=seed % 2 * (game[0] == "classic"))
    for step in range(45):
        if match.turn is None:
            match.next_round()
        else:
            play_randomly(match, seed + step, plays=1)
        loaded = Match.from_json(match.to_json())
        assert loaded.to_json() == match.to_json()
        assert all(loaded.view(seat) == match.view(seat) for seat in range(game[1]))


def test_version_1_loads_and_is_written_back_the_same():
    match = Match.from_json(TEXT)
    assert (match.turn, match.view(0).wins) == (1, (1, 0))
    assert json.loads(match.to_json()) == RECORD


SPELLINGS = {
    "byte-order mark": "\ufeff" + TEXT,
    "byte-order mark, as bytes": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "CRLF": TEXT.replace("\n", "\r\n"),
    "capital suits": TEXT.replace(DECK, DECK.upper()).replace("quick", "Quick"),
    "spare spaces": "  " + TEXT.replace("s ", "s   ").replace('"1s', '" 1s') + "\n\n",
    "a wrapped deck": TEXT.replace("12s ", "12s\r\n\t"),
    "unknown keys": json.dumps(RECORD | {"note": "مزيان"}, ensure_ascii=False),
}


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_a_record_loads_as_people_save_or_type_it(text):
    assert json.loads(Match.from_json(text).to_json()) == RECORD


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ([], "not a Ronda record"),
        (RECORD | {"version": 2}, "version 2"),
        (RECORD | {"version": True}, '"version" = True'),
        (RECORD | {"rules": "poker"}, "quick | classic"),
        (RECORD | {"players": 3}, '"players" = 3'),
        (RECORD | {"leader": 1}, '"leader" = 1'),
        (RECORD | {"rounds": []}, '"rounds"'),
        (with_round(moves="1s 8s"), "round 2, move 2: '8s' is not a card"),
        (with_round(moves="1s 2s"), "round 2, move 2: 2s is not in the hand"),
        (with_round(moves=ROUND["moves"] + " 1h"), "round 2, move 7: 1h comes after the end"),
        (with_round(moves=["1s"]), "round 2: missing or wrong value"),
        (with_round(deck=DECK[3:]), "round 2: the deck has 39 cards"),
        (with_round(deck=DECK.replace("12c", "12d")), "round 2: the deck holds 12d twice"),
        (RECORD | {"rounds": RECORD["rounds"][::-1]}, "round 1, move 2: this move is missing"),
    ],
)
def test_a_bad_record_says_where_and_why(record, message):
    with pytest.raises(BadRecord) as refusal:
        Match.from_json(json.dumps(record))
    assert message in str(refusal.value)
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


def test_broken_json_is_placed():
    with pytest.raises(BadRecord, match=r"not JSON at line:column 2:2 \(Expecting property"):
        Match.from_json('{"rules": "quick",\n oops')
    with pytest.raises(BadRecord, match="not JSON at line:column 1:10"):
        Match.from_json('{"name": "cut')


OTHER_FILES = [
    "Dear friend,",
    b"%PDF-1.7\n\xe2\xe3",
    '{"version": 3}',
    '{"version": 1, "name": "x"}',
    TEXT[1:],
    f"My match: {TEXT}",
    f"[{TEXT}]",
    "[" * 7000,
    "",
    b"\xff\xd8\xff\xe1" + b"[" * 200,
    b"\x89PNG".ljust(5_000_001),
    "<!doctype html>".ljust(300) + '<input name="rules" value="quick">',
]


@pytest.mark.parametrize("text", OTHER_FILES, ids=len)
def test_another_programs_file_is_called_no_record(text):
    with pytest.raises(BadRecord, match=r"^this is not a Ronda record: it needs"):
        Match.from_json(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_nesting_is_limited_to_100_levels_and_brackets_in_text_do_not_count(encoding):
    def nested(depth):
        note = json.dumps('\\"[{' * 200)
        return f'{TEXT[:-1]}, "a": {note}, "b": {"[" * depth}{"]" * depth}}}'.encode(encoding)

    assert Match.from_json(nested(99)).turn == 1
    with pytest.raises(BadRecord, match="more than 100 levels"):
        Match.from_json(nested(100))


@pytest.mark.parametrize("value", [None, Path("match.json"), RECORD, 7])
def test_what_is_no_text_is_told_what_to_pass(value):
    with pytest.raises(ValueError, match=f"str or bytes, not {type(value).__name__}"):
        Match.from_json(value)


@pytest.mark.parametrize("text", ["", b"\x89PNG", "[" * 100_000, "9" * 9_000, "\ud800"], ids=len)
def test_what_is_not_json_is_a_bad_record(text):
    with pytest.raises(BadRecord, match=r"not JSON|not a Ronda record"):
        Match.from_json(text)


def test_the_limit_is_5_mb():
    assert Match.from_json(TEXT.ljust(5_000_000)).turn == 1
    with pytest.raises(BadRecord, match="larger than 5 MB"):
        Match.from_json(TEXT.ljust(5_000_001))


@pytest.mark.parametrize("moves", ["x" * 100_000, [[[[["x" * 30] * 6] * 6] * 6] * 6] * 6], ids=len)
def test_a_message_does_not_repeat_a_huge_value(moves):
    with pytest.raises(BadRecord) as refusal:
        Match.from_json(json.dumps(with_round(moves=moves)))
    assert len(str(refusal.value)) < 200


def assert_refused_or_whole(text):
    with contextlib.suppress(BadRecord):
        match = Match.from_json(text)
        assert Match.from_json(match.to_json()).view(0) == match.view(0)


@settings(max_examples=300)
@given(st.integers(0, len(TEXT)), st.integers(0, 8), st.text('0127shdc ,:"[]{}-é', max_size=4))
def test_mangled_text_raises_only_bad_record(start, cut, patch):
    assert_refused_or_whole(TEXT[:start] + patch + TEXT[start + cut :])


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from([*ROUND]), inner),
    max_leaves=4,
)


@settings(max_examples=200)
@given(st.sampled_from([*RECORD, "leader", *ROUND]), json_values)
def test_mangled_fields_raise_only_bad_record(key, value):
    record = with_round(**{key: value}) if key in ROUND else RECORD | {key: value}
    assert_refused_or_whole(json.dumps(record))


any_json = st.recursive(
    st.none() | st.integers() | st.sampled_from(['{"deck"', ' "moves"', "deck", "\ud800é\n{"]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from([*ROUND, "rounds"]), inner),
    max_leaves=6,
)
unknown_keys = st.dictionaries(st.sampled_from(["note", ' "moves"', '{"deck"', "é "]), any_json)


@given(unknown_keys, unknown_keys, unknown_keys)
def test_writing_keeps_unknown_keys_wherever_they_are(at_the_top, before, after):
    record = RECORD | {"rounds": [before | ROUND | after, ROUND]} | at_the_top
    assert json.loads(write(record)) == record
