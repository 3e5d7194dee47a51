"""What is heard: beeps that take the player's side, a brief voice, and a brief screen reader."""

import re

import pytest

from ronda.events import Played
from setups import GAMES, classic, classic_after, play, quick
from sitebuild.page import languages
from tabs import Player, resumed, seated_at, started


def round_heard(**settings):
    player = Player(**{"rules": "classic", "level": "greedy"} | settings).press("start")
    return player.play_round().heard(), player.game.view


def este_and_mesa():
    return classic("5s 1s 2s", "5d 4s 3s", table="6h 7h 10h 11h")


def test_a_turn_is_told_once_in_a_few_words():
    player = seated_at(este_and_mesa())
    player.heard()
    own, theirs = player.play("5s").tick().heard()
    assert (own.announcement, own.speech, own.interrupts) == ("You drop 5.", "", True)
    told = "Computer’s 5 takes 5, 6, 7, 10, 11. Este, Mesa: plus 2 points."
    assert (theirs.announcement, theirs.unspoken) == (f"{told} Your turn.", told)
    assert (theirs.speech, theirs.interrupts) == ("Este, Mesa. Your turn.", False)


def test_an_ordinary_turn_takes_fifteen_words_at_most_on_average():
    cues, _ = round_heard()
    plays = [cue.announcement for cue in cues if re.search(r"\d takes|drops? \d", cue.announcement)]
    assert len(plays) == 36
    assert len(" ".join(plays).split()) / 18 <= 15


@pytest.mark.parametrize(("mode", "beep"), [("solo", "their-point"), ("local", "point")])
def test_only_the_computers_point_gets_falling_notes(mode, beep):
    match = este_and_mesa()
    play(match, "5s")
    player = resumed(match, mode)
    player.play("5d") if mode == "local" else player.tick()
    assert player.heard()[-1].beeps == (beep,)


@pytest.mark.parametrize("seed", range(6))
def test_each_picture_has_its_beep(seed):
    cues, view = round_heard(seed=seed)
    beeps = [beep for cue in cues for beep in cue.beeps]
    calls = [call for event in view.history for call in getattr(event, "calls", ()) if call]
    assert beeps.count("call") == len(calls)
    assert (beeps.count("win"), beeps.count("loss")) == view.wins
    scorers = [
        event.seat
        for event in view.history
        if getattr(event, "points", 0) or getattr(event, "bonuses", 0)
    ]
    assert [int(beep == "their-point") for beep in beeps if "point" in beep] == scorers
    drops = [event for event in view.history if isinstance(event, Played) and not event.taken]
    assert beeps.count("miss") == len(drops)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("mode", ["solo", "local"])
@pytest.mark.parametrize(("rules", "players"), GAMES)
def test_the_voice_has_few_words_and_no_digit_or_sign(rules, players, mode, language):
    cues, _ = round_heard(rules=rules, players=str(players), mode=mode, language=language)
    for cue in cues:
        assert not re.search(r"[\d+½—]", cue.speech)
        assert len(re.findall(r"[\w’]+", cue.speech)) <= (5 if mode == "solo" else 7)


def test_the_voice_keeps_the_briefs_three_announcements():
    player = seated_at(quick("1s 2s 3s", "4s 5s 6s", table="1h 4h 7h 12h"), "local").play_round()
    opening, _, capture, *_, end = (cue.speech for cue in player.heard())
    assert (opening, capture) == ("Player one’s turn.", "two cards. Player two’s turn.")
    assert end == "Player one wins!"


def test_a_new_deal_tells_the_table_the_hand_and_the_score():
    player = seated_at(classic_after(4, seed=2)).play().wait()
    view, told = player.game.view, player.heard()[-1].announcement
    assert told.startswith("Deal 2 of 6. On the table: ")
    assert f"Your hand: {', '.join(str(card.rank) for card in view.hand)}." in told
    assert f"Computer: {player.words('tally.points', count=view.points[1])}" in told


def test_one_button_tells_the_table_the_hand_and_both_scores():
    player = seated_at(este_and_mesa()).play("5s").wait().play("1s").press("tell")
    assert player.heard()[-1].announcement == (
        "Deal 1 of 6. On the table: 1. Your hand: 2. You: 0 points, 0 cards taken. "
        "Computer: 2 points, 6 cards taken. Rounds won: You 0, Computer 0."
    )
    order = [node.id for node in player.nodes("hand-area") if node.id]
    assert order[1:5] == ["tell", "rest", "hand", "hand-2"]


def test_a_covered_hand_is_told_only_once_it_is_uncovered_and_in_private():
    player = seated_at(este_and_mesa(), "local").press("tell")
    assert not any("Your hand" in cue.announcement for cue in player.heard())
    cues = player.press("reveal", "tell").heard()
    assert [("Your hand: 5, 1, 2." in cue.announcement, cue.is_private) for cue in cues] == [
        (True, True)
    ] * 2


def test_the_tally_is_read_after_its_name():
    assert "Rounds won You 0 Computer 0" in started().text("game")


def test_resuming_says_where_things_stand_and_sounds_no_old_play():
    player = resumed(classic_after(8, seed=2))
    (cue,) = player.heard()
    assert cue.announcement.startswith("Deal 2 of 6. On the table: ")
    assert (cue.beeps, cue.speech) == ((), "Your turn.")
    assert player.press("menu", "resume").heard() == []


def test_resuming_a_finished_round_tells_its_end_to_the_screen_reader_alone():
    (cue,) = resumed(classic_after(36, seed=5)).heard()
    assert (
        cue.announcement
        == "You: 5 points, 12 cards taken. Computer: 10 points, 28 cards taken. Computer wins!"
    )
    assert (cue.beeps, cue.speech) == ((), "")
