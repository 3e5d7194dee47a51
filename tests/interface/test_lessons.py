"""The lessons: each answer is the only right one, and nothing touches the match."""

import re

import pytest

from ronda import Match
from ronda.cards import as_card
from ronda.events import CallPaid, Played, Swept
from ronda.slices import finish
from setups import classic_after, play_randomly
from sitebuild.page import languages, messages
from tabs import Player, Storage, started
from ui.features.lessons.attempt import Attempt
from ui.features.lessons.positions import LESSONS, POSITIONS
from ui.features.lessons.table import sit_at


def takes_most(view, card, _):
    return len(view.takes(card)) == max(len(view.takes(each)) for each in view.hand)


def in_own_call(view, card, _):
    own = [event.card for event in view.history if isinstance(event, Played) and not event.seat]
    return [each.rank for each in (*own, *view.hand)].count(card.rank) > 1


def nobody_can_match(view, card, _):
    return card.rank not in [each.rank for each in view.unseen]


# What each position asks for, given the view, the card, and the events that follow from it.
GOALS = {
    "match": lambda view, card, then: then[0].taken,
    "run": takes_most,
    "run_high": takes_most,
    "este": lambda view, card, then: then[0].este,
    "este_run": lambda view, card, then: then[0].este,
    "mesa": lambda view, card, then: then[0].mesa,
    "mesa_este": lambda view, card, then: then[0].este and then[0].mesa,
    "calls": lambda *attempt: not in_own_call(*attempt),
    "calls_both": in_own_call,
    "calls_tringla": lambda view, card, then: not then[1].este,
    "count": lambda view, card, then: any(isinstance(e, Swept) and not e.seat for e in then),
    "count_mesa": lambda view, card, then: any(isinstance(e, Played) and e.mesa for e in then),
    "safe": nobody_can_match,
}
BY_NAME = {position.name: position for position in POSITIONS}
each_position = pytest.mark.parametrize("position", POSITIONS, ids=BY_NAME)


def at(position, **settings):
    return Player(**settings).press("lessons").act(sit_at, position)


def outcome(player):
    return player.screen.live["lesson-text"].attributes.get("data-outcome")


@each_position
def test_the_answer_is_the_only_card_that_does_what_is_asked(position):
    right = []
    for card in Attempt(position).view.hand:
        attempt = Attempt(position)
        view, then = attempt.view, [*attempt.tap_card(card), *attempt.tap_card(card)]
        while attempt.computer_to_play:
            then += attempt.computer_plays(finish(attempt.computer_choice()))
        right += [card] if GOALS[position.name](view, card, then) else []
    assert right == [position.answer]
    assert len(view.hand) > 1


@each_position
@pytest.mark.parametrize("language", languages())
def test_each_card_gets_its_sentence_and_then_the_play_stops(position, language):
    player = at(position, language=language, deck="spanish")
    question = player.text("lesson-text")
    for card in player.game.view.hand:
        assert (outcome(player), player.text("lesson-text")) == (None, question)
        player.play(card).wait()
        assert outcome(player) == ("right" if card == position.answer else "wrong")
        assert player.text("lesson-text") != question
        assert len(player.game.match.round.moves) == len(position.answered.moves)
        assert not player.game.can_play
        player.press("lesson-again")


@each_position
@pytest.mark.parametrize("language", languages())
def test_a_question_shows_only_cards_that_the_player_has_seen(position, language):
    shown = re.findall(r"\{(\d+[shdc])\}", messages(language)[f"lessons.{position.name}"])
    assert not set(map(as_card, shown)) & set(Attempt(position).view.unseen)


@pytest.mark.parametrize(
    ("name", "card", "told"),
    [
        ("match", "5d", "That’s 2 cards for you, since the one you play counts too"),
        ("match", "3c", "3 of clubs has no match on the table"),
        ("run", "6d", "takes only 6 of hearts, 2 cards in all"),
        ("este_run", "5d", "4 cards and no Este"),
        ("mesa_este", "1c", "add up: 2 points, on top of your 6 cards"),
        ("count", "4d", "23 cards, and each one above 20 is 1 point, so 3 points"),
        ("count", "1c", "your 20 cards score nothing"),
    ],
)
def test_the_sentence_tells_what_the_card_did(name, card, told):
    assert told in at(BY_NAME[name]).play(card).wait().text("lesson-text")


@pytest.mark.parametrize("card", ["2h", "3s"])
def test_an_unsafe_drop_does_suffer_the_este(card):
    assert at(BY_NAME["safe"]).play(card).wait().game.plays[1].este


@pytest.mark.parametrize(("name", "seat"), [("calls", 0), ("calls_both", 0), ("calls_tringla", 1)])
def test_a_call_goes_on_to_pay_what_its_lesson_promises(name, seat):
    position = BY_NAME[name]
    match = Match.from_round(position.answered)
    play_randomly(match, plays=6 - len(match.round.moves))
    (paid,) = (event for event in match.view(0).history if isinstance(event, CallPaid))
    assert paid.seat == seat
    assert f" {paid.points} point" in at(position).play(position.answer).wait().text("lesson-text")


def test_the_list_has_seven_lessons_that_open_in_any_order_and_can_be_left():
    player = Player().press("lessons")
    assert player.values("data-lesson") == [
        "match",
        "run",
        "este",
        "mesa",
        "calls",
        "count",
        "safe",
    ]
    for lesson in reversed(LESSONS):
        assert player.press(f"learn-{lesson}").game.position.name == lesson
        assert player.press("leave-practice").screen.dialog == "lesson-list"
    assert player.back().screen.dialog == "setup"


def test_the_lessons_need_no_match_store_nothing_and_end_in_a_round_against_easy():
    player = Player().press("lessons", "learn-match")
    for position in POSITIONS:
        player.play(position.answer).wait().press("lesson-next")
    assert (player.screen.dialog, player.storage) == ("ready", {})
    game = player.press("play-easy").game
    assert (game.classic, game.level, player.screen.depth) == (True, "greedy", 0)


def test_skipping_them_all_leaves_the_match_whole_and_asks_before_replacing_it():
    player = Player(Storage.holding(classic_after(4, seed=2))).press("resume")
    game, saved = player.game, player.saved
    player.press("menu", "lessons", "learn-match").play().press(*["lesson-next"] * len(POSITIONS))
    assert player.press("play-easy").screen.dialog == "ask"
    assert player.press("decline").back().back().back().game is game
    assert player.saved == saved


def test_the_menu_of_a_lesson_leads_back_to_the_same_list():
    player = started().press("menu", "lessons", "learn-run", "menu", "lessons")
    assert (player.screen.dialog, player.screen.depth) == ("lesson-list", 2)


def test_a_press_made_while_loading_opens_the_list():
    player = Player()
    player.app.press_made_while_loading("lessons", None)
    assert player.screen.dialog == "lesson-list"
