"""The one table. It draws a Scene, and knows nothing of what the controls in it do."""

from ronda.cards import Card
from ui.kit.actions import do
from ui.kit.frames import Frame
from ui.kit.nodes import Child, Node, el
from ui.shell.language import fixed
from ui.shell.narration.narrator import Narrator
from ui.shell.scene import Scene
from ui.shell.table import felt, seats, turns
from ui.shell.terms.buttons import explained

_BRAND = el("div.brand", fixed("h1", "title", id="title"), fixed("p", "subtitle", id="subtitle"))
# Behind the first menu. The build draws it too.
EMPTY = Frame(
    el(
        "div",
        el("header", _BRAND),
        el("section", fixed("h2", "opponents.label"), id="opponents"),
        el("section", fixed("h2.caption", "table.label"), el("div", id="table"), id="table-area"),
        el("div", id="status"),
        el("section", el("div.sitter", fixed("h2", "hand.yours")), id="own"),
        id="game",
    ),
    focus="",
)


def draw(scene: Scene) -> Frame:
    narrator, view, parts = scene.narrator, scene.view, scene.parts
    words, is_over = narrator.words, view.turn is None
    scores = parts.get("scores") or [_scores(narrator, view.wins)]
    status = el(
        "div",
        *parts.get("status", ()),
        id="status",
        role="group",
        aria_label=words("status.label"),
        tabindex=-1,
    )
    table = el(
        "div",
        el("header", *(parts.get("header") or [_brand(narrator), *scores])),
        seats.opponents(narrator, view),
        felt.draw(scene),
        # No word may come between the resting focus and the button that goes on.
        explained(status, "status", has_stops=not (is_over or scene.hand.is_covered)),
        seats.own(narrator, view),
        el("div", *parts.get("round-end", ()), id="round-end"),
        el("div", el("div.room", _hand(scene), *parts.get("on-hand", ())), id="hand-area"),
        el("div.corner", *parts.get("start-corner", ()), id="start-corner"),
        el("div.corner", *parts.get("end-corner", ()), id="end-corner"),
        id="game",
        data_deck=narrator.faces.deck,
        data_rules=view.rules.name,
        data_players=len(view.wins),
        data_shared=not narrator.seats.is_solo,
        data_over=is_over,
        data_look=scene.look or None,
        on=do(turns.put_back) if scene.hand.chosen else None,
    )
    return Frame(table, scene.focus, scene.job, scene.keys, scene.gestures, aloud=scene.aloud)


def _brand(narrator: Narrator) -> Node:
    title = el("h1", narrator.words("title"), id="title")
    return el("div.brand", title, el("p", narrator.words("subtitle"), id="subtitle"))


def _scores(narrator: Narrator, wins: tuple[int, ...]) -> Node:
    boxes = (
        el("li", el("span", narrator.name(seat)), " ", el("b", str(won)))
        for seat, won in enumerate(wins)
    )
    return el("ul", *boxes, id="scores", aria_label=narrator.words("scores.label"))


def _hand(scene: Scene) -> Node:
    hand, faces = scene.hand, scene.narrator.faces
    cards: list[Child]
    if hand.is_covered:
        backs = faces.backs(len(scene.view.hand))
        cards = [el("div", backs, id="covered", on=do(turns.point_to_reveal))]
    else:
        cards = [_held(scene, card, f"hand-{place}") for place, card in enumerate(hand.places)]
    return el("div", *cards, id="hand", role="group", aria_labelledby="hand-label", tabindex=-1)


def _held(scene: Scene, card: Card | None, name: str) -> Node:
    hand, faces = scene.hand, scene.narrator.faces
    if card is None:
        return el("span.gap")
    if hand.press is None:
        return faces.face(card, data_hint=card == hand.starred, data_run=card == scene.felt.in_mind)
    return faces.button(
        card,
        id=name,
        aria_disabled=None if hand.is_enabled else "true",
        aria_pressed=str(card == hand.chosen).lower() if scene.felt.press else None,
        data_hint=card == hand.starred,
        data_drag="table" if name in scene.gestures else None,
        on=do(hand.press, card),
    )
