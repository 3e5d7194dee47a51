"""The menu's choices name a match. Only starting it again, or a file, can replace it."""

import json

import pytest

from ronda import Match
from ronda.link import Shared, to_fragment
from screens.menu import all_seven
from setups import classic_after
from tabs import Player, Storage, as_file, seated_at, started
from ui.shell import starting
from ui.shell.match.keys import LAST_KEY, PREFIX, every_match

HARD = {"rules": "classic", "mode": "solo", "level": "expert"}
THREE_ROUNDS = classic_after(74, seed=4)
LONG_MATCH = classic_after(36 * 16 + 2, seed=2)


def go_to(player, **choices):
    """By the gold button."""
    if not player.dialog:
        player.press("menu")
    return player.choose(**choices).press("resume" if player.offers("resume") else "start")


def saves(player):
    return {key: text for key, text in player.storage.items() if key.startswith(PREFIX)}


def accept(player, seed=2, level="greedy"):
    link = to_fragment(Shared(classic_after(36, seed).round, level))
    return player.open_link(link).press("accept")


def test_there_are_seven():
    assert [key.removeprefix(PREFIX) for key in every_match()] == [
        "quick-solo",
        "quick-local-2",
        "quick-local-4",
        "classic-solo-greedy",
        "classic-solo-counter",
        "classic-solo-expert",
        "classic-local",
    ]


def test_a_round_of_each_kind_twice_over_asks_nothing_and_loses_nothing(monkeypatch):
    monkeypatch.setattr(Player, "checks", ())
    player, first_rounds = Player(), {}
    for key, choices in every_match().items():
        assert go_to(player, **choices).dialog is None
        first_rounds[key] = player.play_round().game.match.round
    player = Player(player.storage)
    for key, choices in every_match().items():
        assert go_to(player, **choices).dialog is None
        second = player.press("new-round").play_round().game.match.round
        assert Match.from_json(player.storage[key]).rounds == [first_rounds[key], second]
    assert saves(player).keys() == every_match().keys()


def test_changing_matches_writes_none_and_works_with_storage_full():
    player = Player(all_seven())
    before, player.storage.room = saves(player), 0
    for key, choices in every_match().items():
        assert (
            go_to(player, **choices).game.match.to_json() == Match.from_json(before[key]).to_json()
        )
        assert not player.app.tab.session.unsaved
    assert saves(player) == before


def test_the_menu_shows_the_chosen_matchs_score_and_rounds_and_each_games_score():
    player = Player(Storage.holding(classic_after(36 * 3, seed=2), level="expert"))
    match = player.app.tab.chosen_match.game.match
    score = "{} : {}".format(*match.view(0).wins)
    assert match.view(0).wins[0] != match.view(0).wins[1]
    lead = "you lead" if match.view(0).wins[0] > match.view(0).wins[1] else "you trail"
    assert player.text("resume-match") == f"Round 3 · {lead} {score}"
    assert player.text("start") == "Start again"
    assert player.values("data-mine", "rounds") == [
        "lost" if result.winner else "won" for result in match.results
    ]

    def scores():
        wins = [node for node in player.nodes() if node.attributes.get("class") == "wins"]
        return [node.children[-1] for node in wins]

    assert player.choose(rules="quick").text("start") == player.words("menu.start_false")
    assert (player.offers("resume"), player.find("rounds"), scores()) == (False, None, [score])
    player.choose(rules="classic", level="greedy")
    assert (player.offers("resume"), scores()) == (False, [])


def test_a_round_of_a_match_that_is_only_chosen_can_be_reviewed():
    player = go_to(Player(all_seven()), rules="quick").press("menu").choose(**HARD)
    assert player.press_where(round=2).find("replay")
    assert not player.back().back().game.classic


def test_the_menu_opens_on_the_choices_last_played_and_quick_leaves_the_level():
    player = go_to(go_to(Player(), **HARD), rules="quick")
    assert go_to(go_to(player, rules="classic"), rules="quick").screen.form["level"] == "expert"
    player.press("menu").choose(rules="classic", mode="local")
    assert Player(player.storage).press("resume").game.match.round == player.game.match.round


def test_starting_again_names_what_is_lost_and_no_is_the_gold_answer():
    player = seated_at(THREE_ROUNDS, level="expert").press("menu")
    before = dict(player.storage)
    told = player.press("start").text("ask-text")
    assert "Classic · Hard Round 3" in told
    assert "{} : {}".format(*THREE_ROUNDS.view(0).wins) in told
    styles = [player.find(name).attributes["class"] for name in ("decline", "confirm")]
    assert styles == ["gold", "pill"]
    assert (player.press("decline").dialog, player.storage) == ("setup", before)
    assert player.press("start", "confirm").game.untouched
    assert len(Match.from_json(player.saved).rounds) == 1


