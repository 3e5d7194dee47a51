"""The two kinds of dialog: a panel, and the question before anything is thrown away."""

from collections.abc import Sequence

from ui.kit.actions import Action, do
from ui.kit.frames import Frame
from ui.kit.nodes import Child, el
from ui.shell.tab import Place, Tab


def go(tab: Tab, place: Place) -> None:
    tab.places.open(place)


def close(tab: Tab) -> None:
    if tab.depth:
        tab.places.close()


def panel(tab: Tab, name: str, title: str, *content: Child | None) -> Frame:
    """A dialog with a title, which takes the focus, and a close button. `name` is its id."""
    heading = el("h2", title, id=f"{name}-title", tabindex=-1)
    label = tab.words("button.close")
    cross = el("button.close", id=f"{name}-close", aria_label=label, on=do(close))
    node = el("dialog.panel", heading, cross, *content, id=name, aria_labelledby=heading.id)
    return Frame(node, focus=heading.id)


def confirmation(tab: Tab, title: str, text: Sequence[Child], yes: str, then: Action) -> Frame:
    confirm = el("button.pill", yes, id="confirm", on=do(_confirm, then))
    decline = el("button.gold", tab.words("ask.no"), id="decline", on=do(close))
    node = el(
        "dialog.panel",
        el("h2", title, id="ask-title"),
        el("p", *text, id="ask-text"),
        el("div.row", decline, confirm),
        id="ask",
        role="alertdialog",
        aria_labelledby="ask-title",
        aria_describedby="ask-text",
    )
    return Frame(node, focus="decline")


def _confirm(tab: Tab, then: Action) -> None:
    tab.places.close()
    then.run(tab)
