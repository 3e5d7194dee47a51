"""What the table's controls do. After each, the focus rests where a second press does nothing."""

from functools import partial

from ronda.cards import Card
from ronda.controller import COMPUTER_PAUSE
from ronda.events import Events
from ui.kit.drag import Gesture
from ui.kit.jobs import Job, job, timer
from ui.shell.narration.cues import own_hand
from ui.shell.seats import Game
from ui.shell.tab import Tab

# Only then does a tap on a covered hand uncover it, so that no run of repeated taps can.
LEFT_ALONE_SECONDS = 1.5


def tap_card(tab: Tab, card: Card) -> None:
    if game := tab.shown_game:
        _happened(tab, game, game.tap_card(card))
        if not game.chosen:
            tab.places.rest_focus()


def key_card(tab: Tab, place: int) -> None:
    if card := tab.shown_game and tab.shown_game.hand_places[place]:
        tab.places.focus_on(f"hand-{place}")
        tap_card(tab, card)


def handle(card: Card, tab: Tab, gesture: Gesture) -> None:
    """A card may be lifted at any time. Dropping it plays it, if the player's turn has come."""
    tab.point_at(card, gesture)
    if gesture in ("lift", "drop"):
        put_back(tab)
    if gesture == "drop":
        # The two taps that choose a card and play it.
        tap_card(tab, card)
        tap_card(tab, card)


def tap_place(tab: Tab, card: Card | None) -> None:
    if game := tab.shown_game:
        _happened(tab, game, game.tap_place(card))
        tab.places.rest_focus()


def put_back(tab: Tab) -> None:
    if game := tab.shown_game:
        game.put_back()
        tab.places.rest_focus()


def reveal(tab: Tab) -> None:
    if game := tab.shown_game:
        game.reveal()
        game.beats = ()
        tab.cues.append(partial(own_hand, tab.narrator(game.seats, game.classic), game.view))
        tab.places.rest_focus()


def point_to_reveal(tab: Tab) -> None:
    tab.places.focus_on("reveal")


def next_round(tab: Tab) -> None:
    if game := tab.shown_game:
        _happened(tab, game, game.next_round())
        tab.places.rest_focus()


def next_beat(tab: Tab, _: None = None) -> None:
    """Goes on to the next picture, or from the last to the settled table."""
    if game := tab.shown_game:
        game.beats = game.beats[1:]
        if game.beats:
            tab.say(game)
            tab.places.rest_focus()


def clock(game: Game) -> Job | None:
    """What happens at this table if nobody presses anything."""
    beat, moment = game.beat, (game, game.match.round_number, len(game.match.round.moves))
    if beat and (beat.is_held or game.can_play):
        return timer((moment, beat.kind), next_beat, beat.seconds)
    if game.computer_to_play:
        return job(
            moment, game.computer_choice, _computer_plays, beat.seconds if beat else COMPUTER_PAUSE
        )
    if game.covered and not game.was_left_alone:
        return timer((moment, game.touches), _left_alone, LEFT_ALONE_SECONDS)
    return None


def _left_alone(tab: Tab, _: None) -> None:
    if game := tab.shown_game:
        game.was_left_alone = True


def _computer_plays(tab: Tab, card: Card) -> None:
    if game := tab.shown_game:
        _happened(tab, game, game.computer_plays(card), by_computer=True)


def _happened(tab: Tab, game: Game, events: Events, by_computer: bool = False) -> None:
    if not events:
        return
    if not by_computer:
        tab.pointing = None
    tab.say(game)
    if tab.session.seated and game is tab.session.seated.game:
        was_saved = not tab.unsaved
        tab.session.save()
        if was_saved:
            tab.warn_if_unsaved()
