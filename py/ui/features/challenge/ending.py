"""A challenge at the table: the score to beat, and then the comparison as the round's result."""

from ronda.link import Shared
from ui.features.challenge import scores
from ui.features.challenge.comparison import Comparison
from ui.features.challenge.games import shared
from ui.features.challenge.memory import Memory
from ui.kit.actions import do
from ui.kit.nodes import el
from ui.shell.dialogs import go
from ui.shell.match.saved import SavedMatch
from ui.shell.scene import Addition
from ui.shell.tab import Tab


def at_table(tab: Tab, memory: Memory, held: SavedMatch, challenge: Shared) -> Addition:
    words = tab.words
    if not held.game.over:
        told = words.rich("challenge.to_beat", score=scores.score(words, challenge))
        return Addition({"edge": [el("p.caption", *told, id="to-beat")]})
    compared = Comparison.of_answer(memory, challenge, shared(held.finished_round(1), held.notes))
    label = words("challenge.result_title")
    return Addition({"round-end": [el("button.pill", label, id="to-board", on=do(go, compared))]})
