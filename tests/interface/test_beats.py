"""Every play is seen on the felt, and every point has its moment."""

import re

import pytest

from ronda import Match
from ronda.controller import COMPUTER_PAUSE
from ronda.events import CallPaid, CardsPaid, Dealt, Played
from screens.table import showdown
from setups import GAMES, classic, classic_after, play_randomly, quick
from tabs import Player, Storage, nodes, resumed, seated_at, started
from ui.kit.taps import Tap
from ui.shell.beats import beats_of
from ui.shell.table.turns import LEFT_ALONE_SECONDS


def pictures(player):
    """Stops at each picture of a round that is played without hurry."""
    while not player.find("result"):
        yield
        player.tick() if player.screen.frame.job else step(player)
    yield


def step(player):
    return player.press("reveal") if player.offers("reveal") else player.play()


def beat(player):
    return player.find("game").attributes.get("data-beat")


def last_play(player):
    """The played card, what it took, and whether it is still landing."""
    (last,) = player.having("data-last", "table")
    taken = [
        each.attributes["data-taken"] for each in nodes([last]) if "data-taken" in each.attributes
    ]
    return last.attributes["data-last"], taken, "data-landing" in last.attributes


def shouted(player):
    shout = player.find("shout")
    return [player.visible(each) for each in shout.children] if shout else []


def a_capture_each():
    return classic("5s 1s 2s", "11d 4s 3s", table="5h 6h 11h 2h")


def test_both_cards_of_a_turn_land_and_the_last_leaves_a_trace():
    player = seated_at(a_capture_each()).play("5s")
    assert (last_play(player), beat(player)) == (("5s", ["5h", "6h"], True), "play")
    assert player.screen.frame.job.pause == COMPUTER_PAUSE
    assert last_play(player.tick()) == ("11d", ["11h"], True)
    assert player.game.can_play
    assert player.screen.frame.job.pause == COMPUTER_PAUSE
    assert (last_play(player.tick()), beat(player)) == (("11d", ["11h"], False), None)
    assert player.text("news") == player.says("play.capture", "computer", cards="2 cards")
    assert player.screen.frame.job is None


@pytest.mark.parametrize("control", ["hand-1", "hint", "nothing"])
def test_any_press_ends_the_computers_picture_and_acts_as_usual(control):
    player = seated_at(a_capture_each()).play("5s").tick()
    player.app.press(control)
    assert (beat(player), last_play(player)[2]) == (None, False)
    assert bool(player.game.chosen) == (control == "hand-1")


def test_no_press_cuts_short_the_players_own_card():
    player = seated_at(a_capture_each()).play("5s")
    waiting = player.screen.frame.job.key
    player.press("hand-1").app.press("nothing")
    assert (last_play(player)[2], player.screen.frame.job.key) == (True, waiting)


def test_on_a_passed_phone_a_card_lies_there_until_the_next_player_looks():
    player = seated_at(a_capture_each(), "local").play("5s").wait()
    assert (last_play(player)[2], beat(player)) == (True, None)
    assert last_play(player.press("reveal")) == ("5s", ["5h", "6h"], False)


def test_a_drop_is_marked_in_quick_too():
    player = seated_at(quick("1s 2s 3s", "4s 5s 6s", table="7h 10h 7d 12h"), "local").play("1s")
    assert [each.attributes["data-card"] for each in player.having("data-new")] == ["1s"]
    assert last_play(player) == ("1s", [], True)


def test_in_quick_what_is_taken_keeps_its_place():
    player = seated_at(quick("7s 2s 3s", "4s 5s 6s", table="10h 7h 12h 7d"), "local").play("7s")
    marks = [each.attributes for each in player.nodes("table")]
    places = [each.get("data-card") or each.get("data-taken") for each in marks]
    assert list(filter(None, places)) == ["10h", "7h", "7d", "12h"]


@pytest.mark.parametrize("mode", ["solo", "local"])
@pytest.mark.parametrize(("rules", "players"), GAMES)
def test_the_felt_has_the_latest_play_and_offers_only_what_can_be_taken(rules, players, mode):
    player = started(rules=rules, players=str(players), mode=mode, level="greedy")
    for _ in pictures(player):
        view = player.game.view
        assert sorted(player.values("data-card", "table")) == sorted(card.id for card in view.table)
        plays = [event for event in view.history if isinstance(event, Played)]
        if plays and beat(player) in ("play", None) and not player.find("result"):
            assert last_play(player)[:2] == (
                plays[-1].card.id,
                [each.id for each in plays[-1].taken],
            )
        if beat(player) != "calls":
            assert "card" not in " ".join(player.values("class", "opponents")).split()
        assert Match.from_json(player.saved).round == player.game.match.round


