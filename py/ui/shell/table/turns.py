"""What the table's controls do. After each, the focus rests where a second press does nothing."""

from functools import partial

from ronda.cards import Card
from ronda.controller import COMPUTER_PAUSE, Controller
from ronda.events import Events
from ui.kit.effects import Cue
from ui.kit.frames import Gesture
from ui.kit.jobs import Job, job
from ui.shell.tab import Tab
from ui.shell.table.narration import narrator_of


class Mouse:
    over: int | None = None  # a place in the hand


def tap_card(tab: Tab, card: Card) -> None:
    if game := tab.game:
        _happened(tab, game, game.tap_card(card))
        if not game.chosen:
            tab.places.rest_focus()


def key_card(tab: Tab, place: int) -> None:
    if card := tab.game and tab.game.hand_places[place]:
        tab.places.focus_on(f"hand-{place}")
        tap_card(tab, card)


def handle(place: int, tab: Tab, gesture: Gesture) -> None:
    """A drag is the two taps of a play: lifting the card chooses it, and dropping it plays it."""
    tab.own(Mouse).over = place if gesture == "enter" else None
    game = tab.game
    card = game.hand_places[place] if game else None
    if gesture == "cancel":
        put_back(tab)
    elif game and card and gesture == ("drop" if card == game.chosen else "lift"):
        tap_card(tab, card)


def card_in_mind(tab: Tab, game: Controller) -> Card | None:
    """The one whose capture the table shows."""
    over = tab.own(Mouse).over
    hovered = game.hand_places[over] if over is not None and game.can_play else None
    return game.chosen or (hovered if game.classic else None)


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


def cover(tab: Tab) -> None:
    if game := tab.game:
        game.cover()
        if not tab.dialog:
            tab.places.rest_focus()


def next_round(tab: Tab) -> None:
    if game := tab.game:
        _happened(tab, game, game.next_round())
        tab.places.rest_focus()


def sit_down(tab: Tab, game: Controller) -> None:
    narrator = narrator_of(tab.faces, game)
    tab.cues.append(partial(narrator.position, game.view, narrator.prompt(game)))
    tab.places.rest_focus()


def computer_job(game: Controller) -> Job | None:
    if not game.computer_to_play:
        return None
    turn = (game, game.match.round_number, len(game.match.round.moves))
    return job(turn, game.computer_choice, _computer_plays, COMPUTER_PAUSE)


def choice_aloud(tab: Tab, game: Controller) -> str:
    """A screen reader's form of the highlight on the table."""
    if not game.chosen:
        return ""
    cards = tab.faces.names(game.would_take)
    return tab.words("choice.takes", cards=cards) if cards else tab.words("choice.stays")


def warn_if_unsaved(tab: Tab) -> None:
    if trouble := tab.session.unsaved:
        tab.cues.append(partial(Cue, tab.words(f"unsaved.{trouble}")))


def _computer_plays(tab: Tab, card: Card) -> None:
    if game := tab.game:
        _happened(tab, game, game.computer_plays(card), by_computer=True)
        if game.over:
            tab.places.rest_focus()


def _happened(tab: Tab, game: Controller, events: Events, by_computer: bool = False) -> None:
    if not events:
        return
    tab.own(Mouse).over = None
    narrator = narrator_of(tab.faces, game)
    tab.cues.append(partial(narrator.cue, game.view, events, narrator.prompt(game), by_computer))
    if game is tab.session.playing:
        was_saved = not tab.session.unsaved
        tab.session.save()
        if was_saved:
            warn_if_unsaved(tab)
