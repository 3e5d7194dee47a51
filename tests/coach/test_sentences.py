"""The coach's facts in words: the page's three languages, and the command's English."""

import re
from typing import get_args

import pytest

from coach_checks import LOST_ON_CARDS
from ronda.cli.review import REASONS, review_lines
from ronda.coach.reason import Kind, Reason
from ronda.events import Played
from setups import cards, classic, play
from sitebuild.page import messages
from ui.kit.nodes import read_aloud
from ui.shell.faces import Faces
from ui.shell.language import LANGUAGES, words_for
from ui.shell.reasons import sentences

CARD, OTHER, SHOWN = cards("12s 11h 10d")
CAPTURE = Played(0, SHOWN, cards("10h 11d"), este=False, mesa=True)
LONGEST = 110  # letters, which is three lines on a phone


def worded(language, reason):
    """With each chip in brackets."""
    faces = Faces(words_for(language), "french")
    chips = {repr(faces.chip(card)): card.id for card in (CARD, OTHER, SHOWN)}

    def text(part):
        if isinstance(part, str):
            return part
        if "chip" in part.attributes.get("class", ""):
            return f"[{chips.get(repr(part)) or read_aloud([part])}]"
        return "".join(map(text, part.children))

    return "".join(map(text, sentences.reason(faces, reason)))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("figure", range(4))
def test_every_reason_is_short_and_shows_a_rank_only_as_a_chip(language, figure):
    told = [
        worded(language, Reason(kind, CARD, OTHER, figure, 4, SHOWN, CAPTURE))
        for kind in get_args(Kind)
    ]
    assert len(set(told)) == len(told)
    assert [text for text in told if len(text) > LONGEST] == []
    assert [text for text in told if re.search(r"(?<!\[)1[012]", text)] == []


@pytest.mark.parametrize(
    ("language", "reason", "told"),
    [
        ("ary", Reason("fewer", CARD, OTHER, 1, 3), "حط [12s]: باقة غير وحدة تضربها."),
        ("en", Reason("fewer", CARD, OTHER, 0, 1), "for an Este. 1 card can still match [11h]."),
        (
            "en",
            Reason("opens", CARD, OTHER, 3, 0, SHOWN, CAPTURE),
            "and a Mesa with any [10]",
        ),
        ("en", Reason("last_capture", CARD, OTHER, 2, shown=SHOWN), "so that [10d] makes the last"),
        ("en", Reason("last_capture", CARD, OTHER, 2, shown=CARD), "[12s] makes the last capture"),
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
      Why: 3s then 2h can take 4 cards; the other order takes 3 cards
      Then: Player 2 plays 10c and takes 10s 11h, Mesa +1
         3s   0.0  takes 2 cards (3s 3d)
""" in "\n".join(review_lines(match.round))


def test_the_command_gives_the_better_line_of_the_sixth_deal():
    told = "\n".join(review_lines(LOST_ON_CARDS))
    assert "move 31: Player 1 played 5s; 2h was better on cards" in told
    assert """
      The better line, which wins the round:
        31. Player 1 plays 2h and takes 2s 3s 4h
        32. Player 2 drops 11c
""" in told  # fmt: skip