@pytest.mark.parametrize("mode", ["solo", "local"])
def test_a_deal_ends_on_its_last_card_then_the_payout_then_the_new_calls(mode):
    player = resumed(Match.from_json(showdown(mode)), mode)
    player.play() if mode == "local" else player.tick()
    assert (beat(player), shouted(player), player.text("deal")) == ("play", [], "Deal 1 of 6")
    assert (beat(player.tick()), shouted(player)) == ("calls", ["Tringla! +6"])
    assert player.values("data-seat", "shout") == ["1"]
    assert player.text("hand") == "7 of spades, 7 of hearts"
    assert "2 of hearts, 2 of diamonds, 2 of clubs" in player.text("seats")
    assert (beat(player.tick()), shouted(player)) == (None, ["Ronda!", "Ronda!"])
    assert (player.values("data-seat", "shout"), player.text("deal")) == ([], "Deal 2 of 6")


@pytest.mark.parametrize("press", [lambda app: app.press("game"), lambda app: app.key("Enter")])
def test_a_press_at_a_rounds_end_only_goes_on_to_the_next_picture(press):
    player = seated_at(classic_after(35, seed=5)).play()
    seen = []
    while beat(player):
        seen.append(beat(player))
        assert not player.offers("new-round")
        assert player.text("scores") == "You 0 Computer 0"
        press(player.app)
    assert (seen, player.text("scores")) == (["play", "calls", "sweep"], "You 0 Computer 1")


def test_the_computers_pause_starts_after_the_last_picture():
    player = seated_at(classic_after(5, seed=1)).play()
    while beat(player):
        assert len(player.game.match.round.moves) == 6
        player.tick()
    assert player.screen.frame.job.pause >= COMPUTER_PAUSE
    assert len(player.tick().game.match.round.moves) == 7


def test_a_reload_in_a_pause_shows_the_settled_table():
    player = seated_at(classic_after(35, seed=5)).play()
    again = Player(Storage(player.storage)).press("resume")
    assert (beat(player), beat(again), bool(again.find("result"))) == ("play", None, True)


def owed(history):
    """Each seat's shouts, straight from the engine's events."""
    for event in history:
        match event:
            case Played(seat) if event.bonuses:
                names = " ".join(f"{name.title()}!" for name in event.bonuses)
                yield seat, f"{names} +{len(event.bonuses)}"
            case CallPaid(seat, call, _, points):
                yield seat, f"{call.title()}! +{points}"
            case CardsPaid(seat, captured, points):
                yield seat, f"{captured} cards! +{points}"
            case Dealt(calls=calls):
                yield from ((seat, f"{call.title()}!") for seat, call in enumerate(calls) if call)


@pytest.mark.parametrize("seed", [55, *range(7)])
def test_every_point_and_call_is_shouted_once_in_order_for_a_second_as_its_score_changes(seed):
    player = Player(seed=seed, rules="classic", level="greedy").press("start")
    seen, points = [], [0, 0]
    for _ in pictures(player):
        texts = shouted(player)
        if texts:
            assert player.screen.frame.job.pause > 1
            sides = player.find("shout").attributes["data-sides"].split()
            seen += sorted(zip([int(side == "far") for side in sides], texts, strict=True))
            for seat, text in seen[-len(texts) :]:
                points[seat] += sum(map(int, re.findall(r"\+(\d+)", text)))
        if not player.find("result"):
            for part, count in zip(("own", "seats"), points, strict=True):
                assert player.text(part).endswith(player.says("tally.points", count=count))
    assert seen == list(owed(player.game.view.history))
    assert tuple(points) == player.game.view.points


def added_seconds(match):
    """What the pictures add to a solo round, in which the computer used to pause as it does."""
    replayed = Match.from_round(match.round.up_to(0))
    added = 0
    for card in (None, *match.round.moves):
        if card:
            replayed.play(card)
        *held, last = beats_of(replayed.view(0))
        added += sum(each.seconds for each in held)
        added += last.seconds - COMPUTER_PAUSE if replayed.turn == 1 else 0
    return added


@pytest.mark.parametrize(("rules", "most_seconds"), [("quick", 2), ("classic", 15)])
def test_the_pictures_add_little_to_a_round(rules, most_seconds):
    leaders = 2 if rules == "classic" else 1
    rounds = (
        play_randomly(Match(rules, seed=seed, leader=seed % leaders), seed) for seed in range(100)
    )
    assert COMPUTER_PAUSE < max(map(added_seconds, rounds)) <= most_seconds * COMPUTER_PAUSE / 0.7


def test_a_covered_hand_is_uncovered_by_a_tap_only_after_the_phone_was_left_alone():
    player = started(mode="local").play()
    for second in range(3):
        waiting = player.screen.frame.job
        assert waiting.pause == LEFT_ALONE_SECONDS
        player.app.press("covered", Tap(0, 0, second / 3))
        assert player.game.covered
        assert player.screen.frame.job.key != waiting.key
    player.wait().app.press("covered", Tap(0, 0, 9))
    assert not player.game.covered


@pytest.mark.parametrize("stir", [lambda app: app.press(""), lambda app: app.put_down()])
def test_a_tap_elsewhere_or_putting_the_phone_down_starts_that_wait_again(stir):
    player = started(mode="local").play().wait()
    stir(player.app)
    assert player.press("covered").game.covered
