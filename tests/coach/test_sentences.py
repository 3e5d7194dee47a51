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
DROP = Played(0, SHOWN, (), este=False, mesa=False)
PAIR = Played(0, SHOWN, cards("10h"), este=False, mesa=False)
WITH_LESSER = ("takes", "cheaper", "builds", "punished", "forced", "later", "trap", "gains")
LONGEST, LONGEST_OF_TWO = 115, 145  # letters, with a chip as three


def full(kind, figure=0, **changes):
    """A reason with every field filled."""
    lesser = (PAIR if figure else DROP) if kind in WITH_LESSER else None
    reason = Reason(kind, CARD, OTHER, figure, 4, SHOWN, CAPTURE, lesser, (SHOWN,))
    return reason._replace(**changes)


def length(text):
    return len(re.sub(r"\[.*?\]", "###", text))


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
    reasons = [full(kind, figure) for kind in get_args(Kind)]
    reasons += [full(kind, figure, shown=CARD) for kind in ("gains", "last_capture")]
    reasons += [full("first", figure, other_figure=0)]
    told = [worded(language, reason) for reason in reasons]
    # With a figure above one, the three kinds of capture by the opponent share a sentence.
    assert len(set(told)) == len(told) - (2 if figure > 1 else 0)
    assert [text for text in told if length(text) > LONGEST] == []
    assert [text for text in told if re.search(r"(?<!\[)1[012]", text)] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("figure", range(4))
def test_every_reason_names_the_best_card_before_the_other(language, figure):
    for kind in set(get_args(Kind)) - {"same"}:
        told = worded(language, full(kind, figure))
        assert told.index("[12s]") < told.index("[11h]")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_third_card_gets_a_few_words_whatever_its_fault(language):
    alone = worded(language, full("punished"))
    for kind in set(get_args(Kind)) - {"same", "equal"}:
        told = worded(language, full("punished", third=full(kind)))
        assert "[11h]" in told.removeprefix(alone)
        assert length(told) - length(alone) <= LONGEST_OF_TWO - LONGEST + 1


@pytest.mark.parametrize(
    ("language", "reason", "told"),
    [
        ("ary", full("fewer", 1), "حط [12s]، خطرها قل"),
        ("ary", full("takes"), "[11h] فبلاصتها، ما تجيب والو"),
        ("en", full("fewer", other_figure=1), "for an Este. With [11h] instead, 1 card could."),
        ("en", full("cheaper", 1), "only 2 cards. With [11h] instead, an Este takes 3 cards"),
        ("en", full("opens", 2), "2 cards at most. With [11h] instead, any [10] gives them 3"),
        ("en", full("punished", 1), "[10d] then gets 2 cards at most. With [11h] instead, they"),
        ("en", full("first", 1), "only 4 cards could steal its match"),
        ("en", full("first", 1, other_figure=0), "they have no card"),
        ("en", full("later", 2), "and they also win what is left"),
        ("en", full("wait"), "if they drop a [10]"),
        ("en", full("estimate", 2), "Played out to the last card"),
        ("en", full("gains", theirs=(SHOWN, OTHER)), "hold only [10d] [11h], so"),
        ("en", full("called", 3), "Tringla"),
        ("en", full("estimate"), "The cards are close"),
        ("en", full("estimate", 1), "Over all the hands"),
        ("en", full("last_capture"), "your [10d] then captures last"),
        ("en", full("last_capture", shown=CARD), "[12s]: it captures last and"),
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
      Why: 3s then 2h can take 4 cards; two turns from 2h take 3 cards
      Then: Player 2 plays 10c and takes 10s 11h, Mesa +1
         3s   0.0  takes 2 cards (3s 3d)
""" in "\n".join(review_lines(match.round))


def test_the_command_says_when_the_tie_break_lost_the_round():
    told = "\n".join(review_lines(LOST_ON_CARDS))
    assert "move 31: Player 1 played 5s; 2h was better on cards, and would win the round" in told
