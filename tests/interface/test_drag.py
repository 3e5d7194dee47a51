"""A drag does what the hand meant, and its card ends either played or back in the hand."""

import random

import pytest

from setups import classic
from tabs import seated_at, started
from ui.kit.drag import DRAG_PIXELS, Box, Drag, Touch

FELT = Box(0, 200, 390, 500)
CARD = Box(100, 600, 180, 720)  # every card of the hand lies here
MOUSE, FINGER, THUMB = 1, 2, 3
IN_HAND, ON_FELT = (140, 660), (140, 350)


class Hands:
    """Pointers on a real app, joined to it as the page's loop joins them."""

    def __init__(self, player):
        self.player = player
        self.in_the_air = {}  # each control's shift
        self.drag = Drag(self, player.app.gesture)

    def pick_up(self, control, pointer):
        assert not self.in_the_air
        self.in_the_air[control] = (0, 0)

    def shift(self, control, across, down):
        assert control in self.in_the_air
        self.in_the_air[control] = (across, down)

    def put_down(self, control):
        del self.in_the_air[control]

    def box(self, control):
        across, down = self.in_the_air[control]
        return Box(CARD.left + across, CARD.top + down, CARD.right + across, CARD.bottom + down)

    def target_box(self, control):
        return FELT

    def lift(self, pointer=FINGER, control="hand-0", start=IN_HAND):
        self.drag.down(Touch(pointer, *start), control)
        self.drag.move(Touch(pointer, *ON_FELT))
        return self

    def let_go(self, pointer=FINGER, at=ON_FELT):
        self.drag.up(Touch(pointer, *at, buttons=0))
        return self

    @property
    def played(self):
        assert not self.in_the_air
        return [card.id for card in self.player.game.match.round.moves]


def at_the_table():
    return Hands(seated_at(classic("5s 1s 2s", "3s 4s 6s", table="7h 12h 5h 6h")))


def test_the_card_follows_the_finger_and_is_played_on_the_felt():
    hands = at_the_table().lift()
    assert hands.in_the_air == {"hand-0": (0, -310)}
    assert hands.let_go().played == ["5s"]


def test_a_wobble_is_a_tap_and_a_drag_is_none():
    hands = at_the_table()
    hands.drag.down(Touch(FINGER, *IN_HAND), "hand-0")
    hands.drag.move(Touch(FINGER, IN_HAND[0] + DRAG_PIXELS, IN_HAND[1]))
    assert (hands.let_go().played, hands.drag.ends_in_no_click) == ([], False)
    assert (hands.lift().let_go(at=IN_HAND).played, hands.drag.ends_in_no_click) == ([], True)


def test_the_tap_after_a_flick_counts():
    hands = at_the_table().lift().let_go()
    hands.drag.down(Touch(FINGER, 0, 0), "")
    assert not hands.drag.ends_in_no_click


@pytest.mark.parametrize(
    ("held_at", "let_go_at", "played"),
    [
        ((140, 718), (140, 506), ["5s"]),  # by its bottom edge, with the finger below the felt
        ((140, 660), (140, 520), ["5s"]),  # a third of it on the felt
        ((140, 602), (140, 495), []),  # the finger on the felt, and hardly any of the card
        ((140, 660), (440, 350), []),
        ((140, 660), (140, 100), []),
    ],
)
def test_the_card_is_judged_and_not_the_finger(held_at, let_go_at, played):
    assert at_the_table().lift(start=held_at).let_go(at=let_go_at).played == played


@pytest.mark.parametrize("under_the_thumb", ["", "hand-2"])
def test_a_resting_thumb_stops_no_drag(under_the_thumb):
    hands = at_the_table()
    hands.drag.down(Touch(THUMB, 5, 700), under_the_thumb)
    hands.lift().drag.move(Touch(THUMB, 6, 730))
    assert hands.let_go(THUMB, (6, 730)).let_go().played == ["5s"]


@pytest.mark.parametrize(
    "mishap",
    [
        lambda drag: drag.move(Touch(MOUSE, *ON_FELT, buttons=3)),
        lambda drag: drag.move(Touch(MOUSE, *ON_FELT, buttons=0)),
        lambda drag: drag.down(Touch(MOUSE, *ON_FELT), ""),
        lambda drag: drag.lose(MOUSE),
        lambda drag: drag.cancel(),
    ],
    ids=["right click", "lost release", "second press", "lost capture", "turned phone"],
)
def test_a_mishap_puts_the_card_back(mishap):
    hands = at_the_table()
    before = hands.player.screen.layers
    mishap(hands.lift(MOUSE).drag)
    hands.drag.move(Touch(MOUSE, 150, 360))
    assert hands.let_go(MOUSE).played == []
    assert hands.player.screen.layers == before


