"""The hint, the review and practice, as the page shows them."""

import re
from functools import cache

import pytest
from ui.shell.places import Review

from coach_checks import LOST_ON_CARDS, SLIP_IN_THE_SIXTH_DEAL
from ronda import Match
from ronda.cards import RANKS
from ronda.coach.advice import advise
from ronda.coach.review import review
from ronda.link import Shared, from_fragment
from ronda.slices import finish
from setups import classic, classic_after, deck, play, play_randomly
from tabs import Player, Storage, seated_at, started
from ui.kit.nodes import read_aloud
from ui.shell.dialogs import go
from ui.shell.language import words_for
from ui.shell.reasons.sentences import points


@cache
def missed_mesa():
    match = classic("1s 5s 12s", "5d 4s 3s", table="5h 6h 7h 10h")
    play(match, "1s 5d")
    return play_randomly(match)


@cache
def findings():
    return finish(review(missed_mesa().round))


def reviewing(mode="solo", level="greedy", found=None, **settings):
    player = seated_at(missed_mesa(), mode, level, **settings).press("review")
    return player.act(player.screen.frame.job.then, found or findings())


def judged(played):
    return seated_at(Match.from_round(played), level="expert").press("review").wait()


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


def test_the_hint_lists_each_card_with_what_it_takes_and_what_it_costs():
    match = Match("classic", leader=1, decks=[deck("5s 1s 2s", "3s 5d 11s", "6h 7h 10h 11h")])
    play(match, "5s")
    player = seated_at(match).press("hint").wait()
    advice = finish(advise(match.view(0)))
    assert player.values("data-option", "options") == [o.card.id for o in advice.options]
    worths = list(map(float, player.values("data-worth")))
    assert worths == pytest.approx([-option.loss for option in advice.options], abs=0.001)
    told = player.text("options")
    assert told.startswith("5 of diamonds takes 6 cards Este Mesa best")
    assert re.search(r"3 of spades takes nothing loses [\d.]+ pt", told)
    reason = "5 of diamonds takes 6 cards, an Este and a Mesa. 11 of spades takes 2 cards."
    assert reason in player.text("status")
    assert player.screen.frame.aside.startswith(reason)
    assert (marked(player, "hint"), lit(player)) == (["5d"], [5, 6, 7, 10, 11])
    assert [node[1]["data-option"] for node in player.having("data-best")] == ["5d"]
    assert (player.game.chosen, player.screen.frame.focus) == (None, "hint")


def test_the_hint_counts_the_unseen_cards_of_each_rank():
    player = seated_at(classic("1s 1h 5s", "3s 4s 6s", table="1d 5h 10h 12h"))
    assert player.having("data-unseen") == []
    shown = unseen_shown(player.press("hint").wait())
    assert shown == dict.fromkeys(RANKS, 4) | {1: 1, 5: 2, 10: 3, 12: 3}


def test_in_the_sixth_deal_the_unseen_cards_are_said_to_be_the_other_hand():
    hint = seated_at(Match.from_round(SLIP_IN_THE_SIXTH_DEAL.up_to(30))).press("hint").wait()
    question = judged(SLIP_IN_THE_SIXTH_DEAL).press("mark-31")
    for player, region in ((hint, "status"), (question, "replay")):
        assert unseen_shown(player) == dict.fromkeys(RANKS, 0) | {2: 1, 7: 1, 10: 1}
        assert "is in the other hand" in player.text(region)


def test_cards_of_one_value_are_as_good_as_each_other():
    player = seated_at(classic("1s 1h 1d", "3s 4s 6s", table="5h 7h 10h 12h")).press("hint").wait()
    assert player.values("data-worth") == ["0"] * 3
    assert player.text("options").count("as good") == 2


def test_the_hint_gives_way_to_a_choice_and_goes_with_the_play():
    player = started(rules="classic").press("hint").wait().press("hand-0")
    assert (player.region("options"), len(player.having("data-hint"))) == ([], 1)
    assert player.press("hint").region("options")
    player.play()
    assert player.values("aria-disabled", "hint") == ["true"]
    assert player.press("hint").wait().having("data-hint") == player.region("options") == []


def test_only_solo_classic_has_hints():
    assert not started(rules="classic", mode="local").press("reveal").offers("hint")


