"""The hint, the review and practice, as the page shows them."""

import re
from functools import cache

import pytest

from ronda import Match
from ronda.coach.advice import advise
from ronda.coach.review import review
from ronda.link import from_fragment
from ronda.slices import finish
from setups import FACES, classic, classic_after, deck, play, play_randomly
from tabs import Player, Storage, seated_at, started
from ui.kit.nodes import read_aloud
from ui.shell.language import words_for
from ui.shell.reasons import sentences as reasons
from ui.shell.reasons.options import points

WORDS = words_for("en")
DECIDED_ON_CARDS = (
    "#round=1-0-GlrFajbStMTmHPDnNdiJecCQABqgpIOKfhLERsok-ljGarFHPTDmndcNJieABQqCgOfphIKEkRsLo"
)


@cache
def missed_mesa():
    match = classic("1s 5s 12s", "5d 4s 3s", table="5h 6h 7h 10h")
    play(match, "1s 5d")
    return play_randomly(match)


@cache
def findings():
    return finish(review(missed_mesa().round))


def reviewing(mode="solo", level="greedy", **settings):
    player = seated_at(missed_mesa(), mode, level, **settings).press("review")
    return player.act(player.screen.frame.job.then, findings())


def test_the_hint_lists_each_card_with_what_it_takes_and_what_it_costs():
    match = Match("classic", leader=1, decks=[deck("5s 1s 2s", "3s 5d 11s", "6h 7h 10h 11h")])
    play(match, "5s")
    player = seated_at(match).press("hint").wait()
    advice = finish(advise(match.view(0)))
    assert player.values("data-option", "options") == [o.card.id for o in advice.options]
    worths = list(map(float, player.values("data-worth")))
    assert worths == pytest.approx([option.worth for option in advice.options], abs=0.001)
    told = player.text("options")
    assert told.startswith("5 of diamonds takes 5, 6, 7, 10, 11 best Este Mesa")
    assert re.search(r"3 of spades takes none loses [\d.]+ pt", told)
    reason = read_aloud(reasons.reason(FACES, advice.reason))
    assert player.text("status").startswith(reason)
    assert player.screen.frame.aside.startswith(reason)
    assert [node[1]["data-card"] for node in player.having("data-hint")] == ["5d"]
    assert [node[1]["data-option"] for node in player.having("data-best")] == ["5d"]
    assert (player.game.chosen, player.screen.frame.focus) == (None, "hint")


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


def test_the_review_opens_with_what_each_player_gave_away():
    player = seated_at(missed_mesa()).press("review")
    assert (player.text("replay-title"), player.text("replay-verdicts")) == (
        "Review of round 1",
        "Working it out…",
    )
    own, other = (read_aloud(points(WORDS, lost)) for lost in findings().given_away)
    assert player.wait().text("replay-verdicts").startswith(
        f"Your choices gave away {own}. The computer’s choices gave away {other}."
    )  # fmt: skip
    in_order = sorted((each.seat, each.move) for each in findings().verdicts)
    assert player.values("data-verdict") == [str(move) for _, move in in_order]
    assert "Player 2’s choices" in reviewing("local").text("replay-verdicts")


def test_a_round_with_no_costly_choice_says_so():
    player = seated_at(missed_mesa()).press("review")
    player.act(player.screen.frame.job.then, findings()._replace(verdicts=(), given_away=(0, 0)))
    assert player.text("replay-verdicts") == (
        "You gave no points away. Well played! The computer gave no points away."
    )


def test_a_marked_move_has_the_list_the_reason_and_what_followed():
    player = reviewing().press("verdict-1")
    verdict = next(each for each in findings().verdicts if each.move == 1)
    lesson, loss = player.text("lesson"), read_aloud(points(WORDS, verdict.loss))
    assert lesson.startswith(f"Your move: 5 of spades was better by {loss} on average.")
    assert read_aloud(reasons.reason(FACES, verdict.advice.reason)) in lesson
    assert f"What followed: {read_aloud(reasons.sequel(FACES, verdict))}" in lesson
    assert "best play" not in lesson
    assert re.search(r"1 of spades takes none loses [\d.]+ pts? played.*without seeing", lesson)
    assert player.text("verdict-1") == f"Move 1 You −{WORDS.decimal(verdict.loss)}"
    assert player.values("aria-current", "verdict-1") == ["step"]
    assert sorted(player.values("data-option")) == ["12s", "1s", "5s"]
    assert [n[1]["aria-label"] for n in player.having("data-played")] == ["1 of spades, played"]
    assert [n[1]["aria-label"] for n in player.having("data-better")] == [
        "5 of spades, better card"
    ]
    assert (player.screen.frame.focus, player.text("replay-story")) == (
        "lesson",
        "You drop 1 of spades.",
    )


