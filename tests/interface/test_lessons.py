"""The lessons: each answer is the only right one, and nothing touches the match."""

import re

import pytest

from coach_checks import best_endings, standing
from ronda import Match
from ronda.cards import as_card
from ronda.coach.advice import advise
from ronda.coach.reason import topic_of
from ronda.events import CallPaid, Played, Swept
from ronda.players import EASY
from ronda.slices import finish
from setups import classic_after, play_randomly, state_of
from sitebuild.page import languages, messages
from tabs import Player, Storage, resumed, started
from ui.features.lessons.attempt import Attempt
from ui.features.lessons.course import SOLVED_KEY
from ui.features.lessons.positions import LESSONS, POSITIONS, RULES, YOU
from ui.features.lessons.table import sit_at
from ui.kit.taps import BURST_SECONDS, Tap


def takes_most(view, card, _):
    return len(view.takes(card)) == max(len(view.takes(each)) for each in view.hand)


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
    "calls_tringla": lambda view, card, then: not then[1].este,
    "count": lambda view, card, then: any(isinstance(e, Swept) and not e.seat for e in then),
    "count_mesa": lambda view, card, then: any(isinstance(e, Played) and e.mesa for e in then),
    "safe": nobody_can_match,
}
BY_NAME = {position.name: position for position in POSITIONS}
IN_THE_RULES = [position for position in POSITIONS if position.lesson in RULES]
each_position = pytest.mark.parametrize("name", BY_NAME)


def at(name, **settings):
    player = Player(**settings).press("lessons")
    return player.act(sit_at, player.app.tab.places.top.course, BY_NAME[name]).wait()


def outcome(player):
    return player.find("lesson-text").attributes.get("data-outcome")


def right_cards(position):
    view = Attempt(position).view
    judge = position if position.line else finish(advise(view))
    return [card for card in view.hand if judge.is_right(card)]


def solve(player):
    return player.wait().play(right_cards(player.game.position)[0]).wait()


def ticked(player):
    return [node.attributes["data-lesson"] for node in player.having("data-done", "lesson-list")]


def pointed_at(player):
    return [node.attributes["data-lesson"] for node in player.having("aria-current")]


@pytest.mark.parametrize("name", [each.name for each in IN_THE_RULES if not each.any_card])
def test_the_answer_is_the_only_card_that_does_what_is_asked(name):
    position, right = BY_NAME[name], []
    for card in Attempt(position).view.hand:
        attempt = Attempt(position)
        view, then = attempt.view, [*attempt.tap_card(card), *attempt.tap_card(card)]
        while attempt.computer_to_play:
            then += attempt.computer_plays(finish(attempt.computer_choice()))
        right += [card] if GOALS[name](view, card, then) else []
    assert right == right_cards(position)
    assert len(view.hand) > 1


@pytest.mark.parametrize("name", [each.name for each in POSITIONS if each.lesson not in RULES])
def test_a_lesson_in_winning_has_one_right_rank_and_only_reasons_that_it_teaches(name):
    position = BY_NAME[name]
    view = Attempt(position).view
    advice = finish(advise(view))
    wrong = [card for card in view.hand if card.rank != advice.best.rank]
    assert min(advice.option(card).loss for card in wrong) >= 0.5
    assert {topic_of(advice.against(card)) for card in view.hand} == {position.lesson}


@each_position
@pytest.mark.parametrize("language", languages())
def test_each_card_gets_its_sentence_and_then_the_play_stops(name, language):
    player, right = at(name, language=language, deck="spanish"), right_cards(BY_NAME[name])
    question = player.text("lesson-text")
    for card in player.game.view.hand:
        assert (outcome(player), player.text("lesson-text")) == (None, question)
        player.play(card).wait()
        assert outcome(player) == ("right" if card in right else "wrong")
        assert player.text("lesson-text") != question
        assert not player.game.can_play
        assert not player.having("data-won")
        player.press("lesson-again").wait()


@each_position
def test_a_question_shows_only_cards_that_the_player_has_seen(name):
    questions = " ".join(messages(language)[f"lessons.{name}"] for language in languages())
    shown = re.findall(r"\{(\d+[shdc])\}", questions)
    assert not set(map(as_card, shown)) & set(Attempt(BY_NAME[name]).view.unseen)


@pytest.mark.parametrize(
    ("name", "card", "counts"),
    [
        ("match", "5d", {"cards": 2}),
        ("run", "3h", {"cards": 3}),
        ("run", "6d", {"cards": 2}),
        ("este_run", "5d", {"cards": 4}),
        ("mesa_este", "1c", {"cards": 6, "points": 2}),
        ("count", "4d", {"cards": 23, "points": 3}),
        ("count", "1c", {"cards": 20}),
    ],
)
def test_the_sentence_counts_what_the_card_did(name, card, counts):
    player = at(name).play(card).wait()
    for things, count in counts.items():
        assert player.says(f"count.{things}", count=count) in player.text("lesson-text")


@pytest.mark.parametrize("card", ["2h", "3s"])
def test_an_unsafe_drop_does_suffer_the_este(card):
    assert at("safe").play(card).wait().game.plays[1].este


@pytest.mark.parametrize(("name", "seat"), [("calls", 0), ("calls_both", 0), ("calls_tringla", 1)])
def test_after_any_right_card_a_call_pays_what_its_lesson_promises(name, seat):
    for card in right_cards(BY_NAME[name]):
        player = at(name).play(card).wait()
        match = Match.from_round(player.game.match.round)
        play_randomly(match, plays=6 - len(match.round.moves))
        (paid,) = (event for event in match.view(0).history if isinstance(event, CallPaid))
        assert paid.seat == seat
        assert player.says("count.points", count=paid.points) in player.text("lesson-text")


