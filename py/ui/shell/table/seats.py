"""The seats. Each has the same parts: its pile, who sits there, and its last play."""

from ronda.events import Played
from ronda.rules import Call
from ronda.view import View
from ui.kit.nodes import Node, el, read_aloud
from ui.kit.words import Words
from ui.shell.faces import BACK
from ui.shell.narration.history import last_plays
from ui.shell.narration.narrator import Narrator
from ui.shell.terms.buttons import explained


def opponents(narrator: Narrator, view: View) -> Node:
    """In playing order, from the seat after the player's own."""
    count = len(view.wins)
    others = ((view.seat + step) % count for step in range(1, count))
    return el(
        "section",
        el("h2", narrator.words("opponents.label", count=count - 1), id="opponents-label"),
        el("ul", *(_opponent(narrator, view, seat) for seat in others), id="seats"),
        id="opponents",
        aria_labelledby="opponents-label",
    )


def own(narrator: Narrator, view: View) -> Node:
    seat = view.seat
    return el(
        "section",
        _pile(narrator, view, seat),
        _own_name(narrator, seat, view.calls[seat]),
        _last_play(narrator, view, seat),
        id="own",
        data_turn=seat == view.turn,
    )


def _opponent(narrator: Narrator, view: View, seat: int) -> Node:
    return el(
        "li.seat",
        _opponents_hand(narrator, seat, view.hand_sizes[seat], view.calls[seat]),
        _pile(narrator, view, seat),
        _last_play(narrator, view, seat),
        data_turn=seat == view.turn,
    )


def _own_name(narrator: Narrator, seat: int, call: Call | None) -> Node:
    if narrator.who(seat) == "you":
        label = narrator.words.rich("hand.yours")
    else:
        label = narrator.about(seat, "hand.label")
    return el("div.sitter", el("h2", *label, id="hand-label"), _badge(narrator.words, seat, call))


def _opponents_hand(narrator: Narrator, seat: int, held: int, call: Call | None) -> Node:
    words, seats = narrator.words, narrator.seats
    has_level = narrator.classic and not seats.is_person(seat)
    level = el("span.level", words(f"level.{seats.level}")) if has_level else None
    return el(
        "div.sitter",
        el("p", el("b", narrator.name(seat)), " ", level, " ", _badge(words, seat, call)),
        el("div.held", el("div.room", narrator.faces.backs(held))),
    )


def _badge(words: Words, seat: int, call: Call | None) -> Node | None:
    if not call:
        return None
    return explained(el("span.badge", *words.rich(f"call.{call}")), f"seat-{seat}")


def _pile(narrator: Narrator, view: View, seat: int) -> Node:
    if view.turn is None:
        return el("div.pile")  # the result has the totals
    points = view.points[seat] if view.rules.points else None
    return _counted_pile(narrator.words, view.captured[seat], points)


def _counted_pile(words: Words, captured: int, points: int | None) -> Node:
    cards = el("span", *words.rich("tally.cards", count=captured))
    scored = None if points is None else el("em", *words.rich("tally.points", count=points))
    return el("div.pile", BACK, el("p", cards, " ", scored), data_empty=not captured)


def _last_play(narrator: Narrator, view: View, seat: int) -> Node:
    plays = last_plays(view)
    if seat not in plays:
        return el("div.last")
    return _play(narrator, plays[seat], is_newest=seat == next(iter(plays)))


def _play(narrator: Narrator, play: Played, is_newest: bool) -> Node:
    """The card that was played, and after an arrow those that it took.

    They have a large rank and one sign, so that they can be read small, and look like no hand.
    """
    words, faces = narrator.words, narrator.faces
    card = faces.name(play.card)
    if play.taken:
        told = words("play.trick", card=card, cards=faces.names(play.taken))
    else:
        told = read_aloud(narrator.about(play.seat, "play.drop", card=card))
    bonuses = narrator.bonuses(play)
    taken = [el("span", faces.picture(each, small=True, data_taken=each)) for each in play.taken]
    shown = el(
        "div",
        faces.picture(play.card, small=True),
        el("span.arrow") if taken else None,
        el("div.taken", *taken) if taken else None,
        el("p.bonuses", *(el("span.badge", *bonus) for bonus in bonuses)) if bonuses else None,
        role="img",
        aria_label=" ".join([words("last.label") + ":", told, *map(read_aloud, bonuses)]),
        data_last=play.card,
        data_newest=is_newest,
        data_caption=words("last.label"),
    )
    return el("div.last", el("div.room", shown))
