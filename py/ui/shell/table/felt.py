"""The felt: its cards or the score sheet, the captions on its edge, and the shout."""

from ronda.rules import HAND_SIZE
from ronda.view import View
from ui.kit.nodes import Node, el
from ui.kit.words import number
from ui.shell.beats import Beat, Shout
from ui.shell.narration.narrator import Narrator
from ui.shell.scene import Scene
from ui.shell.table import lying
from ui.shell.table.result import result


def is_sheet(scene: Scene) -> bool:
    """Whether the felt holds something other than cards, for which the seats make room."""
    return "felt" in scene.parts or scene.view.turn is None


def draw(scene: Scene) -> Node:
    narrator, view, parts = scene.narrator, scene.view, scene.parts
    has_cards, chosen = not is_sheet(scene), scene.hand.chosen
    content = parts.get("felt") or [lying.draw(scene) if has_cards else result(narrator, view)]
    label = parts.get("label") or [narrator.words("table.label")]
    legend = _legend(narrator, view) if scene.felt.counts_unseen and has_cards else None
    return el(
        "section",
        el("h2.caption", *label, id="table-label"),
        el("div", *content, id="table", data_dropping=bool(chosen and not view.takes(chosen))),
        el("div.edge", *parts.get("edge", ()), legend),
        _deal(narrator, view) if narrator.classic and has_cards else None,
        _shouts(narrator, scene.beat) if scene.beat else None,
        id="table-area",
    )


def _deal(narrator: Narrator, view: View) -> Node:
    told = narrator.deal(view)
    if min(view.hand_sizes) == HAND_SIZE and not any(view.calls):
        told.append(el("span.leads", " · ", *narrator.about(view.leader, "deal.leads")))
    return el("p.caption", *told, id="deal", data_last_deal=view.deal == view.rules.deals)


def _legend(narrator: Narrator, view: View) -> Node:
    is_last_deal = view.deal == view.rules.deals
    key = "reasons.unseen_is_held" if is_last_deal else "reasons.unseen_legend"
    return el("p.caption", *narrator.words.rich(key, pip=lying.PIP), id="legend")


def _shouts(narrator: Narrator, beat: Beat) -> Node | None:
    """Each lies on its own seat's side of the felt."""
    shouts = sorted(beat.shouts, key=lambda shout: shout.seat == beat.view.seat)
    if not shouts:
        return None
    sides = [lying.side_of(beat.view, shout.seat) for shout in shouts]
    return el(
        "div",
        *(_shout(narrator, beat.view, shout) for shout in shouts),
        id="shout",
        data_seat=shouts[0].seat if len(shouts) == 1 else None,
        data_sides=" ".join(sides),
    )


def _shout(narrator: Narrator, view: View, shout: Shout) -> Node:
    words = narrator.words
    names = (
        words("tally.cards", count=view.captured[shout.seat])
        if name == "cards"
        else words(f"word.{name}")
        for name in shout.names
    )
    text = " ".join(words("moment.shout", word=name) for name in names)
    points = number(f"+{shout.points}") if shout.points else None
    return el("strong", text, " ", points, data_theirs=not narrator.seats.is_person(shout.seat))
