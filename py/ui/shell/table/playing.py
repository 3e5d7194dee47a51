"""The scene of a game in which cards can be played.

Controls that follow one another never share a place: the reveal button is in the status, the
new-round button below it, and the hand below both. So a repeated tap finds nothing.
"""

from functools import partial

from ronda.cards import Card
from ronda.rules import HAND_SIZE
from ui.kit.actions import do
from ui.kit.nodes import el
from ui.shell import rounds, starting
from ui.shell.menu.dialog import menu_button
from ui.shell.scene import Felt, Hand, Scene
from ui.shell.seats import Game
from ui.shell.tab import Tab
from ui.shell.table import status, turns
from ui.shell.table.result import result

_GO_ON = do(turns.next_beat)


def match_scene(tab: Tab, game: Game) -> Scene:
    """The match's own table, which goes on to a new round."""
    shown, match = scene(tab, game)._replace(is_match=True), tab.session.seated
    if shown.view.turn is not None or not match:
        return shown
    label = tab.words("button.new_round")
    if match.claim:
        # A feature's match is one round, and its own way on is the gold one.
        goes_on = do(starting.go_to_level, game.seats.level)
        return shown.showing("round-end", el("button.pill", label, id="new-round", on=goes_on))
    sheet = result(shown.narrator, shown.view, under=rounds.tiles(tab, match, "sheet-rounds"))
    new_round = el("button.gold", label, id="new-round", on=do(turns.next_round))
    return shown.showing("felt", sheet).showing("round-end", new_round)


def scene(tab: Tab, game: Game) -> Scene:
    narrator = tab.narrator(game.seats, game.classic)
    menu = menu_button(tab)
    shown = Scene(
        narrator,
        game.view,
        Hand(game.hand_places),
        parts={"status": tuple(status.lines(tab, narrator, game)), "start-corner": (menu,)},
        beat=game.beat,
        # On a passed phone, a card that has landed waits for the next player instead.
        is_timed=game.is_held or bool(game.beat and game.beat.kind == "play" and not game.covered),
        job=turns.clock(game),
    )
    if game.beat and game.is_held:
        return shown.during(game.beat)._replace(
            hand=Hand((None,) * HAND_SIZE, is_enabled=False),
            press=_GO_ON,
            keys=dict.fromkeys(("Enter", " ", "1", "2", "3"), _GO_ON),
        )
    return shown if game.over else _in_play(tab, game, shown)


def _in_play(tab: Tab, game: Game, shown: Scene) -> Scene:
    places = shown.hand.places
    # In Classic a card is chosen before it is played, by a tap, a digit or a drag.
    is_choosing = game.classic and not game.covered
    cards = {place: card for place, card in enumerate(places) if card and is_choosing}
    keys = {str(place + 1): do(turns.key_card, place) for place in cards if game.can_play}
    if game.chosen:
        keys["Escape"] = do(turns.put_back)
    uncover = do(turns.reveal if game.was_left_alone else turns.point_to_reveal)
    return shown._replace(
        hand=Hand(
            places, turns.tap_card, game.can_play, game.covered, game.chosen, uncover=uncover
        ),
        felt=Felt(_card_in_mind(tab, game), turns.tap_place if game.classic else None),
        press=do(turns.put_back) if game.chosen else None,
        keys=keys,
        gestures={f"hand-{place}": partial(turns.handle, card) for place, card in cards.items()},
        aloud=_choice_aloud(tab, game),
    )


def _card_in_mind(tab: Tab, game: Game) -> Card | None:
    is_pointing = tab.pointing and game.can_play and tab.pointing.card in game.view.hand
    return game.chosen or (tab.pointing.card if tab.pointing and is_pointing else None)


def _choice_aloud(tab: Tab, game: Game) -> str:
    """A screen reader's form of the rings on the table."""
    if not game.chosen:
        return ""
    cards = tab.faces.ranks(game.would_take)
    return tab.words("choice.takes", cards=cards) if cards else tab.words("choice.stays")
