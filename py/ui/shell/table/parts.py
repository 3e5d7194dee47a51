"""The pieces of a position, each made from a `View`. The review draws with them too."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from ronda.cards import RANKS, Card
from ronda.controller import Controller
from ronda.events import Played, RoundEnded, Swept
from ronda.rules import Call
from ronda.view import View
from ui.kit.actions import Action, do
from ui.kit.nodes import Child, Node, el, read_aloud
from ui.kit.taps import HOLDS_BACK
from ui.kit.words import Words, number
from ui.shell.dialogs import go
from ui.shell.places import Share
from ui.shell.tab import Tab
from ui.shell.table.history import last_plays, latest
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
    plays = last_plays(view)
    points = view.points[place] if view.rules.points else None
    return el(
        f"{tag}.seat",
        el(
            "div",
            el("div.who", *title),
            _tally(narrator, view.captured[place], points, view.calls[place]),
        ),
        _last_play(narrator, plays[place], next(iter(plays)) == place) if place in plays else None,
        data_turn=place == view.turn,
    )


@lru_cache(maxsize=16)
def _tally(narrator: Narrator, captured: int, points: int | None, call: Call | None) -> Node:
    words = narrator.words
    return el(
        "div.tally",
        el("span", *words.rich("tally.captured", count=captured)),
        None if points is None else el("span", *words.rich("tally.points", count=points)),
        el("span.badge.call", *words.rich(f"call.{call}")) if call else None,
    )


@lru_cache(maxsize=16)
def _last_play(narrator: Narrator, play: Played, newest: bool) -> Node:
    words = narrator.words
    card = narrator.faces.name(play.card)
    if play.taken:
        told = words("play.trick", card=card, cards=narrator.faces.names(play.taken))
    else:
        told = read_aloud(narrator.about(play.seat, "play.drop", card=card))
    if newest:
        deed = words("last.just_took" if play.taken else "last.just_dropped")
    else:
        deed = words("last.took" if play.taken else "last.dropped")
    badges = [el("span.badge", *bonus) for bonus in narrator.bonuses(play)]
    taken = (narrator.faces.picture(each, small=True, data_taken=each) for each in play.taken)
    return el(
        "div.last",
        narrator.faces.picture(play.card, small=True),
        el(
            "div.deed",
            el("p", el("span", deed), *badges),
            el("div.taken", *taken) if play.taken else None,
        ),
        role="img",
        aria_label=" ".join([words("last.label"), told, *(read_aloud([b]) for b in badges)]),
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
    if not view.rules.points:
        return el("li", el("b", narrator.name(place)), " ", el("strong", *cards), data_won=won)

    def source(label: list[Child], points: int) -> Node:
        return el("span", *label, " ", el("em", number(f"+{points}"), " ") if points else None)

    score = view.scores[place]
    earned = {"calls": score.calls, "este": score.este, "mesa": score.mesa}
    sources = (source(words.rich(f"score.{name}"), each) for name, each in earned.items() if each)
    return el(
        "li",
        el("b", narrator.name(place)),
        " ",
        el("strong", *words.rich("tally.points", count=view.points[place])),
        " ",
        el("p", source(cards, score.cards), *sources),
        data_won=won,
    )


def _leftovers(narrator: Narrator, swept: Swept) -> Node:
    chips = [narrator.faces.chip(card) for card in sorted(swept.cards)]
    return el("p.leftovers", el("span", *narrator.about(swept.seat, "result.rest")), *chips)


def lying(narrator: Narrator, view: View, card: Card, in_run: bool, small: bool = False) -> Node:
    """The dot marks the card that an Este would take."""
    dotted = view.rules.points and card == view.dropped
    return narrator.faces.face(card, small=small, data_new=dotted, data_run=in_run)
