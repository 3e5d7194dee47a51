"""The screen stays awake while a round is in play, and has been touched lately."""

from clocks import Clock
from tabs import Player, started
from ui.kit.wakefulness import IDLE_SECONDS, Wakefulness


def watching():
    clock, asked = Clock(), []

    def keep_awake(is_wanted):
        """As the page's lock does, it asks for nothing that it has."""
        if asked[-1:] != [is_wanted]:
            asked.append(is_wanted)

    return Wakefulness(keep_awake, clock, clock.later), clock, asked


def test_the_screen_sleeps_two_minutes_after_the_last_touch_and_wakes_with_the_next():
    wakefulness, clock, asked = watching()
    wakefulness.need(True)
    clock.advance(100)
    wakefulness.touch()
    clock.advance(119)
    assert asked == [True]
    clock.advance(1)
    assert (asked, clock.timers) == ([True, False], [])
    wakefulness.need(True)
    assert asked == [True, False]
    wakefulness.touch()
    assert asked == [True, False, True]


def test_a_page_that_was_hidden_asks_again():
    wakefulness, _, asked = watching()
    for is_needed in (True, False, True):
        wakefulness.need(is_needed)
    assert asked == [True, False, True]


def test_many_touches_ask_once_and_set_one_timer():
    wakefulness, clock, asked = watching()
    for _ in range(20):
        wakefulness.touch()
        wakefulness.need(True)
        clock.advance(IDLE_SECONDS / 3)
        assert (asked, len(clock.timers)) == ([True], 1)


def test_a_lock_that_was_refused_is_asked_for_again_inside_the_next_tap():
    wakefulness, _, asked = watching()
    wakefulness.need(True)
    asked.clear()
    wakefulness.touch()
    assert asked == [True]


def test_touches_alone_ask_for_nothing():
    wakefulness, clock, asked = watching()
    wakefulness.touch()
    assert (asked, clock.timers) == ([], [])


def test_only_a_round_in_play_needs_the_screen():
    assert not Player().screen.is_in_play
    player = started()
    assert player.screen.is_in_play
    assert not player.press("menu").screen.is_in_play
    assert not player.press("resume").play_round().screen.is_in_play
