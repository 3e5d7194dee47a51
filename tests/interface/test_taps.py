"""Which taps only repeat the one that put a control under the finger."""

import pytest

from ui.kit.actions import do
from ui.kit.nodes import el
from ui.kit.taps import BURST_SECONDS, FINGER_SLOP, MOUSE_SLOP, Burst, Tap

NEXT = el("button", id="next", on=do(print, 1))
NEW = el("button", id="new", on=do(print, 1))
BURST = Burst(Tap(0, 0, 10), {"next": NEXT, "back": NEXT}, "back")
SHOWN = {"next", "back", "new"}


def test_a_repeat_does_not_reach_what_is_new_or_now_does_something_else():
    assert BURST.strays_onto(NEW, Tap(0, 0, 10.1), SHOWN)
    assert BURST.strays_onto(NEXT._replace(on=do(print, 2)), Tap(0, 0, 10.1), SHOWN)


def test_a_control_that_still_does_the_same_takes_quick_taps():
    assert not BURST.strays_onto(
        el("button.gold", id="next", on=do(print, 1)), Tap(0, 0, 10.1), SHOWN
    )


def test_a_tap_after_a_pause_counts():
    assert BURST.strays_onto(NEW, Tap(0, 0, 10 + BURST_SECONDS - 0.01), SHOWN)
    assert not BURST.strays_onto(NEW, Tap(0, 0, 10 + BURST_SECONDS + 0.01), SHOWN)


@pytest.mark.parametrize(("finger", "slop"), [(True, FINGER_SLOP), (False, MOUSE_SLOP)])
def test_a_tap_somewhere_else_counts_at_once(finger, slop):
    assert BURST.strays_onto(NEW, Tap(slop, 0, 10.1, finger), SHOWN)
    assert not BURST.strays_onto(NEW, Tap(slop, 1, 10.1, finger), SHOWN)


def test_once_its_own_control_has_gone_a_repeat_reaches_no_neighbour():
    assert BURST.strays_onto(NEXT, Tap(0, 0, 10.1), {"next"})
