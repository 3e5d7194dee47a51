"""The cards on the felt, and among them the latest play: as it lands, and then as a faint trace."""

from collections import Counter
from typing import Any

from ronda.cards import RANKS, Card, Cards
from ronda.events import Dealt, Played
from ronda.view import View
from ui.kit.actions import do
from ui.kit.nodes import Node, el, read_aloud
from ui.shell.narration.past import latest
from ui.shell.scene import Scene

PIP = el("span.pip")
IN_A_ROW = 5


def draw(scene: Scene) -> Node:
    view, beat = scene.view, scene.beat
    play = _play_on_show(scene)
    places = _slots(scene, play) if scene.narrator.classic else _loose_cards(scene, play)
    return el(
        "div.cards",
        *places,
        data_load=None if scene.narrator.classic else _load(view, play),
        data_counting=scene.felt.counts_unseen,
        data_swept=bool(beat and beat.kind == "sweep"),
    )


def _play_on_show(scene: Scene) -> Played | None:
    """The calls and the sweep have the felt to themselves, and a trace would blur a question."""
    is_busy = scene.beat.kind in ("calls", "sweep") if scene.beat else scene.look == "question"
    return None if is_busy else latest(scene.view.history, Played)


def side_of(view: View, seat: int) -> str:
    return "near" if seat == view.seat else "far"


def _load(view: View, play: Played | None) -> str | None:
    """Quick's cards are larger while they need one row, and smaller once two are too few."""
    count = len(view.table) + len(play.taken if play else ())
    return "light" if count <= IN_A_ROW else "heavy" if count > 2 * IN_A_ROW else None


def _loose_cards(scene: Scene, play: Played | None) -> list[Node]:
    """Quick's table. What has just been taken keeps its place, so that no card slides."""
    view, taken = scene.view, play.taken if play else ()
    laid: list[Card] = []
    for event in view.history:
        if isinstance(event, Dealt):
            # Twins lie side by side, since one card takes them all.
            ranks = [card.rank for card in event.table]
            laid += sorted(event.table, key=lambda card: ranks.index(card.rank))
        elif isinstance(event, Played):
            laid.append(event.card)
    places = []
    for card in laid:
        if play and card in taken[:1]:
            places.append(el("div", _capture(scene, play)))
        elif card in view.table:
            places.append(el("div", _card(scene, card, (), play)))
    return places


def _slots(scene: Scene, play: Played | None) -> list[Node]:
    """Classic's table. Each rank has its own place, so that runs and their gaps can be seen."""
    view, felt = scene.view, scene.felt
    cards = {card.rank: card for card in view.table}
    run = view.takes(felt.in_mind) if felt.in_mind else ()
    emptied = [card.rank for card in play.taken] if play else []
    unseen = Counter(card.rank for card in view.unseen) if felt.counts_unseen else None

    def place(rank: int) -> Node:
        held = (
            _card(scene, cards[rank], run, play)
            if rank in cards
            else _slot(scene, rank, rank in emptied)
        )
        capture = _capture(scene, play) if play and play.taken and play.card.rank == rank else None
        if unseen is None:
            return el("div", held, capture)
        label = scene.narrator.words("reasons.unseen", rank=rank, count=unseen[rank])
        pips = el("span.pips", *[PIP] * unseen[rank], role="img", aria_label=label)
        is_lit = rank in felt.lit_ranks
        return el(
            "div", held, capture, pips, data_rank=rank, data_unseen=unseen[rank], data_lit=is_lit
        )

    return list(map(place, RANKS))


def _card(scene: Scene, card: Card, run: Cards, play: Played | None) -> Node:
    """The dot marks a card that has just been dropped. The chosen card's match is a button."""
    faces, view, press = scene.narrator.faces, scene.view, scene.felt.press
    marks: dict[str, Any] = {
        "data_new": card == view.dropped,
        "data_run": card in run,
        "data_risk": card in scene.felt.at_risk,
    }
    if play and play.card == card:
        marks |= _marks_of(scene, play)
    if press and scene.hand.chosen and card in run[:1]:
        return faces.button(card, id=f"place-{card.rank}", on=do(press, card), **marks)
    is_left_over = view.deal == view.rules.deals and not any(view.hand_sizes)
    if is_left_over:
        return faces.picture(card, role="img", aria_label=faces.name(card), **marks)
    return faces.face(card, **marks)


def _slot(scene: Scene, rank: int, has_trace: bool) -> Node:
    """It is marked if the card in mind would lie there, and is a button once that is chosen."""
    card, press = scene.felt.in_mind, scene.felt.press
    is_marked = bool(card and card.rank == rank)
    shared = {
        "id": f"place-{rank}",
        "data_rank": rank,
        "data_run": is_marked,
        "data_traced": has_trace,
    }
    on = do(press, None) if press else None
    if card and is_marked and scene.hand.chosen:
        label = scene.narrator.words("table.slot", card=scene.narrator.faces.name(card))
        return el("button.slot", on=on, aria_label=label, **shared)
    return el("span.slot", on=on, aria_hidden="true", **shared)


def _capture(scene: Scene, play: Played) -> Node:
    """It starts in the place of the matched card, and what it took reaches on from there."""
    narrator, faces = scene.narrator, scene.narrator.faces

    def taken(card: Card) -> Node:
        wraps = narrator.classic and _row(card) > _row(play.card)
        return faces.picture(card, data_taken=card, data_next_row=wraps)

    label = narrator.about(
        play.seat, "play.trick", card=faces.name(play.card), cards=faces.names(play.taken)
    )
    return el(
        "div.capture",
        *map(taken, play.taken),
        faces.picture(play.card, data_played=True),
        role="img",
        aria_label=read_aloud(label),
        **_marks_of(scene, play),
    )


def _marks_of(scene: Scene, play: Played) -> dict[str, Any]:
    return {
        "data_last": play.card,
        "data_from": side_of(scene.view, play.seat),
        "data_landing": bool(scene.beat and scene.beat.kind == "play"),
    }


def _row(card: Card) -> int:
    return RANKS.index(card.rank) // IN_A_ROW
