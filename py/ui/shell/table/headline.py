"""The moments that people shout about: an Este, a Mesa and a new call."""

from typing import Any

from ronda.view import View
from ui.kit.nodes import Child, Node, el
from ui.kit.words import number
from ui.shell.table.history import is_fresh_deal, last_plays
from ui.shell.table.narration import Narrator


def headline(narrator: Narrator, view: View, **attributes: Any) -> list[Node]:
    """A seat's moment stands until that seat plays again. The newest play comes first."""

    def moment(names: list[str], told: list[Child]) -> Node:
        words = narrator.words
        shouts = (words.rich("moment.shout", word=words.rich(name)) for name in names)
        return el("p", *(el("strong", *shout, " ") for shout in shouts), el("span", *told))

    moments = []
    for seat, play in last_plays(view).items():
        if play.bonuses:
            told = narrator.about(
                seat, "moment.scores", points=number(f"+{sum(play.bonuses.values())}")
            )
            moments.append(moment([f"score.{name}" for name in play.bonuses], told))
    for seat, call in enumerate(view.calls if is_fresh_deal(view) else ()):
        if call:
            moments.append(moment([f"call.{call}"], narrator.about(seat, f"moment.{call}")))
    return [el("div", *moments, id="headline", **attributes)] if moments else []
