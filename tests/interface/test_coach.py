"""The hint, as the page shows it."""

import re
from functools import cache

import pytest

from coach_checks import SLIP_IN_THE_SIXTH_DEAL
from faces import FACES
from ronda import Match
from ronda.cards import RANKS
from ronda.coach.advice import advise
from ronda.slices import finish
from setups import classic, deck, play, play_randomly
from sitebuild.page import languages
from tabs import seated_at, started
from ui.kit.nodes import read_aloud
from ui.shell.reasons import sentences


def finished(played):
    return play_randomly(Match.from_round(played)).round


@cache
def missed_mesa():
    match = classic("1s 5s 12s", "5d 4s 3s", table="5h 6h 7h 10h")
    play(match, "1s 5d")
    return finished(match.round)


def reviewing(played=None, mode="solo", **settings):
    match = Match.from_round(played or missed_mesa())
    return seated_at(match, mode, **settings).press("review").wait()


def worded(reason):
    return " ".join(read_aloud(sentences.reason(FACES, reason)).split())


def unseen_shown(player):
    """By rank: the slot's attribute, which must be the number of marks drawn under it."""
    slots = player.having("data-unseen")
    counts = [int(slot.attributes["data-unseen"]) for slot in slots]
    assert counts == [len(slot.children[-1].children) for slot in slots]
    return dict(zip(RANKS, counts, strict=True))


def marked(player, mark):
    return [node.attributes.get("data-card") for node in player.having(f"data-{mark}")]


def lit(player):
    return [int(node.attributes["data-rank"]) for node in player.having("data-lit")]


def test_the_hint_marks_each_card_with_its_worth_and_says_why():
    match = Match("classic", leader=1, decks=[deck("5s 1s 2s", "3s 5d 11s", "6h 7h 10h 11h")])
    play(match, "5s")
    player, advice = seated_at(match).press("hint").wait(), finish(advise(match.view(0)))
    assert player.values("data-option", "options") == player.values("data-card", "hand")
    losses = [-advice.option(card).loss for card in match.view(0).hand]
    assert list(map(float, player.values("data-worth"))) == pytest.approx(losses, abs=0.001)
    assert len(re.findall(r"−\d+½? ", player.text("options"))) == 2
    assert player.text("status") == worded(advice.reason)
    assert player.screen.frame.aloud.startswith(read_aloud(sentences.reason(FACES, advice.reason)))
    assert (marked(player, "hint"), lit(player)) == (["5d"], [5, 6, 7, 10, 11])
    assert [node.attributes["data-option"] for node in player.having("data-best")] == ["5d"]
    assert (player.game.chosen, player.screen.frame.focus) == (None, "hint")


@pytest.mark.parametrize("language", languages())
def test_a_screen_reader_hears_each_option_as_a_sentence_with_no_signs(language):
    match = Match.from_round(missed_mesa().up_to(0))
    player = seated_at(match, language=language).press("hint").wait()
    heard = read_aloud([player.find("options")])
    names = [player.app.tab.faces.name(card) for card in match.view(0).hand]
    assert re.fullmatch("".join(rf"{each}: [^.−½]+\. " for each in names), heard)
    assert player.screen.frame.aloud.endswith(heard)


def test_the_hint_counts_the_unseen_cards_of_each_rank():
    player = seated_at(classic("1s 1h 5s", "3s 4s 6s", table="1d 5h 10h 12h"))
    assert player.having("data-unseen") == []
    shown = unseen_shown(player.press("hint").wait())
    assert shown == dict.fromkeys(RANKS, 4) | {1: 1, 5: 2, 10: 3, 12: 3}


def test_in_the_sixth_deal_the_unseen_cards_are_said_to_be_the_other_hand():
    hint = seated_at(Match.from_round(SLIP_IN_THE_SIXTH_DEAL.up_to(30))).press("hint").wait()
    for player in (hint, reviewing(SLIP_IN_THE_SIXTH_DEAL).press("mark-31")):
        assert unseen_shown(player) == dict.fromkeys(RANKS, 0) | {2: 1, 7: 1, 10: 1}
        assert player.text("legend") == player.says("reasons.unseen_is_held", pip="")


def test_cards_of_one_value_are_as_good_as_each_other_and_need_no_sentence():
    player = seated_at(classic("1s 1h 1d", "3s 4s 6s", table="5h 7h 10h 12h")).press("hint").wait()
    assert player.values("data-worth") == ["0"] * 3
    assert player.text("options").count(player.says("option.as_good")) == 2
    assert not player.find("hint-reason")


def test_the_hints_sentence_gives_way_to_a_choice_and_its_marks_go_with_the_play():
    player = seated_at(Match.from_round(missed_mesa().up_to(0))).press("hint").wait()
    assert player.press("hand-0").text("status") == player.says("choice.drop")
    assert player.find("options")
    assert player.press("hint").find("hint-reason")
    assert player.play().values("aria-disabled", "hint") == ["true"]
    assert player.press("hint").wait().having("data-hint") == player.having("data-option") == []


def test_only_solo_classic_has_hints():
    assert not started(rules="classic", mode="local").press("reveal").offers("hint")