@pytest.mark.parametrize(
    ("language", "value", "told"),
    [
        ("en", 1.04, "1 point"),
        ("en", 0.6, "0.6 points"),
        ("fr", 1.5, "1,5 point"),
        ("fr", 2, "2 points"),
    ],
)
def test_points_read_as_the_number_shown(language, value, told):
    assert read_aloud(points(words_for(language), value)) == told


def test_the_review_opens_on_the_result_while_it_works():
    player = seated_at(missed_mesa()).press("review")
    high, low = sorted(missed_mesa().view(0).points, reverse=True)
    assert player.text("replay-title") == "Review of round 1"
    assert f"won {high} to {low} Working it out…" in player.text("replay-told")
    assert player.wait().press("first-mark").offers("show-answer")


def test_each_total_stands_over_that_players_own_marks_and_is_their_sum():
    player = reviewing()
    for seat, name in enumerate(["You", "The computer"]):
        told = player.text(f"slips-{seat}")
        total = re.match(rf"{name} gave away ([\d.]+) point", told)[1]
        assert sum(map(float, re.findall(r"−([\d.]+)", told))) == pytest.approx(float(total))
        own = [str(each.move) for each in findings().verdicts if each.seat == seat]
        assert player.values("data-verdict", f"slips-{seat}") == own
    assert reviewing("local").text("slips-1").startswith("Player 2 gave away")


@pytest.mark.parametrize(
    ("score", "losses", "told"),
    [
        ((3, 12), (1.2, 0), "7.8 points came from the luck of the cards and 1.2 points from"),
        ((9, 6), (1.2, 0), "cards won it: it was worth 4.2 points, and choices gave back 1.2"),
        ((9, 6), (1, 5), "Choices won it: they were worth 4 points, and the luck of the cards"),
        ((4, 4), (1, 2), "Level on points"),
    ],
)
def test_the_summary_says_how_much_was_the_cards_and_how_much_choices(score, losses, told):
    firsts = (next(v for v in findings().verdicts if v.seat == seat) for seat in (0, 1))
    verdicts = tuple(each._replace(loss=loss) for each, loss in zip(firsts, losses, strict=True))
    found = findings()._replace(verdicts=verdicts, points=score)
    assert told in reviewing(found=found).text("replay-luck")


def test_hard_is_not_praised_by_its_own_judgement():
    clean = findings()._replace(verdicts=())
    assert reviewing(found=clean).text("slips-1") == "The computer made no clear mistake."
    assert (
        reviewing(level="expert", found=clean).text("slips-1").startswith("Hard is also the judge")
    )
    assert reviewing(found=clean).text("slips-0").startswith("You made no clear mistake.")


def test_a_marked_move_opens_as_a_question_that_gives_nothing_away():
    player = reviewing().press("mark-1")
    assert player.text("replay-story") == "You dropped 1 of spades."
    assert player.values("data-card", "replay") == ["5h", "6h", "7h", "10h", "1s", "5s", "12s"]
    assert (marked(player, "played"), marked(player, "better"), lit(player)) == (["1s"], [], [])
    (folded,) = player.having("hidden", "replay")
    assert sorted(item.attributes["data-option"] for item in folded.children) == ["12s", "1s", "5s"]
    assert player.region("answer") == player.region("followed") == []
    assert (player.text("try-again"), player.text("show-answer")) == (
        "Find a better card",
        "Show me",
    )
    assert player.screen.frame.focus == "replay-told"


def test_the_answer_is_the_better_card_one_reason_and_its_worth_in_words():
    player = reviewing().press("mark-1", "show-answer")
    assert re.match(
        "5 of spades was better than 1 of spades "
        "5 of spades takes 5 cards and a Mesa. 1 of spades takes nothing. "
        r"That is worth about \d points\.",
        player.text("replay-told"),
    )
    assert (marked(player, "better"), lit(player)) == (["5s"], [5, 6, 7, 10])
    assert player.having("hidden", "replay")
    assert "5d" not in player.values("data-card", "replay")


def test_the_figures_the_other_hand_and_what_followed_are_one_tap_further():
    player = reviewing().press("mark-1", "show-answer", "show-figures")
    assert player.having("hidden", "replay") == []
    assert player.values("data-card", "replay")[:3] == ["5d", "4s", "3s"]
    assert player.text("followed") == "What followed: The computer took 5 cards with 5 of diamonds."
    assert player.press("show-answer").region("answer")


