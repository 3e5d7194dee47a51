"""The question before anything is thrown away."""

from typing import NamedTuple

from ui.actions import Action, do
from ui.dialogs import Overlay, close
from ui.nodes import el
from ui.tab import Tab
from ui.taps import STEPS_ASIDE


class Ask(NamedTuple):
    """`title`, `text` and `yes` are keys of messages."""

    title: str
    text: str
    yes: str
    then: Action

    def view(self, tab: Tab) -> Overlay:
        words = tab.words
        yes = do(_confirm, self.then)
        node = el(
            "dialog.panel",
            el("h2", words(self.title), id="ask-title"),
            el("p", words(self.text), id="ask-text"),
            el(
                "div.row",
                el("button.gold", words(self.yes), id="confirm", data_guard=STEPS_ASIDE, on=yes),
                el("button.pill", words("ask.no"), id="decline", on=do(close)),
            ),
            id="ask",
            role="alertdialog",
            aria_labelledby="ask-title",
            aria_describedby="ask-text",
        )
        return Overlay("ask", {"dialogs": [node]}, focus="decline")


def _confirm(tab: Tab, then: Action) -> None:
    tab.dialogs.close()
    then.run(tab)
