"""Finding a match in what a chat has made of it."""

import json
import textwrap
from itertools import product

import pytest

from ronda import BadRecord
from ronda.cards import notation
from ronda.link import Shared, to_fragment
from ronda.record import compact, parse
from setups import as_file, classic_after, deck
from ui.features.files.pasting import link_in, record_in

DECK = notation(deck("1s 2s 3s", "4s 5s 6s", "7s 10s 11s 12s"))
ROUND = {"deck": DECK, "moves": "1s 4s 2s 5s 3s 6s"}
RECORD = {"version": 1, "rules": "quick", "players": 2, "rounds": [ROUND, ROUND | {"moves": "2s"}]}
TEXT = json.dumps(RECORD, indent=1)
LINE = json.dumps(RECORD)
PASTES = {
    "alone": TEXT,
    "a chat's heading": f"[29/12, 10:03] Ali: {LINE}",
    "a code fence": f"```json\n{TEXT}\n```",
    "braces after it": f'{LINE} your turn :}} {{really}} "{"[" * 200}',
    "braces before it": f':-{{ "look" {{here}} {{"a": 1}} 5" {LINE}',
    "direction marks": "\u202b" + "\u200f".join(LINE) + "\u202c",
    "other invisible marks": "\u2066\u061c\u200b\ufeff\xad".join(LINE),
    "no-break spaces": TEXT.replace(" ", "\xa0").replace(":", "\u202f:"),
    "curly quotes": LINE.replace('{"', "{“").replace(' "', " “").replace('"', "”"),
    "a second match": f"{LINE}\n{json.dumps(RECORD | {'players': 4})}",
    "megabytes of words": f"{'a :-{ ' * 400_000}{LINE}{' :-}' * 600_000}",
}


@pytest.mark.parametrize("pasted", PASTES.values(), ids=PASTES)
def test_a_match_is_found_in_a_chat(pasted):
    assert parse(record_in(pasted)) == RECORD


def test_braces_and_quotes_inside_a_found_match_stay():
    record = {"note": 'he said “mzyan” :} \\"{'} | RECORD
    assert parse(record_in(f"Ali: {json.dumps(record, ensure_ascii=False)} bye")) == record


def fault_of(pasted):
    with pytest.raises(BadRecord) as refusal:
        parse(record_in(pasted))
    return refusal.value.fault


@pytest.mark.parametrize("tail", ["", "… Read more", "\n```"])
def test_a_pasted_match_that_is_cut_off_is_called_broken(tail):
    faults = {fault_of(f"Ali: {LINE[:length]}{tail}") for length in range(2, len(LINE))}
    assert faults == {"not_json"}


@pytest.mark.parametrize(
    ("pasted", "fault"),
    [
        ("", "not_record"),
        ("salam :-{ \ud83d", "not_record"),
        ('Ali: {"name": "x"} bye', "not_record"),
        (LINE[20:], "not_record"),
        (f"Ali: {json.dumps(RECORD | {'version': 2})}", "newer"),
        ("Ali: " + '{"a":' * 1000, "too_deep"),
        (f'Ali: {LINE[:-1]}, "a": {"[" * 100}{"]" * 100}}}', "too_deep"),
        (f'Ali: {LINE[:-1]}, "a": "{"x" * 5_000_000}"}}', "too_big"),
    ],
    ids=range(8),
)
def test_a_paste_without_a_good_match_is_refused_with_its_cause(pasted, fault):
    assert fault_of(pasted) == fault


def by_words(text, width):
    return textwrap.wrap(text, width)


def by_letters(text, width):
    return [text[start : start + width] for start in range(0, len(text), width)]


LINK = to_fragment(Shared(classic_after(36, seed=2).round, "expert", "Ali"))
CHALLENGE = as_file(
    classic_after(9, seed=2), {"mode": "solo", "level": "expert", "challenge": LINK}
)
NAMED = as_file(classic_after(9, seed=2), {"mode": "local", "names": ["Abd el Krim", "سارة"]})


@pytest.mark.parametrize("quote", ["", "> ", "> > ", ">>"])
@pytest.mark.parametrize("wrap", [by_words, by_letters])
def test_wrapped_and_quoted_text_is_the_same_match_or_is_refused(wrap, quote):
    def opened(save, width):
        pasted = "\r\n".join(quote + line for line in wrap(f"Ali: {compact(save)}", width))
        assert link_in(pasted) is None
        try:
            return parse(record_in(pasted))
        except BadRecord as error:
            return error.fault

    for width in range(20, 100):
        assert opened(CHALLENGE, width) == json.loads(CHALLENGE)
        # Nothing tells whether a break in a name stood for a space.
        assert opened(NAMED, width) in (json.loads(NAMED), "wrapped")


@pytest.mark.parametrize("heading", ["", "[29/12, 10:03] Ali: "])
@pytest.mark.parametrize("line_break", ["\n  ", " \n", "\t\r\n\t", " \n>   ", "\u2028", "\r"])
def test_blanks_around_a_line_break_change_nothing(line_break, heading):
    save = json.loads(CHALLENGE) | {"hinted": [1]}
    for wrap, width in product([by_words, by_letters], range(4, 120)):
        pasted = line_break.join(wrap(heading + compact(json.dumps(save)), width))
        assert parse(record_in(pasted)) == save


@pytest.mark.parametrize("line_break", ["-\n", "\n| "])
def test_a_key_that_a_line_break_has_changed_is_refused(line_break):
    assert fault_of(compact(CHALLENGE).replace("challenge", f"chal{line_break}lenge")) == "wrapped"
