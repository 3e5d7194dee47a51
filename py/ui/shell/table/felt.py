"""The felt: its cards or the round's result, and the captions on its edge."""

from collections import Counter

from ronda.cards import RANKS, Card
from ronda.rules import HAND_SIZE
from ronda.view import View
from ui.kit.actions import Action, do
from ui.kit.nodes import Node, el
from ui.shell.narration.narrator import Narrator
from ui.shell.scene import Scene
from ui.shell.table.result import result

ROOMY_TABLE = 10  # cards
_PIP = el("span.pip")


def draw(scene: Scene) -> Node:
    narrator, view, parts = scene.narrator, scene.view, scene.parts
    is_over, chosen = view.turn is None, scene.hand.chosen
    if "felt" in parts:
        content = parts["felt"]
    elif is_over:
        content = (result(narrator, view),)
    else:
        content = (_slots(scene) if narrator.classic else _loose_cards(narrator, view),)
    legend = _legend(narrator, view) if scene.felt.counts_unseen and not is_over else None
    return el(
        "section",
        el("h2.caption", narrator.words("table.label"), id="table-label"),
        el("div", *content, id="table", data_dropping=bool(chosen and not view.takes(chosen))),
        el("div.edge", *parts.get("edge", ()), legend),
        _deal(narrator, view) if narrator.classic and not is_over else None,
        id="table-area",
        aria_labelledby="table-label",
    )


def _deal(narrator: Narrator, view: View) -> Node:
    told = narrator.deal(view)
    if min(view.hand_sizes) == HAND_SIZE:
        told.append(el("span.leads", " · ", *narrator.about(view.leader, "deal.leads")))
    return el("p.caption", *told, id="deal", data_last_deal=view.deal == view.rules.deals)


def _legend(narrator: Narrator, view: View) -> Node:
    is_last_deal = view.deal == view.rules.deals
    key = "reasons.unseen_is_held" if is_last_deal else "reasons.unseen_legend"
    return el("p.caption", *narrator.words.rich(key, pip=_PIP), id="legend")


def _loose_cards(narrator: Narrator, view: View) -> Node:
    cards = map(narrator.faces.face, view.table)
    return el("div.cards", *cards, data_crowded=len(view.table) > ROOMY_TABLE)


def _slots(scene: Scene) -> Node:
    """Classic's table. Each rank has its own place, so that runs and their gaps can be seen."""
    view, felt = scene.view, scene.felt
    lying = {card.rank: card for card in view.table}
    run = view.takes(felt.in_mind) if felt.in_mind else ()
    on_empty = do(felt.press, None) if felt.press else None
    places = {
        rank: _lying(scene, lying[rank], run) if rank in lying else _empty_slot(rank, on_empty)
        for rank in RANKS
    }
    if felt.in_mind and not run:
        places[felt.in_mind.rank] = _own_slot(scene, felt.in_mind, on_empty)
    if not felt.counts_unseen:
        return el("div.cards", *(el("div", place) for place in places.values()))
    unseen = Counter(card.rank for card in view.unseen)
    return el("div.cards", *(_counted(scene, *place, unseen) for place in places.items()))


def _lying(scene: Scene, card: Card, run: tuple[Card, ...]) -> Node:
    """The dot marks the card that an Este would take. The chosen card's match is a button."""
    faces, press = scene.narrator.faces, scene.felt.press
    is_new = card == scene.view.dropped
    if press and scene.hand.chosen and card in run[:1]:
        name = f"place-{card.rank}"
        return faces.button(card, id=name, data_new=is_new, data_run=True, on=do(press, card))
    return faces.face(card, data_new=is_new, data_run=card in run)


def _empty_slot(rank: int, on: Action | None) -> Node:
    return el("span.slot", aria_hidden="true", data_rank=rank, id=f"place-{rank}", on=on)


def _own_slot(scene: Scene, card: Card, on: Action | None) -> Node:
    """Where a card that takes nothing would lie."""
    if not scene.hand.chosen:
        return el("span.slot", aria_hidden="true", data_rank=card.rank, data_run=True)
    narrator = scene.narrator
    label = narrator.words("table.slot", card=narrator.faces.name(card))
    name = f"place-{card.rank}"
    return el("button.slot", id=name, aria_label=label, data_rank=card.rank, data_run=True, on=on)


def _counted(scene: Scene, rank: int, place: Node, unseen: Counter[int]) -> Node:
    """A rank's place, with a small back for each card of that rank that has not been seen."""
    label = scene.narrator.words("reasons.unseen", rank=rank, count=unseen[rank])
    pips = el("span.pips", *[_PIP] * unseen[rank], role="img", aria_label=label)
    is_lit = rank in scene.felt.lit_ranks
    return el("div", place, pips, data_rank=rank, data_unseen=unseen[rank], data_lit=is_lit)