def test_next_goes_through_the_players_own_marks_and_back_to_the_summary():
    player, seen = reviewing().press("first-mark"), []
    while player.offers("show-answer"):
        seen.append(move_of(player))
        player.press("show-answer", "next-mark")
    assert seen == [each.move for each in findings().verdicts if each.seat == 0]
    assert player.region("replay-luck")


def test_a_run_that_a_drop_leaves_is_shown_on_the_table():
    match = classic("4s 12s 1s", "3d 2s 11s", table="3h 5h 6h 7h")
    play(match, "4s")
    player = judged(play_randomly(match).round).press("mark-1", "show-answer")
    assert "can take 5 cards and an Este with any 4." in player.text("answer")
    assert (lit(player), len(player.having("data-supposed"))) == ([4, 5, 6, 7], 1)


def test_in_the_sixth_deal_the_review_is_exact_and_shows_the_better_line():
    player = judged(SLIP_IN_THE_SIXTH_DEAL).press("mark-31", "show-answer")
    assert "worth 3 points" in player.text("replay-told")
    player = judged(LOST_ON_CARDS)
    assert player.text("mark-31").endswith("decisive")
    assert "It would have won the round" in player.press("mark-31", "show-answer").text(
        "replay-told"
    )
    told = player.press("show-figures").text("replay-told")
    assert "same points" in told
    assert re.search(r"it ends (\d+) to \1, not {} to {}".format(*LOST_ON_CARDS.points()), told)
    assert len(re.findall("(You|The computer) (dropped|took)", told)) == 6


def test_the_persons_best_find_is_praised_and_the_computers_is_not():
    player = judged(SLIP_IN_THE_SIXTH_DEAL)
    assert {find.seat for find in finish(review(SLIP_IN_THE_SIXTH_DEAL)).finds} == {0, 1}
    (button,) = player.having("data-find")
    told = player.press(button.attributes["id"]).text("replay-told")
    assert told.startswith("Your best find: 12 of spades Take with 12 of spades first")


def test_at_an_unmarked_move_the_options_are_one_tap_away():
    player = judged(SLIP_IN_THE_SIXTH_DEAL).press("replay-next")
    assert player.values("data-option") == []
    hand = SLIP_IN_THE_SIXTH_DEAL.dealt(1, 0)
    assert set(player.press("show-figures").wait().values("data-option")) == set(map(str, hand))


def test_stepping_shows_each_position_and_none_of_the_computers_unplayed_cards():
    player, played = judged(SLIP_IN_THE_SIXTH_DEAL), SLIP_IN_THE_SIXTH_DEAL
    for card, state in zip(played.moves, played.states(), strict=False):
        shown = [card] * state.turn + [*sorted(state.table), *state.hands[0]]
        assert player.press("replay-next").values("data-card", "replay") == list(map(str, shown))
        assert marked(player, "played") == [card.id]
        calls = re.findall("Ronda|Tringla", player.text("replay-position"))
        assert calls == [called.call.capitalize() for called in state.calls[::-1] if called]
    assert player.text("result") in player.press("replay-next").text("replay-position")


def move_of(player):
    told = player.text("replay-steps")
    return 0 if "Summary" in told else 37 if "Result" in told else int(re.search(r"\d+", told)[0])


def test_the_review_jumps_by_deals_by_tap_and_by_key():
    player = reviewing()
    ends = [node.attributes["id"] for node in player.having("aria-disabled", "replay")]
    assert ends == ["replay-earlier", "replay-previous"]
    stops = [move_of(player.press("replay-later")) for _ in range(8)]
    assert stops == [1, 7, 13, 19, 25, 31, 37, 37]
    assert move_of(player.press("replay-previous", "replay-earlier")) == 31
    for key, move in [("End", 37), ("3", 13), ("Home", 0)]:
        player.app.key(key)
        assert move_of(player) == move
    player.app.key("Escape")
    assert (player.screen.dialog, player.screen.frame.focus) == (None, "review")


@pytest.mark.parametrize(("language", "keys"), [("en", "Right Left"), ("ary", "Left Right")])
def test_arrow_keys_step_the_way_that_the_text_runs(language, keys):
    player, (onward, back) = reviewing(language=language), keys.split()
    for key, move in ((onward, 1), (onward, 2), (back, 1)):
        player.app.key(f"Arrow{key}")
        assert move_of(player) == move


