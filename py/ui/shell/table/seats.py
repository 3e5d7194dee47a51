"""The seats. Each has the same parts: its pile, who sits there, and its points."""

from ronda.cards import Cards
from ronda.events import CallPaid
from ronda.rules import Call
from ui.kit.nodes import Node, el
from ui.kit.words import Words
from ui.shell.beats import called_cards
from ui.shell.faces import BACK
from ui.shell.scene import Scene
from ui.shell.terms.buttons import explained


def opponents(scene: Scene) -> Node:
    """In playing order, from the seat after the player's own."""
    view = scene.view
    count = len(view.wins)
    others = ((view.seat + step) % count for step in range(1, count))
    return el(
        "section",
        el("h2", scene.narrator.words("opponents.label", count=count - 1), id="opponents-label"),
        el("ul", *(_opponent(scene, seat) for seat in others), id="seats"),
        id="opponents",
    )


def own(scene: Scene) -> Node:
    narrator, view, seat = scene.narrator, scene.view, scene.view.seat
    if narrator.who(seat) == "you":
        label = narrator.words.rich("hand.yours")
    else:
        label = narrator.about(seat, "hand.label")
    name = el("h2", *label, id="hand-label")
    named = el("div.named", name, _badge(narrator.words, seat, view.calls[seat]))
    sitter = el("div.sitter", named, *scene.parts.get("name", ()))
    return el("section", sitter, *_gains(scene, seat), id="own", data_turn=_has_turn(scene, seat))


def shown_call(scene: Scene, seat: int) -> Node | None:
    """The cards of a seat's call, while the calls are paid. The one that wins is ringed."""
    beat, faces = scene.beat, scene.narrator.faces
    cards: Cards = called_cards(beat.view, seat) if beat and beat.kind == "calls" else ()
    if not (beat and cards):
        return None
    is_paid = any(isinstance(event, CallPaid) and event.seat == seat for event in beat.events)
    pictures = (faces.picture(card, data_run=is_paid) for card in cards)
    return el(
        "span.called", *pictures, role="img", aria_label=faces.names(cards), data_beaten=not is_paid
    )


def _opponent(scene: Scene, seat: int) -> Node:
    narrator, view = scene.narrator, scene.view
    words, seats = narrator.words, narrator.seats
    has_level = narrator.classic and not seats.is_person(seat)
    level = el("span.level", words(f"level.{seats.level}")) if has_level else None
    name = el("b", narrator.name(seat), dir="auto")
    held = shown_call(scene, seat) or narrator.faces.backs(view.hand_sizes[seat])
    return el(
        "li.seat",
        el("p.sitter", name, " ", level, " ", _badge(words, seat, view.calls[seat])),
        el("div.held", el("div.room", held)),
        *_gains(scene, seat),
        data_turn=_has_turn(scene, seat),
    )


def _has_turn(scene: Scene, seat: int) -> bool:
    return seat == scene.view.turn and not (scene.beat and scene.beat.is_held)


def _badge(words: Words, seat: int, call: Call | None) -> Node | None:
    if not call:
        return None
    return explained(el("span.badge", *words.rich(f"call.{call}")), f"seat-{seat}")


def _gains(scene: Scene, seat: int) -> list[Node]:
    words, view = scene.narrator.words, scene.view
    cards = el("p", *words.rich("tally.cards", count=view.captured[seat]))
    gains = [el("div.pile", BACK, cards, data_empty=not view.captured[seat])]
    if view.rules.points:
        gains.append(el("p.points", *words.rich("tally.points", count=view.points[seat])))
    return gains
