"""Makes a button of each word that a message has in [brackets], wherever a button may stand."""

from collections.abc import Sequence
from itertools import count

from ui.kit.actions import do
from ui.kit.frames import Frame
from ui.kit.nodes import Child, Node, el
from ui.kit.taps import IN_TEXT
from ui.shell.dialogs import go
from ui.shell.places import Term


def with_terms(frame: Frame) -> Frame:
    """Tab stops at each word once, and never inside a node that has `data-no-stops`."""
    numbers, stops = count(1), set()

    def button(word: Node, may_stop: bool) -> Node:
        term = word.attributes["data-word"]
        tabindex = None if may_stop and term not in stops else -1
        if may_stop:
            stops.add(term)
        return el(
            "button.term",
            *word.children,
            id=f"{frame.name}-term-{next(numbers)}",
            type="button",
            tabindex=tabindex,
            aria_haspopup="dialog",
            data_term=term,
            data_guard=IN_TEXT,
            on=do(go, Term(term)),
        )

    def among(children: Sequence[Child], may_stop: bool = True) -> Sequence[Child]:
        found = children
        for at, child in enumerate(children):
            if isinstance(child, str) or not child.children or _is_one_piece(child):
                continue
            if "data-word" in child.attributes:
                found = (*found[:at], button(child, may_stop), *found[at + 1 :])
                continue
            inner = among(child.children, may_stop and "data-no-stops" not in child.attributes)
            if inner is not child.children:
                found = (*found[:at], child._replace(children=tuple(inner)), *found[at + 1 :])
        return found

    return frame._replace(regions={name: among(part) for name, part in frame.regions.items()})


def _is_one_piece(node: Node) -> bool:
    """A control or a picture, inside which a screen reader would find no button."""
    marks = node.attributes
    return node.tag in ("button", "summary") or "aria-hidden" in marks or marks.get("role") == "img"
