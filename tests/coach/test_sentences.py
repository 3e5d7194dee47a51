"""The coach's facts in words: the page's three languages, and the command's English."""

import re
from typing import get_args

import pytest

from coach_checks import LOST_ON_CARDS
from ronda.cards import DECK
from ronda.cli.review import REASONS, review_lines
from ronda.coach.advice import Advice, advise
from ronda.coach.reason import Flaw, FlawKind, Kind, Reason
from ronda.events import Played
from ronda.slices import finish
from setups import cards, classic, play
from sitebuild.page import messages
from ui.kit.nodes import read_aloud
from ui.shell.faces import Faces
from ui.shell.language import LANGUAGES, words_for
from ui.shell.reasons import sentences

CARD, OTHER, SHOWN, THIRD = cards("12s 11h 10d 7c")
CAPTURE = Played(0, SHOWN, cards("10h 11d"), este=False, mesa=True)
DROP = Played(0, OTHER, (), este=False, mesa=False)
PAIR = Played(0, SHOWN, cards("10h"), este=False, mesa=False)
WITH_LESSER = ("takes", "cheaper", "punished", "later")


def full(kind, figure=0, **changes):
    """A reason with every field filled but its flaw."""
    lesser = (PAIR if figure else DROP) if kind in WITH_LESSER else None
    reason = Reason(kind, CARD, OTHER, figure, 4, SHOWN, CAPTURE, lesser, (SHOWN,))
    return reason._replace(**changes)


def every_reason(figure, **changes):
    reasons = [full(kind, figure, **changes) for kind in get_args(Kind)]
    reasons += [full("first", figure, other_figure=0, **changes)]
    conditional = ("trap", "gains", "last_capture")
    return reasons + [full(kind, figure, given=(THIRD, SHOWN), **changes) for kind in conditional]


def every_flaw(figure):
    return [
        Flaw(kind, DROP, (), CAPTURE if figure else None, figure) for kind in get_args(FlawKind)
    ]


def faces_of(language):
    return Faces(words_for(language), "french")


def written(faces, parts):
    """With each chip in brackets."""
    chips = {repr(faces.chip(card)): card.id for card in DECK}

    def text(part):
        if isinstance(part, str):
            return part
        if "chip" in part.attributes.get("class", ""):
            return f"[{chips.get(repr(part)) or read_aloud([part])}]"
        return "".join(map(text, part.children))

    return "".join(map(text, parts))


def worded(language, reason):
    return written(faces_of(language), sentences.reason(faces_of(language), reason))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("figure", range(4))
def test_every_reason_fits_two_lines_and_starts_from_the_best_card(language, figure):
    faces, too_long = faces_of(language), set()
    for flaw in every_flaw(figure):
        for reason in every_reason(figure, flaw=flaw):
            told = sentences.reason(faces, reason)
            if sum(map(sentences.length, told)) > sentences.TWO_LINES:
                too_long.add(written(faces, told))
    assert too_long == set()
    for reason in every_reason(figure):
        told = worded(language, reason)
        assert re.findall(r"\[.*?\]", told)[0] == "[12s]"
        assert not re.search(r"(?<!\[)1[012]", told)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("figure", [0, 3])
def test_a_wrong_card_gets_one_short_sentence_that_shows_no_other_card(language, figure):
    faces = faces_of(language)
    for flaw in every_flaw(figure):
        told = sentences.flaw(faces, flaw)
        assert re.findall(r"\[.*?\]|\.", written(faces, told)) == ["[11h]", "."]
        assert sum(map(sentences.length, told)) <= sentences.TWO_LINES


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_fact_that_depends_on_their_plays_names_them(language):
    for reason in every_reason(0)[-3:]:
        assert re.search(r"(if|s’il|إلا) .*\[7c\] .* \[10d\]", worded(language, reason))


