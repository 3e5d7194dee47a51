from ui.taps import EchoFilter, Tap


def accepted(*taps, finger=True, repeatable=False):
    """Each tap is a target, an x position and a time."""
    echoes = EchoFilter()
    return [
        echoes.accepts(Tap(what, (x, 0), time, finger, 1), repeatable) for what, x, time in taps
    ]


def test_a_triple_tap_counts_once_whatever_comes_under_the_finger():
    assert accepted(("card", 0, 0), ("reveal", 6, 0.2), ("other", 9, 0.4)) == [True, False, False]


def test_quick_taps_on_different_things_all_count():
    assert accepted(("reveal", 0, 0), ("card", 70, 0.1), ("menu", 200, 0.2)) == [True] * 3


def test_a_later_tap_in_the_same_place_counts():
    assert accepted(("reveal", 0, 0), ("card", 0, 0.5)) == [True, True]


def test_a_chosen_card_takes_a_second_tap_but_not_a_third():
    taps = ("card", 0, 0), ("card", 0, 0.1), ("reveal", 0, 0.2)
    assert accepted(*taps, repeatable=True) == [True, True, False]


def test_a_mouse_that_has_moved_makes_a_new_click():
    assert accepted(("reveal", 0, 0), ("card", 1, 0.1), finger=False) == [True, True]
