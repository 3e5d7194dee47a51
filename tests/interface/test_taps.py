from ui.taps import Repeats, Tap


def repeats(*taps, guarded=False, finger=True):
    """Each tap is the control hit, those on offer, an x position and a time."""
    found = Repeats()
    return [
        found.includes(x is not None and Tap(x, 0, time, finger), hit, guarded, offered.split())
        for hit, offered, x, time in taps
    ]


MENU = ("menu", "menu", 0, 0)


def test_a_double_tap_does_not_reach_what_has_come_under_the_finger():
    assert repeats(MENU, ("open", "open", 24, 0.45)) == [False, True]


def test_a_later_tap_counts_unless_the_control_is_guarded():
    assert repeats(MENU, ("open", "open", 0, 0.5)) == [False, False]
    assert (
        repeats(MENU, ("yes", "yes", 0, 9), ("yes", "yes", 0, 99), guarded=True)[1:] == [True] * 2
    )


def test_a_tap_somewhere_else_counts_at_once():
    assert repeats(MENU, ("yes", "yes", 25, 0.1), guarded=True) == [False, False]


def test_a_mouse_need_move_only_a_little():
    assert repeats(MENU, ("a", "a", 4, 0.1), ("a", "a", 5, 0.2), finger=False)[1:] == [True, False]


def test_controls_that_were_both_on_offer_take_quick_taps():
    assert not any(repeats(("a", "a b", 0, 0), ("a", "a b", 0, 0.1), ("b", "a b", 9, 0.2)))


def test_a_tap_on_nothing_at_the_same_spot_keeps_the_guard_up():
    assert repeats(MENU, (None, "", 0, 1), ("yes", "yes", 0, 2), guarded=True)[1:] == [False, True]


def test_a_tap_elsewhere_or_a_key_lifts_the_guard():
    for between in ((None, "yes", 99, 1), ("yes", "yes", None, 1)):
        assert not any(repeats(MENU, between, ("yes", "yes", 0, 2), guarded=True))
