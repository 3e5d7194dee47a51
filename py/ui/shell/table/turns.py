"""What the table's controls do. After each, the focus rests where a second press does nothing."""

from functools import partial

from ronda.cards import Card
from ronda.controller import COMPUTER_PAUSE
from ronda.events import Events
from ui.kit.drag import Gesture
from ui.kit.jobs import Job, job
from ui.shell.seats import Game
from ui.shell.tab import Pointing, Tab


def tap_card(tab: Tab, card: Card) -> None:
    if game := tab.game:
        _happened(tab, game, game.tap_card(card))
        if not game.chosen:
            tab.places.rest_focus()


def key_card(tab: Tab, place: int) -> None:
    if card := tab.game and tab.game.hand_places[place]:
        tab.places.focus_on(f"hand-{place}")
        tap_card(tab, card)


def handle(card: Card, tab: Tab, gesture: Gesture) -> None:
    """A card may be lifted at any time. Dropping it plays it, if the player's turn has come."""
    is_pointing = gesture in ("enter", "lift")
    tab.pointing = Pointing(card, is_lifted=gesture == "lift") if is_pointing else None
    if gesture in ("lift", "drop"):
        put_back(tab)
    if gesture == "drop":
        # The two taps that choose a card and play it.
        tap_card(tab, card)
        tap_card(tab, card)


def tap_place(tab: Tab, card: Card | None) -> None:
    if game := tab.game:
        _happened(tab, game, game.tap_place(card))
        tab.places.rest_focus()


def put_back(tab: Tab) -> None:
    if game := tab.game:
        game.put_back()
        tab.places.rest_focus()


def reveal(tab: Tab) -> None:
    if game := tab.game:
        game.reveal()
        tab.places.rest_focus()


def point_to_reveal(tab: Tab) -> None:
    tab.places.focus_on("reveal")


def next_round(tab: Tab) -> None:
    if game := tab.game:
        _happened(tab, game, game.next_round())
        tab.places.rest_focus()


def computer_job(game: Game) -> Job | None:
    if not game.computer_to_play:
        return None
    turn = (game, game.match.round_number, len(game.match.round.moves))
    return job(turn, game.computer_choice, _computer_plays, COMPUTER_PAUSE)


def _computer_plays(tab: Tab, card: Card) -> None:
    if game := tab.game:
        _happened(tab, game, game.computer_plays(card), by_computer=True)
        if game.over:
            tab.places.rest_focus()


def _happened(tab: Tab, game: Game, events: Events, by_computer: bool = False) -> None:
    if not events:
        return
    if not by_computer:
        tab.pointing = None
    narrator = tab.narrator(game.seats, game.classic)
    tab.cues.append(partial(narrator.cue, game.view, events, narrator.prompt(game), by_computer))
    if game is tab.session.playing:
        was_saved = not tab.session.unsaved
        tab.session.save()
        if was_saved:
            tab.warn_if_unsaved()