def test_the_right_button_lifts_nothing():
    hands = at_the_table()
    hands.drag.down(Touch(MOUSE, *IN_HAND, buttons=2), "hand-0")
    assert hands.drag.grip is None


def test_a_touch_during_a_mouse_drag_leaves_it_alone():
    hands = at_the_table().lift(MOUSE).lift(FINGER, "hand-1").let_go(FINGER)
    hands.drag.lose(FINGER)
    assert list(hands.in_the_air) == ["hand-0"]
    assert hands.let_go(MOUSE).played == ["5s"]


def test_a_drag_begun_in_the_computers_turn_plays_only_once_the_turn_has_come():
    hands = at_the_table().lift().let_go()
    assert hands.lift(control="hand-1").let_go().played == ["5s"]
    player = hands.lift(control="hand-1").player.wait()
    assert player.says("choice.let_go") in player.text("status")
    assert hands.let_go().played[2:] == ["1s"]


def test_a_card_in_the_air_is_not_told_to_tap_a_slot():
    hands = at_the_table()
    hands.player.press("hand-1")
    assert hands.lift(control="hand-1").player.text("status") == hands.player.says("choice.let_go")


def test_a_hover_rings_the_capture_until_the_mouse_leaves():
    hands = at_the_table()
    hands.drag.hover("hand-0")
    assert len(hands.player.having("data-run")) == 3
    hands.drag.hover("")
    assert hands.player.having("data-run") == []


def test_a_card_lifted_at_one_table_plays_nothing_at_another():
    hands = at_the_table()
    player = hands.player.press("menu", "lessons", "learn-match")
    hands.lift()
    player.app.go_back(0)
    hands.drag.keep_to(player.screen.frame.gestures)
    assert hands.let_go().played == []


def test_a_dialog_that_ends_a_drag_leaves_no_card_in_the_air():
    hands = Hands(seated_at(classic("5s 5h 1s", "2s 4h 3s", table="5d 7h 10h 12h")))
    player = hands.lift().player.press_where(term="ronda")
    hands.drag.keep_to(player.screen.frame.gestures)
    assert hands.let_go().played == []
    assert player.says("choice.let_go") not in player.back().text("status")


@pytest.mark.parametrize("mode", ["solo", "local"])
@pytest.mark.parametrize("seed", range(4))
def test_after_any_pointer_events_a_card_is_played_or_back_in_the_hand(seed, mode):
    chance, hands = random.Random(seed), Hands(started(rules="classic", mode=mode, level="greedy"))
    drag, player = hands.drag, hands.player
    for _ in range(400):
        grip, before = drag.grip, player.game.match.round.moves
        held = grip and player.game.hand_places[int(grip.control[-1])]
        pointer = chance.choice([MOUSE, FINGER, *[grip.start.pointer if grip else THUMB] * 3])
        touch = Touch(pointer, *chance.choice([IN_HAND, ON_FELT]), chance.choice([1] * 8 + [0, 3]))
        control = chance.choice(["", *player.screen.frame.gestures])
        event = chance.choice(["down", "move", "move", "up"] * 4 + ["lose", "hover", "turn"])
        match event:
            case "down":
                drag.down(touch._replace(y=IN_HAND[1]), control)
            case "move":
                drag.move(touch)
            case "up":
                drag.up(touch._replace(buttons=0))
            case "lose":
                drag.lose(pointer)
            case "hover":
                drag.hover(control)
            case "turn":
                player.wait().app.press("reveal")
        drag.keep_to(player.screen.frame.gestures)

        played = player.game.match.round.moves[len(before) :]
        if played and event != "turn":
            assert (event, played, touch.y) == ("up", (held,), ON_FELT[1])
        is_lifted = bool(drag.grip and drag.grip.is_lifted)
        pointing = player.app.tab.pointing
        assert bool(hands.in_the_air) == bool(pointing and pointing.is_lifted) == is_lifted
        assert not (is_lifted and event == "up" and pointer == drag.grip.start.pointer)
        assert player.game.chosen is None
    assert player.game.match.round.moves
