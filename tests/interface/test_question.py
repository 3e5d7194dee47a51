"""A question: what each card leads to, and that nothing gives the right one away."""

from functools import cache

import pytest

from ronda import Match
from ronda.cards import as_card
from ronda.coach.review import review
from ronda.slices import finish
from setups import cards, classic, classic_after
from sitebuild.page import languages
from tabs import Player, seated_at
from ui.kit.nodes import read_aloud
from ui.kit.taps import Tap
from ui.shell.question.states import Answer, Asking, Missed, Question, Shown, Solved

SEEDS = range(4)


@cache
def judged(seed):
    played = classic_after(36, seed).round
    return played, finish(review(played, (0,))).verdicts


def reviewing(seed, **settings):
    return seated_at(Match.from_round(judged(seed)[0]), **settings).press("review").wait()


def marked_moves(seed, **settings):
    player = reviewing(seed, **settings)
    for verdict in judged(seed)[1]:
        yield player.press(f"mark-{verdict.move}"), verdict
        player.back()


def first_question():
    return next(marked_moves(0))


def wrong_cards(verdict):
    return [option.card for option in verdict.advice.options if not option.as_good]


def outcome(player):
    return player.find("answer").attributes["data-outcome"]


def tagged(player):
    return {read_aloud([mark]) for mark in player.having("data-tag")}


def tag(player, card, key):
    return f"{player.app.tab.faces.name(card)}: {player.says(key)}. "


def next_picture(player):
    job = player.screen.frame.job
    return player.act(job.then, finish(job.start()))


def scripted(right, then="", tries=None):
    def judge(card):
        return Answer(card.id == right, lambda faces: [], cards(then))

    match = classic("1s 5s 12s", "5d 4s 3s", table="5h 6h 7h 10h")
    return Question(match.round, judge, None if tries is None else tries.append)


def test_a_question_goes_from_asking_through_a_miss_to_solved():
    question, seen = scripted("5s", then="4s"), []
    for card in cards("1s 5s"):
        question.play(card)
        while question.seconds:
            seen.append((type(question.state), question.beat.events[0].card.id))
            question.go_on()
        seen.append(type(question.state))
    assert seen == [(Missed, "1s"), (Missed, "4s"), Asking, (Solved, "5s"), (Solved, "4s"), Solved]
    assert (question.tried, question.reached.moves) == ({as_card("1s")}, cards("5s 4s"))
    assert (question.is_played_out, question.is_open) == (True, False)


def test_an_answer_that_ends_a_deal_shows_nothing_of_the_next():
    question = scripted("5s", then="4s 1s 3s 12s 5d")
    question.play(as_card("5s"))
    assert [beat.view.deal for beat in question.state.beats] == [1] * 6


@pytest.mark.parametrize(("first", "told"), [("5s", True), ("1s", False), (None, False)])
def test_only_the_first_try_is_reported(first, told):
    tries = []
    question = scripted("5s", tries=tries)
    if first:
        question.play(as_card(first))
    question.show(as_card("5s"))
    assert isinstance(question.state, Shown)
    question.play(as_card("5s"))
    assert tries == [told]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_wrong_card_lands_with_what_comes_of_it_and_then_the_position_is_back(seed):
    states = list(judged(seed)[0].states())
    for player, verdict in marked_moves(seed):
        position, tried = player.values("data-card", "replay"), set()
        for card in wrong_cards(verdict):
            flaw = verdict.advice.flaw(card)
            player.press_where(card=card)
            assert player.values("data-last") == [card.id]
            assert player.values("data-beat") == ["play"]
            ringed = {node.attributes["data-card"] for node in player.having("data-risk")}
            assert ringed == {each.id for each in flaw.at_risk}
            if flaw.reply:
                assert flaw.reply.card in states[verdict.move - 1].hands[1]
                assert next_picture(player).values("data-last") == [flaw.reply.card.id]
            tried.add(tag(player, card, "question.tried"))
            assert player.wait().values("data-card", "replay") == position
            assert (outcome(player), tagged(player)) == ("wrong", tried)
            assert player.having("data-risk") == player.having("data-beat") == []


def test_the_rounds_above_have_both_a_reply_and_cards_at_risk():
    verdicts = [each for seed in SEEDS for each in judged(seed)[1]]
    flaws = [each.advice.flaw(card) for each in verdicts for card in wrong_cards(each)]
    assert any(flaw.reply for flaw in flaws)
    assert any(flaw.at_risk for flaw in flaws)