def test_the_review_keeps_its_place_when_it_is_closed():
    player = reviewing().press("mark-1", "show-answer", "replay-close", "review")
    assert (move_of(player), player.screen.frame.job) == (1, None)
    assert player.region("answer")


def test_another_feature_opens_it_at_a_move_with_its_own_names():
    place = Review(Shared(missed_mesa().round, "greedy"), move=1, names=("<Amina>", "Easy"))
    player = reviewing().press("replay-later", "replay-later", "replay-close").act(go, place)
    assert player.text("replay-story") == "<Amina> dropped 1 of spades."
    assert move_of(player.press("replay-next")) == 2
    own = Review(place.shared, move=1, names=("", "Easy"))
    assert player.act(go, own).text("replay-story") == "You dropped 1 of spades."


@pytest.mark.parametrize(("mode", "level"), [("solo", "greedy"), ("local", "expert")])
def test_practice_plays_on_from_the_marked_move_and_touches_nothing(mode, level):
    player = reviewing(mode)
    verdict = next(each for each in findings().verdicts if each.seat == 1)
    stored = dict(player.storage)
    player.press(f"mark-{verdict.move}", "try-again")
    state = list(missed_mesa().round.states())[verdict.move - 1]
    assert (player.screen.dialog, player.game.level) == (None, level)
    assert player.values("data-card") == [c.id for c in (*sorted(state.table), *state.hands[1])]
    assert not re.search("data-(hint|better|option)|'hint'", repr(player.screen.frame.regions))
    assert player.text("scores") == "Practice does not count"
    assert player.text("status").startswith("Find a better card")
    assert player.press("menu").text("resume-match") == "Practice"
    assert player.press("resume").text("scores") == "Practice does not count"
    player.play_round()
    other, own = missed_mesa().view(0).points
    assert player.text("status").endswith(f"The real round ended {own} to {other}.")
    assert not any(map(player.offers, ["new-round", "review", "share"]))
    assert player.storage == stored
    player.press("leave-practice")
    assert (player.screen.frame.focus, move_of(player)) == ("try-again", verdict.move)
    assert player.press("replay-close").game.match.round == missed_mesa().round


@pytest.mark.parametrize(
    ("card", "loss", "told"),
    [
        ("5s", 1, "Yes, 5 of spades is the best card!"),
        ("1s", 1, "1 of spades is the same choice as before."),
        ("12s", 0, "Yes, 12 of spades is as good as the best card!"),
        ("12s", 1, "12 of spades is better, but it is not the best."),
        ("12s", 3.01, "12 of spades is worth the same points as the first choice."),
        ("12s", 3.5, "12 of spades is worse than the first choice."),
    ],
)
def test_practice_says_whether_the_new_choice_was_better(card, loss, told):
    verdict = next(each for each in findings().verdicts if each.move == 1)
    losses = {"5s": 0, "1s": 3, "12s": loss}
    options = tuple(o._replace(loss=losses[o.card.id]) for o in verdict.advice.options)
    verdict = verdict._replace(advice=verdict.advice._replace(options=options))
    player = reviewing(found=findings()._replace(verdicts=(verdict,)))
    player.press("mark-1", "try-again").play(card)
    assert player.text("status").startswith(told)
    assert player.screen.frame.aside.startswith(told)
    assert player.wait().play().text("status").startswith(told)
    assert player.screen.frame.aside == ""
    assert player.back().screen.dialog == "replay"


def test_every_finished_round_can_be_reviewed_and_shared_from_the_menu():
    match = classic_after(36 * 3 + 5, seed=2)
    player = Player(Storage.holding(match))
    assert player.values("data-round") == ["3", "2", "1"]
    own, other = Match.from_round(match.rounds[1]).view(0).points
    assert player.text("round-2") == f"Round 2 {own} : {other}"
    assert player.press("round-2").text("replay-title") == "Review of round 2"
    link = player.press("share").text("link")
    assert from_fragment(link[link.index("#") :])[:2] == (match.rounds[1], "greedy")
    assert player.press("sharing-close", "replay-close").screen.frame.focus == "round-2"
