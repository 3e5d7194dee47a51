import json
import re
from typing import get_args

import pytest

from coach_checks import LOST_ON_CARDS
from ronda import Card
from ronda.cli.review import review_lines
from ronda.coach import reason as reasons
from ronda.coach.reason import Reason
from ronda.coach.review import Verdict, review
from ronda.coach.sequel import Sequel, SequelKind
from ronda.slices import finish
from setups import cards, classic, classic_after, play
from sitebuild.tools import ROOT
from ui.kit.nodes import read_aloud
from ui.shell.faces import Faces
from ui.shell.language import words_for
from ui.shell.reasons.sentences import reason, sequel

LANGUAGES = sorted(path.stem for path in ROOT.glob("py/ui/locales/*.json"))
CARD, OTHER, SHOWN = cards("12s 11h 10d")
# Two lines on a 320 px phone, with a chip as wide as its notation.
LONGEST = 88


def verdict_with(found):
    return Verdict(1, 0, OTHER, None, 1.0, found, (), None)


def sentences(words):
    for kind in get_args(reasons.Kind):
        figure = 3 if kind == "fewer" else 10
        yield kind, reason(Faces(words, "french"), Reason(kind, CARD, OTHER, figure, figure, SHOWN))
    for kind in get_args(SequelKind):
        yield (
            f"then_{kind}",
            sequel(Faces(words, "french"), verdict_with(Sequel(kind, CARD, 11, SHOWN))),
        )


def with_notation(words, sentence, names=()):
    chips = {repr(Faces(words, "french").chip(card)): card.id for card in names}
    return "".join(chips.get(repr(child)) or read_aloud([child]) for child in sentence)


def messages(language):
    return json.loads((ROOT / f"py/ui/shell/reasons/locales/{language}.json").read_bytes())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sentence_is_short_and_every_reason_names_its_card(language):
    words = words_for(language)
    told = dict(sentences(words))
    texts = {kind: with_notation(words, each, (CARD, OTHER, SHOWN)) for kind, each in told.items()}
    assert {kind: len(text) for kind, text in texts.items() if len(text) > LONGEST} == {}
    assert len(set(texts.values())) == len(texts)
    assert all(Faces(words, "french").chip(CARD) in told[kind] for kind in get_args(reasons.Kind))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_words_each_kind_with_the_same_blanks(language):
    found, english = messages(language), messages("en")
    assert set(found) == set(english)
    for kind, _ in sentences(words_for("en")):
        key = f"reasons.{kind}"
        assert set(re.findall(r"{\w+}", found[key])) == set(re.findall(r"{\w+}", english[key])), key


def test_darija_has_no_latin_word_and_counts_as_people_do():
    assert not re.search("[A-Za-z]", re.sub(r"{\w+}|'[\w.-]+':", "", str(messages("ary"))))
    words = words_for("ary")
    for figure, told in [(2, "جوج ورقات"), (3, "3 ورقات"), (11, "11 ورقة")]:
        assert told in read_aloud(
            reason(Faces(words, "french"), Reason("takes", CARD, OTHER, figure))
        )


@pytest.mark.parametrize(
    ("found", "told"),
    [
        (Reason("more", CARD, OTHER, 4, 2), "12s takes 4 cards, and 11h only 2."),
        (Reason("gone", CARD, OTHER), "Three 12s are gone, so nobody can match 12s. 11h risks"),
        (Reason("run", CARD, OTHER, 0, 3, SHOWN), "could take a run of 3 with any 10. 12s avoids"),
        (Reason("este_risk", CARD, OTHER, 5, 20), "is 5% after 12s, but 20% after 11h."),
        (Reason("pair", CARD, OTHER, shown=Card(12, "d")), "table, 12d takes it"),
        (
            Sequel("stolen", CARD, 3, SHOWN),
            "10d stayed on the table, and the opponent took it with 12s: 3",
        ),
        (Sequel("ended_worse", figure=1), "ended 1 point worse"),
    ],
)
def test_each_blank_gets_its_own_value(found, told):
    words = words_for("en")
    sentence = (
        reason(Faces(words, "french"), found)
        if isinstance(found, Reason)
        else sequel(Faces(words, "french"), verdict_with(found))
    )
    assert told in with_notation(words, sentence, (CARD, OTHER, SHOWN, Card(12, "d")))


def test_the_command_gives_the_pages_review():
    words, played = words_for("en"), classic_after(36, seed=0).round
    verdicts, given_away = finish(review(played))
    lines = [line.strip() for line in review_lines(played)]
    assert lines[2] == f"Player 2 gave away {given_away[1]:.1f} points by choices"
    for verdict in verdicts:
        (at,) = (n for n, line in enumerate(lines) if line.startswith(f"move {verdict.move}:"))
        told = (
            reason(Faces(words, "french"), verdict.advice.reason),
            sequel(Faces(words, "french"), verdict),
        )
        assert lines[at + 1 : at + 3] == [with_notation(words, each, played.deck) for each in told]


def test_the_command_lists_the_options_and_the_better_line():
    assert """
    move 31: Player 1 played 5s; 2h was better on cards
      2h ends on the same points as 5s but with more cards, and cards break a tie.
      2s stayed on the table, and the opponent took it with 1c: 6 cards.
         2h   0.0  takes 2s 3s 4h
         5s   0.0  takes nothing
        10h  -6.0  takes 10d
      The better line, which wins the round:
        31. Player 1 plays 2h and takes 2s 3s 4h
        32. Player 2 drops 11c
        33. Player 1 drops 5s
        34. Player 2 plays 5c and takes 5s, Este +1
""" in "\n".join(review_lines(LOST_ON_CARDS))


def test_the_command_gives_exact_costs_whole_and_names_bonuses_and_draws():
    told = "\n".join(review_lines(classic_after(36, seed=122).round))
    assert re.search(r"move 33: .* was better by \d+ points?\n", told)
    assert "  The better line, which draws the round:\n" in told
    match = classic("5s 1s 2s", "5d 4s 3s", table="6h 7h 10h 11h")
    play(match, "5s 3s")
    assert " 5d   0.0  takes 5s 6h 7h 10h 11h, Este, Mesa\n" in "\n".join(review_lines(match.round))
