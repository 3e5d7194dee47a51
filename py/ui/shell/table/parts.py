"""The pieces of a position, each made from a `View`. The review draws with them too."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from ronda.cards import RANKS, Card
from ronda.controller import Controller
from ronda.events import CallPaid, Played, RoundEnded, Swept
from ronda.rules import CALL_OF_COPIES, CALL_POINTS, CARDS_WITHOUT_POINTS
from ronda.view import View
from ui.kit.actions import Action, do
from ui.kit.nodes import Child, Node, el, read_aloud
from ui.kit.taps import HOLDS_BACK
from ui.kit.words import Words, number
from ui.shell.dialogs import go
from ui.shell.places import Share
from ui.shell.tab import Tab
from ui.shell.table.history import is_fresh_deal, last_plays, latest, showdown
from ui.shell.table.narration import Narrator

if TYPE_CHECKING:
    from ronda.link import Shared


def game_name(words: Words, game: Controller) -> str:
    name = words(f"game.{game.view.rules.name}")
    return f"{name} · {words(f'level.{game.level}')}" if game.classic and game.level else name


def share_pill(
    tab: Tab, shared: "Shared", key: str = "button.share", front: bool = True
) -> list[Node]:
    """Nothing where a link would have nowhere to point. Only the one in front bears the id."""
    name, share = "share" if front else None, do(go, Share(shared))
    button = el("button.pill", tab.words(key), id=name, data_guard=HOLDS_BACK, on=share)
    return [button] if tab.device.address else []


def seat(narrator: Narrator, view: View, place: int, tag: str, *title: Child | None) -> Node:
    """`title` is its name, and perhaps its cards."""
    words, plays, call = narrator.words, last_plays(view), view.calls[place]
    points = view.points[place] if view.rules.points else None
    return el(
        f"{tag}.seat",
        el(
            "div",
            el("div.who", *title, el("span.badge", *words.rich(f"call.{call}")) if call else None),
            el(
                "div.tally",
                *_tally(narrator, view.captured[place], points),
                _paid(narrator, view, place),
            ),
        ),
        _last_play(narrator, plays[place], next(iter(plays)) == place) if place in plays else None,
        data_turn=place == view.turn,
    )


@lru_cache(maxsize=16)
def _tally(narrator: Narrator, captured: int, points: int | None) -> list[Node]:
    words = narrator.words
    if points is None:
        return [el("span", *words.rich("tally.captured", count=captured))]
    pile = el(
        "span.pile",
        el("bdi", el("b", str(captured)), f"/{CARDS_WITHOUT_POINTS}", dir="ltr"),
        role="img",
        aria_label=words("tally.pile", count=captured),
        data_pile="empty" if not captured else "full" if captured > CARDS_WITHOUT_POINTS else "",
    )
    return [pile, el("span.points", *words.rich("tally.points", count=points))]


def _paid(narrator: Narrator, view: View, place: int) -> Node | None:
    """The seat's call of the deal just ended: its cards, and what it won."""
    ended = view.rules.points and (view.turn is None or is_fresh_deal(view))
    calls = showdown(view.history) if ended else None
    for call in (*calls.paid, calls.beaten) if calls else ():
        if call and call.seat == place:
            copies = next(n for n, kind in CALL_OF_COPIES.items() if kind == call.call)
            cards = [el("span.chip.signed", el("b", str(call.rank)), " ")] * copies
            points = el("em" if call.points else "span", number(f"+{call.points}"))
            return el("span.paid", *narrator.words.rich(f"call.{call.call}"), " ", *cards, points)
    return None


@lru_cache(maxsize=16)
def _last_play(narrator: Narrator, play: Played, newest: bool) -> Node:
    words, faces = narrator.words, narrator.faces
    card = faces.name(play.card)
    if play.taken:
        told = words("play.trick", card=card, cards=faces.names(play.taken))
    else:
        told = read_aloud(narrator.about(play.seat, "play.drop", card=card))
    taken = (faces.picture(each, small=True, data_taken=each) for each in play.taken)
    return el(
        "div.last",
        faces.picture(play.card, small=True),
        el(
            "div.deed",
            el("p", words("last.took" if play.taken else "last.dropped")),
            el("div.taken", *taken) if play.taken else None,
        ),
        role="img",
        aria_label=" ".join([words("last.label"), told, *map(read_aloud, narrator.bonuses(play))]),
        data_last=play.card,
        data_newest=newest,
    )


def slots(lying: dict[int, Node], on: Action | None = None, holders: Sequence[Node] = ()) -> Node:
    """Classic's table. Each rank has its own place, so that runs and their gaps can be seen."""
    places = [lying.get(rank) or _slot(rank, on) for rank in RANKS]
    for index, holder in enumerate(holders):
        places[index] = holder._replace(children=(places[index], *holder.children))
    return el("div.cards", *places)


@cache
def _slot(rank: int, on: Action | None) -> Node:
    name = f"place-{rank}" if on else None
    return el("span.slot", aria_hidden="true", data_rank=rank, id=name, on=on)


def result(narrator: Narrator, view: View, **attributes: Any) -> Node:
    words = narrator.words
    end, swept = latest(view.history, RoundEnded), latest(view.history, Swept)
    winner = end.winner if end else None
    headline = (
        words.rich("result.drawn") if winner is None else narrator.about(winner, "result.won")
    )
    counts = (_count(narrator, view, place, place == winner) for place in range(len(view.wins)))
    tie_break = narrator.tie_break(view)
    return el(
        "div.result",
        el("p.headline", *headline),
        el("ul.counts", *counts),
        el(
            "div.remarks",
            el("p", *tie_break) if tie_break else None,
            _leftovers(narrator, swept) if swept else None,
        ),
        **attributes,
    )


def _count(narrator: Narrator, view: View, place: int, won: bool) -> Node:
    words, captured = narrator.words, view.captured[place]
    cards = words.rich("tally.cards", count=captured)
    name = el("b", narrator.name(place))
    if not view.rules.points:
        swept = latest(view.history, Swept)
        rest = len(swept.cards) if swept and won else 0
        parts = el("p", el("span", *words.rich("result.sum", count=captured - rest, rest=rest)))
        return el("li", name, " ", el("strong", *cards), " ", parts if rest else None, data_won=won)

    def source(label: list[Child], points: int) -> Node:
        return el("span", *label, " ", el("em", number(f"+{points}"), " ") if points else None)

    score = view.scores[place]
    paid = [each for each in view.history if isinstance(each, CallPaid) and each.seat == place]
    earned = {f"call.{call}": sum(p.points for p in paid if p.call == call) for call in CALL_POINTS}
    earned |= {"score.este": score.este, "score.mesa": score.mesa}
    sources = (source(words.rich(key), points) for key, points in earned.items() if points)
    total = el("strong", *words.rich("tally.points", count=view.points[place]))
    return el(
        "li", name, " ", total, " ", el("p", source(cards, score.cards), *sources), data_won=won
    )


def _leftovers(narrator: Narrator, swept: Swept) -> Node:
    chips = [narrator.faces.chip(card) for card in sorted(swept.cards)]
    return el("p.leftovers", el("span", *narrator.about(swept.seat, "result.rest")), *chips)


def lying(narrator: Narrator, view: View, card: Card, in_run: bool, small: bool = False) -> Node:
    """The dot marks the card that an Este would take."""
    dotted = view.rules.points and card == view.dropped
    return narrator.faces.face(card, small=small, data_new=dotted, data_run=in_run)
