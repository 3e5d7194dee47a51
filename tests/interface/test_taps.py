import pytest

from ui.kit.taps import HOLDS_BACK, IN_TEXT, KEEPS_SECRET, STEPS_ASIDE, Repeats, Tap


def repeats(*taps, guard=None, finger=True):
    """Each tap is the control hit, those on offer, an x position and a time."""
    found = Repeats()
    return [
        found.includes(x is not None and Tap(x, 0, time, finger), hit, guard, offered.split())
        for hit, offered, x, time in taps
    ]


MENU = ("menu", "menu", 0, 0)


def test_a_double_tap_does_not_reach_what_has_come_under_the_finger():
    assert repeats(MENU, ("open", "open", 24, 0.45), ("open", "open", 0, 0.5)) == [
        False,
        True,
        False,
    ]


@pytest.mark.parametrize("guard", [HOLDS_BACK, STEPS_ASIDE])
def test_a_guarded_control_answers_after_a_second_however_often_it_was_tapped(guard):
    taps = [("yes", "yes", 0, time) for time in (0.3, 0.6, 0.9, 1)]
    assert repeats(MENU, *taps, guard=guard)[1:] == [True, True, True, False]


def test_no_repeat_reaches_a_secret():
    assert repeats(MENU, ("show", "show", 0, 999), guard=KEEPS_SECRET) == [False, True]


def test_a_tap_somewhere_else_counts_at_once():
    assert repeats(MENU, ("yes", "yes", 25, 0.1), guard=KEEPS_SECRET) == [False, False]


def test_a_mouse_need_move_only_a_little():
    assert repeats(MENU, ("a", "a", 4, 0.1), ("a", "a", 5, 0.2), finger=False)[1:] == [True, False]


def test_controls_that_were_both_on_offer_take_quick_taps():
    assert not any(repeats(("a", "a b", 0, 0), ("a", "a b", 0, 0.1), ("b", "a b", 9, 0.2)))


def test_a_double_tap_does_not_reach_a_word_that_has_moved_under_the_finger():
    taps = ("a", "a word", 0, 0), ("word", "word", 0, 0.2), ("word", "word", 0, 0.5)
    assert repeats(*taps, guard=IN_TEXT) == [False, True, False]


def test_a_key_lifts_the_guard():
    assert not any(repeats(MENU, ("a", "a", None, 1), ("b", "b", 0, 2), guard=KEEPS_SECRET))
