"""The one table. It draws a Scene, and knows nothing of what the controls in it do."""

from functools import partial

from ronda.cards import Card
from ronda.view import View
from ui.kit.actions import do
from ui.kit.frames import Frame
from ui.kit.nodes import Child, Node, el
from ui.shell.language import fixed
from ui.shell.narration.cues import overview
from ui.shell.narration.narrator import Narrator
from ui.shell.scene import Scene
from ui.shell.tab import Tab
from ui.shell.table import felt, seats
from ui.shell.terms.buttons import explained

_BRAND = el("div.brand", fixed("h1", "title", id="title"), fixed("p", "subtitle", id="subtitle"))
# Where the focus waits, one Tab before the way on. An empty `em` is passed over in silence.
_REST = el("p.rest", el("em", id="rest", tabindex=-1))
# A new deal and a result show the table as it stands, even where a clock ends them.
_NAMED_BEATS = ("play", "calls", "sweep")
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


def draw(tab: Tab, bare: Scene) -> Frame:
    """Each feature is asked about the bare scene, so none depends on another."""
    scene = bare
    for feature in tab.features:
        if addition := feature.at_table(tab, bare):
            scene = scene.plus(addition)
    narrator, view, parts, beat = scene.narrator, scene.view, scene.parts, scene.beat
    is_sheet = felt.is_sheet(scene)
    scores = parts.get("scores") or _scores(narrator, view.wins)
    status = el(
        "div",
        _REST if scene.hand.is_covered and not is_sheet else None,
        *(parts.get("advice") or parts.get("status", ())),
        *parts.get("warning", ()),
        id="status",
        tabindex=-1,
    )
    table = el(
        "div",
        el("header", *(parts.get("header") or [_brand(narrator), *scores])),
        seats.opponents(scene),
        felt.draw(scene),
        # No word may come between the resting focus and the button that goes on.
        explained(status, "status", has_stops=not (is_sheet or scene.hand.is_covered)),
        seats.own(scene),
        el("div", *([_REST, *parts.get("round-end", ())] if is_sheet else ()), id="round-end"),
        _hand_area(scene),
        el("div.corner", *parts.get("start-corner", ()), id="start-corner"),
        el("div.corner", *parts.get("end-corner", ()), id="end-corner"),
        id="game",
        data_deck=narrator.faces.deck,
        data_rules=view.rules.name,
        data_players=len(view.wins),
        data_shared=not narrator.seats.is_solo,
        data_sheet=is_sheet and ("match" if scene.is_match else True),
        data_warned="warning" in parts,
        data_look=scene.look or None,
        data_beat=beat.kind if scene.is_timed and beat and beat.kind in _NAMED_BEATS else None,
        on=scene.press,
    )
    return Frame(table, scene.focus, scene.job, scene.keys, scene.gestures, aloud=scene.aloud)


def _brand(narrator: Narrator) -> Node:
    title = el("h1", narrator.words("title"), id="title")
    return el("div.brand", title, el("p", narrator.words("subtitle"), id="subtitle"))


def _scores(narrator: Narrator, wins: tuple[int, ...]) -> list[Node]:
    boxes = (
        el("li", el("bdi", narrator.name(seat)), " ", el("b", str(won)))
        for seat, won in enumerate(wins)
    )
    return [el("p.for-readers", narrator.words("scores.label")), el("ul", *boxes, id="scores")]


def _hand_area(scene: Scene) -> Node:
    narrator = scene.narrator
    tells = do(_tell, narrator, scene.view, scene.hand.is_covered)
    tell = el("button.pill", narrator.words("heard.button"), id="tell", on=tells)
    stops = [tell] if scene.hand.is_covered else [tell, _REST]
    return el(
        "div",
        *([] if felt.is_sheet(scene) else stops),
        el("div.room", _hand(scene), *scene.parts.get("on-hand", ())),
        id="hand-area",
    )


def _tell(tab: Tab, narrator: Narrator, view: View, is_covered: bool) -> None:
    tab.cues.append(partial(overview, narrator, view, is_covered))


def _hand(scene: Scene) -> Node:
    hand, view = scene.hand, scene.view
    cards: list[Child]
    if call := seats.shown_call(scene, view.seat):
        cards = [call]
    elif hand.is_covered:
        cards = [
            el("div", scene.narrator.faces.backs(len(view.hand)), id="covered", on=hand.uncover)
        ]
    else:
        cards = [_held(scene, card, f"hand-{place}") for place, card in enumerate(hand.places)]
    return el("div", *cards, id="hand")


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