def test_in_the_sixth_deal_the_review_is_exact_and_shows_the_better_line():
    player = Player().open_link(DECIDED_ON_CARDS).press("watch").wait().press("verdict-31")
    lesson = player.text("lesson")
    assert "on average" not in lesson
    assert re.search("It would have (won|drawn) the round", lesson)
    assert len(re.findall(r"Player \d (drops|takes)", lesson.partition("With best play")[2])) == 6
    assert player.text("verdict-31").endswith("decisive")
    assert "same points" in lesson
    own, other = Match.from_round(from_fragment(DECIDED_ON_CARDS).round).view(0).points
    assert re.search(rf"It ends (\d+) to \1, against {own} to {other} in the real round", lesson)


def test_the_review_draws_each_position_with_both_hands_the_calls_and_the_last_plays():
    player = reviewing()
    played = missed_mesa().round
    for step, state in enumerate(played.states()):
        shown = [*state.hands[1], *sorted(state.table), *state.hands[0]]
        assert player.values("data-card", "replay") == [card.id for card in shown]
        last = {card.id for card in played.moves[max(0, step - 2) : step]}
        assert set(player.values("data-last", "replay")) == last
        calls = re.findall("Ronda|Tringla", player.text("replay-position"))
        assert calls == [called.call.capitalize() for called in state.calls[::-1] if called]
        if step < 36:
            taken = state.rules.capture(state.table, played.moves[step])
            assert [n[1]["data-card"] for n in player.having("data-run")] == [c.id for c in taken]
            for card in (played.moves[step], *taken):
                assert FACES.name(card) in player.text("replay-story")
        player.press("replay-next")
    assert player.text("result") in player.text("replay-position")


def step_of(player):
    return int((re.findall(r"(\d+)/36", player.text("replay-steps")) or [37])[0]) - 1


def test_the_review_jumps_to_the_start_each_deal_and_the_result_by_tap_and_by_key():
    player = reviewing()
    assert [n[1]["id"] for n in player.having("aria-disabled")] == [
        "replay-start",
        "replay-previous",
    ]
    for control, key, step in [
        ("end", "End", 36),
        ("deal-3", "3", 12),
        ("start", "Home", 0),
        ("deal-6", "6", 30),
    ]:
        assert step_of(player.press(f"replay-{control}")) == step
        player.press("replay-deal-2").app.key(key)
        assert step_of(player) == step
    assert [n[1]["id"] for n in player.having("aria-current", "replay-deals")] == ["replay-deal-6"]
    assert step_of(player.press("replay-previous")) == 29
    assert step_of(player.press("replay-start", "replay-previous", "replay-next")) == 1
    player.app.key("Escape")
    assert (player.screen.dialog, player.screen.frame.focus) == (None, "review")


@pytest.mark.parametrize(("language", "keys"), [("en", "Right Left"), ("ary", "Left Right")])
def test_arrow_keys_step_the_way_that_the_text_runs(language, keys):
    player, (onward, back) = reviewing(language=language), keys.split()
    for key, step in ((onward, 1), (onward, 2), (back, 1)):
        player.app.key(f"Arrow{key}")
        assert step_of(player) == step


@pytest.mark.parametrize(("mode", "level"), [("solo", "greedy"), ("local", "expert")])
def test_practice_plays_on_from_the_marked_move_and_touches_nothing(mode, level):
    player = reviewing(mode)
    verdict = next(each for each in findings().verdicts if each.seat == 1)
    stored = dict(player.storage)
    player.press(f"verdict-{verdict.move}", "try-again")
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
    assert (player.screen.frame.focus, step_of(player)) == ("try-again", verdict.move - 1)
    assert player.press("replay-close").game.match.round == missed_mesa().round


@pytest.mark.parametrize(
    ("card", "worth", "told"),
    [
        ("5s", -1, "5 of spades is better. It is the best card!"),
        ("1s", -1, "1 of spades is the same choice as before."),
        ("12s", 0, "12 of spades is better: it is worth as many points"),
        ("12s", -1, "12 of spades is better by 2 points, but not the best."),
        ("12s", -3.01, "12 of spades is worth the same points as the first choice."),
        ("12s", -3.5, "12 of spades is worse than the first choice, by 0.5 points."),
    ],
)
def test_practice_says_whether_the_new_choice_was_better(card, worth, told):
    verdict = next(each for each in findings().verdicts if each.move == 1)
    worths = {"5s": 0, "1s": -3, "12s": worth}
    options = tuple(o._replace(worth=worths[o.card.id]) for o in verdict.advice.options)
    verdict = verdict._replace(advice=verdict.advice._replace(options=options))
    player = seated_at(missed_mesa()).press("review")
    player.act(player.screen.frame.job.then, findings()._replace(verdicts=(verdict,)))
    player.press("try-again").play(card)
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
    assert from_fragment(link[link.index("#") :]) == (match.rounds[1], "greedy")
    assert player.press("sharing-close", "replay-close").screen.frame.focus == "round-2"