def test_the_second_sentence_is_about_the_card_that_still_tempts():
    flaw = Flaw("less", DROP, capture=DROP)
    third = full("opens", flaw=Flaw("worse", Played(0, THIRD, (), False, False)))
    assert worded("en", full("takes", flaw=flaw)).endswith("Mesa. [11h] takes nothing.")
    assert worded("en", full("takes", flaw=flaw, third=third)).endswith(
        "[7c] wins less on average."
    )


@pytest.mark.parametrize(
    ("played", "told"), [("5s", "[5s] takes 2 cards."), ("5d", "[5d] takes 2 cards.")]
)
def test_a_right_card_is_named_and_not_its_twin(played, told):
    advice = finish(advise(classic("5s 5d 12s", "3s 4s 2s", table="5h 1h 7h 10h").view(0)))
    faces = faces_of("en")
    assert written(faces, sentences.right(faces, advice, *cards(played))).startswith(told)


def test_a_card_that_is_as_good_as_the_best_is_not_given_the_reason_of_the_best():
    faces, advice = faces_of("en"), Advice((), full("takes"), exact=False)
    assert written(faces, sentences.right(faces, advice, THIRD)) == "[7c] is as good as any."


@pytest.mark.parametrize(
    ("language", "reason", "told"),
    [
        ("ary", full("fewer", 1), "[12s] تقدر تتضرب غير ب"),
        ("en", full("fewer", 1), "Only 1 card could match [12s]"),
        ("en", full("cheaper", 1), "[12s] takes only 2 cards"),
        ("en", full("opens", 2), "leaves them 2 cards at most"),
        ("en", full("builds", 4), "if they take nothing, your [10d] takes 4 cards"),
        ("en", full("later", 1), "their [10d] takes 2 cards at most"),
        ("en", full("punished"), "their [10d] takes nothing"),
        ("en", full("first", 1), "1 card could steal [10d], and fewer"),
        ("en", full("first", 1, other_figure=0), "Nothing can rob your [11h]"),
        ("en", full("wait"), "if they drop a [10]"),
        ("en", full("trap"), "must drop [10d], and your [10d] takes 3 cards and a Mesa"),
        ("en", full("gains", shown=CARD), "[12s] takes 3 cards and a Mesa"),
        ("en", full("called", 3), "Tringla"),
        ("en", full("estimate"), "only a little better"),
        ("en", full("estimate", 1), "Over all the hands"),
        ("en", full("estimate", 2), "Played to the end"),
    ],
)
def test_each_blank_gets_its_own_value(language, reason, told):
    assert told in worded(language, reason)


@pytest.mark.parametrize(("language", "told"), [("en", "2 cards"), ("ary", "جوج ورقات")])
def test_a_card_that_takes_its_match_takes_two_cards(language, told):
    pair = Played(0, *cards("1s"), cards("1h"), este=False, mesa=False)
    assert read_aloud(sentences.haul(words_for(language), pair)) == told


def test_darija_does_not_call_a_numbered_move_a_turn():
    assert not re.search(r"الدور \{(move|number)", str(messages("ary")))


def test_the_command_words_every_reason_that_a_marked_move_can_have():
    assert set(REASONS) == set(get_args(Kind)) - {"same", "equal"}


def test_the_command_tells_the_reason_and_what_followed():
    match = classic("2h 3s 5c", "10c 6d 4h", table="2d 3d 10s 11h")
    play(match, "2h 10c 5c 4h 3s 6d")
    assert """
      Why: if they take none, 3s then 2h take 4 cards; 2h sets up 3 cards
      Then: Player 2 plays 10c and takes 10s 11h, Mesa +1
         3s   0.0  takes 2 cards (3s 3d)
""" in "\n".join(review_lines(match.round))


def test_the_command_says_when_the_tie_break_lost_the_round():
    told = "\n".join(review_lines(LOST_ON_CARDS))
    assert "move 31: Player 1 played 5s; 2h was better on cards, and would win the round" in told
