"""Makes a button of each word that a message has in [brackets], wherever a button may stand."""

from dataclasses import dataclass
from itertools import count

from ui.kit.actions import do
from ui.kit.frames import Frame
from ui.kit.nodes import Child, Node, el, is_one_piece
from ui.shell.dialogs import go
from ui.shell.tab import Tab, Tip


@dataclass(frozen=True)
class Term(Tip):
    """The meaning of one of the game's words."""

    name: str

    def view(self, tab: Tab) -> Frame:
        from ui.shell.terms import meanings  # noqa: PLC0415 - not needed at start-up

        return meanings.view(tab, self.name)


def explained(node: Node, prefix: str, has_stops: bool = True) -> Node:
    """The node with its words as buttons. Tab stops at each word once, or never."""
    numbers = count(1)
    stops: set[str] = set()

    def with_buttons(child: Child) -> Child:
        if isinstance(child, str) or is_one_piece(child):
            return child
        term = child.attributes.get("data-word")
        if not term:
            return child._replace(children=tuple(map(with_buttons, child.children)))
        is_stop = has_stops and term not in stops
        stops.add(term)
        return el(
            "button.term",
            *child.children,
            id=f"{prefix}-term-{next(numbers)}",
            tabindex=None if is_stop else -1,
            aria_haspopup="dialog",
            data_term=term,
            on=do(go, Term(term)),
        )

    return node._replace(children=tuple(map(with_buttons, node.children)))