@pytest.mark.parametrize("name", ["calls", "calls_both"])
def test_no_card_is_wrong_for_breaking_a_ronda(name):
    assert tuple(right_cards(BY_NAME[name])) == Attempt(BY_NAME[name]).view.hand


def test_the_list_has_eleven_lessons_that_open_in_any_order_and_can_be_left():
    player = Player().press("lessons")
    rules = ["match", "run", "este", "mesa", "calls", "count", "safe"]
    assert player.values("data-lesson") == [*rules, "order", "open", "read", "last-deal"]
    for lesson in reversed(LESSONS):
        assert player.press_where(lesson=lesson).game.position.lesson == lesson
        assert player.press("leave-practice").dialog == "lesson-list"
    assert player.back().dialog == "setup"


def test_a_lesson_is_ticked_once_all_its_positions_are_solved_and_stays_so():
    player = Player().press("lessons")
    assert (ticked(player), pointed_at(player)) == ([], ["match"])
    player.press("learn-match").play("3c").wait().press("lesson-next")
    assert ticked(solve(player).back()) == []
    solve(player.press("learn-run", "lesson-next")).back()
    assert (ticked(player), pointed_at(player)) == (["run"], ["match"])
    solve(player.press("learn-match")).press("lesson-again").play("3c").wait()
    reloaded = Player(player.storage).press("lessons")
    assert (ticked(reloaded), pointed_at(reloaded)) == (["match", "run"], ["este"])


def test_ticks_last_for_the_visit_when_storage_is_full():
    player = Player().press("lessons", "learn-match")
    player.storage.room = 0
    assert ticked(solve(player).back()) == ["match"]


def test_the_whole_course_stores_only_its_ticks_and_ends_in_a_round_against_easy():
    player = Player().press("lessons", "learn-match")
    for _ in IN_THE_RULES:
        solve(player).press("lesson-next")
    assert (player.dialog, player.offers("play-easy")) == ("ready", True)
    player.press("learn-on")
    for position in POSITIONS[len(IN_THE_RULES) :]:
        assert player.game.position == position
        solve(player).press("lesson-next")
    solve(player).back()
    assert (ticked(player), pointed_at(player)) == (list(LESSONS), [])
    assert list(player.storage) == [SOLVED_KEY]
    game = player.press("play-easy").game
    assert (game.classic, game.level, player.screen.depth) == (True, EASY, 0)


@pytest.mark.parametrize("is_at_the_table", [True, False])
def test_with_a_match_under_way_the_rules_end_on_the_way_back_to_it(is_at_the_table):
    match = classic_after(40, seed=2)
    player = resumed(match).press("menu") if is_at_the_table else Player(Storage.holding(match))
    saved = player.saved
    player.press("lessons", "learn-match").play().press(*["lesson-next"] * len(IN_THE_RULES))
    assert not player.offers("play-easy")
    assert player.press("back-to-match").game.match.rounds == match.rounds
    assert (player.saved, player.screen.depth) == (saved, 0)


@pytest.mark.parametrize("lesson", ["match", "last-deal"])
def test_a_double_tap_on_skip_skips_once(lesson):
    player, positions = Player().press("lessons").press_where(lesson=lesson), []
    for time in (0, 0.2, 0.3 + BURST_SECONDS):
        player.app.press("lesson-next", Tap(0, 0, time))
        positions.append(player.wait().game.position)
    assert positions[0] == positions[1] != positions[2]


def test_the_menu_of_a_lesson_leads_back_to_the_same_list():
    player = started().press("menu", "lessons", "learn-run", "menu", "lessons")
    assert (player.dialog, player.screen.depth) == ("lesson-list", 2)


def test_a_press_made_while_loading_opens_the_list():
    player = Player()
    player.app.press_made_while_loading("lessons", None)
    assert player.dialog == "lesson-list"


def margins(player):
    """By card: the lead in points at the end, if both sides play perfectly after it."""
    state = state_of(player.game.match)
    return {card: standing(best_endings(state, card)[0], YOU)[0] for card in player.game.view.hand}


def test_each_last_deal_is_fresh_has_one_best_rank_and_half_are_tricky():
    player, decks, tricky = Player().press("lessons", "learn-last-deal"), set(), 0
    for count in range(1, 11):
        view, worth = player.game.view, margins(player)
        best = max(worth, key=worth.get)
        assert (view.deal, len(view.hand)) == (6, 3)
        assert worth[best] - max(worth[card] for card in worth if card.rank != best.rank) >= 2
        tricky += len(view.takes(best)) < max(len(view.takes(card)) for card in view.hand)
        decks.add(player.game.match.round.deck)
        assert 2 * tricky >= count == len(decks)
        player.press("lesson-next")


@pytest.mark.parametrize("seed", range(3))
def test_a_last_deal_is_played_out_against_perfect_play(seed):
    player = Player(seed=seed).press("lessons", "learn-last-deal")
    worth = margins(player)
    for first, margin in worth.items():
        player.wait().play(first).wait()
        assert outcome(player) == ("right" if margin == max(worth.values()) else "wrong")
        while not player.game.over:
            later = margins(player)
            player.play(max(later, key=later.get)).wait()
        own, other = player.game.view.points
        assert own - other == margin
        assert not player.having("data-won")
        player.press("lesson-again")


def test_the_next_last_deal_is_found_while_the_player_thinks(monkeypatch):
    player = Player().press("lessons", "learn-last-deal").wait()
    before = player.game.position
    monkeypatch.delattr("ui.features.lessons.course.finish")
    assert player.press("lesson-next").game.position != before