@pytest.mark.parametrize(("seed", "language"), list(enumerate(languages())))
def test_nothing_names_or_marks_the_right_card_until_it_is_found(seed, language):
    def check():
        best = player.app.tab.faces.name(verdict.advice.best)
        heard = [cue.announcement for cue in player.heard()]
        assert best not in " ".join([player.text("status"), player.screen.frame.aloud, *heard])
        for mark in ("hint", "best", "lit", "run"):
            assert player.having(f"data-{mark}") == []
        assert set(player.values("data-tag")) <= {"tried"}
        assert "hidden" in player.find("options").attributes
        assert not any(mark.children for mark in player.having("data-option"))

    for player, verdict in marked_moves(seed, language=language):
        check()
        for card in wrong_cards(verdict):
            player.press_where(card=card)
            check()
            while player.screen.frame.job:
                next_picture(player)
                check()


@pytest.mark.parametrize("seed", SEEDS)
def test_the_right_card_stays_landed_with_its_reason_and_the_real_card_is_marked(seed):
    for player, verdict in marked_moves(seed):
        best = verdict.advice.best
        player.press_where(card=best).wait()
        assert (outcome(player), player.values("data-last")) == ("right", [best.id])
        assert player.having("data-landing")
        assert player.app.tab.faces.name(best) in player.text("answer")
        assert tagged(player) == {tag(player, verdict.played, "review.played")}


def test_show_me_leaves_the_card_in_the_hand_with_each_cards_worth():
    player, verdict = first_question()
    hand = player.values("data-card", "hand")
    player.press_where(card=verdict.played).press("show-answer")
    assert player.values("data-card", "hand") == player.values("data-option") == hand
    starred = [node.attributes["data-card"] for node in player.having("data-hint")]
    assert (outcome(player), starred) == ("right", [verdict.advice.best.id])
    assert "hidden" not in player.find("options").attributes
    played = tag(player, verdict.played, "review.played").removesuffix(". ")
    assert played in read_aloud([player.find("options")])


def test_show_me_is_greyed_for_as_long_as_it_has_nothing_more_to_show():
    player, verdict = first_question()
    assert "aria-disabled" not in player.find("show-answer").attributes
    assert "aria-disabled" in player.press("show-answer").find("show-answer").attributes
    player.press_where(card=verdict.advice.best)
    assert "aria-disabled" not in player.find("show-answer").attributes


def test_the_ear_gets_the_position_then_the_verdict_and_then_that_the_cards_are_back():
    player, verdict = first_question()
    ranks = ", ".join(card[:-1] for card in player.values("data-card", "hand"))
    assert player.says("heard.hand", ranks=ranks) in player.screen.frame.aloud
    player.press_where(card=verdict.played).wait()
    assert player.screen.frame.aloud == f"{player.says('question.wrong')} {player.text('answer')}"
    assert player.heard()[-1].announcement == player.says("question.again")
    aloud = player.press_where(card=verdict.advice.best).screen.frame.aloud
    assert aloud.startswith(player.says("question.right"))


def test_a_drag_answers_as_a_tap_does_and_a_card_put_back_does_not():
    player, verdict = first_question()
    (held,) = (
        n.id for n in player.having("data-drag") if verdict.played.id in n.attributes.values()
    )
    for gesture in ("lift", "cancel"):
        player.app.gesture(held, gesture)
    assert not player.find("answer")
    for gesture in ("lift", "drop"):
        player.app.gesture(held, gesture)
    assert (outcome(player), player.values("data-last")) == ("wrong", [verdict.played.id])


def test_a_second_tap_on_the_spot_does_nothing_and_a_later_one_brings_the_position_back():
    player, verdict = first_question()
    (held,) = (
        n.id for n in player.having("data-drag") if verdict.played.id in n.attributes.values()
    )
    assert player.app.press(held, Tap(100, 500, 1))
    assert not player.app.press("game", Tap(100, 500, 1.2))
    assert player.having("data-beat")
    assert player.app.press("game", Tap(100, 200, 3))
    assert player.offers(held)


@pytest.mark.parametrize("first", ["right", "wrong", "shown"])
def test_only_a_right_first_try_is_ticked_and_every_question_can_be_asked_again(first):
    player, verdict = first_question()
    if first == "wrong":
        player.press_where(card=verdict.played)
    elif first == "shown":
        player.press("show-answer")
    player.press_where(card=verdict.advice.best)

    player, mark = Player(player.storage).press("resume", "review").wait(), f"mark-{verdict.move}"
    assert [each.id for each in player.having("data-done")] == [mark] * (first == "right")
    assert not player.press(mark).find("answer")
    player.press_where(card=verdict.advice.best).back()
    player.press(mark).press_where(card=verdict.played).back()
    assert [each.id for each in player.having("data-done")] == [mark]