@pytest.mark.parametrize(
    ("plays", "seed", "relation"), [(73, 4, "older"), (75, 4, "newer"), (74, 6, "other")]
)
def test_a_file_over_a_match_says_what_comes_in(plays, seed, relation):
    file = as_file(classic_after(plays, seed), {"mode": "solo", "level": "greedy"})
    player = seated_at(THREE_ROUNDS).open_file(file)
    lost, coming = player.text("ask-text").split(player.words(f"ask.{relation}"))
    assert player.words("menu.played", count=2) in lost
    assert player.words("menu.played", count=plays - 72) in coming
    assert json.loads(player.press("confirm").saved)["rounds"] == json.loads(file)["rounds"]


def test_nothing_is_asked_about_an_untouched_match_or_a_file_of_the_very_same():
    assert started().press("menu", "start").dialog is None
    assert seated_at(classic_after(1, seed=3)).press("menu", "start").dialog is None
    assert seated_at(classic_after(1, seed=3), "local").press("menu", "start").dialog == "ask"
    player = seated_at(THREE_ROUNDS)
    assert player.open_file(player.saved).dialog is None


def test_a_challenge_replaces_neither_a_match_nor_another_challenge():
    player = seated_at(THREE_ROUNDS)
    for seed, level in [(2, "greedy"), (8, "counter"), (6, "greedy")]:
        assert accept(player, seed, level).dialog is None
        player.wait().play()
    assert len(saves(player)) == 4
    later = Player(player.storage, rules="classic", level="greedy")
    assert later.screen.form["elsewhere"]
    assert later.press("resume").game.match.to_json() == THREE_ROUNDS.to_json()
    assert not later.press("menu").screen.form["elsewhere"]


@pytest.mark.parametrize(("plays", "rounds"), [(None, 1), (38, 2), (72, 3), (36 * 16, 17)])
def test_going_to_a_level_goes_on_with_its_match(plays, rounds):
    storage = Storage.holding(classic_after(plays, seed=2)) if plays else None
    player = go_to(Player(storage), rules="quick").act(starting.go_to_level, "greedy").wait()
    assert (player.dialog, player.game.over, player.game.level) == (None, False, "greedy")
    assert len(json.loads(player.saved)["rounds"]) == rounds


def test_a_long_match_is_read_behind_a_usable_menu_and_its_score_comes_later():
    player = Player(Storage.holding(LONG_MATCH))
    assert (player.offers("resume"), player.text("resume-match")) == (True, "")
    assert player.wait().text("resume-match").startswith("Round 17")
    assert player.game is None


@pytest.mark.parametrize(("control", "dialog"), [("resume", None), ("start", "ask")])
def test_a_press_that_needs_a_long_match_waits_for_it(control, dialog):
    player = Player(Storage.holding(LONG_MATCH))
    saved = player.saved
    assert player.press(control).dialog == "waiting"
    assert (player.wait().dialog, player.saved) == (dialog, saved)


def test_a_save_that_changes_while_it_is_read_is_read_again():
    player = Player(Storage.holding(LONG_MATCH)).press("resume")
    work = player.screen.frame.job.start()
    next(work)
    player.storage.update(Storage.holding(classic_after(36 * 16, seed=4)))
    list(work)
    assert player.wait().game.over


def test_the_cards_of_any_unfinished_round_are_known_to_be_in_play():
    player = go_to(Player(Storage.holding(LONG_MATCH)), rules="quick")
    session = Player(player.storage).app.tab.session
    assert session.in_play(LONG_MATCH.round) == f"{PREFIX}classic-solo-greedy"
    assert session.in_play(LONG_MATCH.rounds[3]) is None
    assert [each.number for each in session.finished_rounds(LONG_MATCH.rounds[3])] == [4]
    assert session.finished_rounds(LONG_MATCH.round) == []


def test_two_tabs_on_different_matches_leave_each_other_alone():
    first = started(mode="local")
    second = go_to(Player(first.storage), mode="solo")
    for tab in (first, second, first, second, first):
        tab.app.catch_up()
        assert tab.wait().play().dialog is None
    assert first.storage[LAST_KEY] == f"{PREFIX}quick-local-2"
    assert [len(Match.from_json(tab.saved).round.moves) for tab in (first, second)] == [3, 3]


@pytest.mark.parametrize("is_told", [True, False])
def test_the_question_closes_when_another_tab_plays_in_that_match(is_told):
    asking = Player(Storage.holding(THREE_ROUNDS)).press("start")
    newest = Player(asking.storage).press("resume").play().saved
    if is_told:
        asking.app.catch_up()
    else:
        asking.press("confirm")
    assert (asking.dialog, asking.saved) == ("setup", newest)


def test_a_tap_outside_closes_the_menu_if_there_is_a_table_behind_it():
    assert not Player(all_seven()).offers("outside")
    assert started().press("menu", "outside").dialog is None
