"""A challenge at the table: the score to beat, and then the comparison as the round's result."""

from ronda.link import Shared
from ui.features.challenge import scores
from ui.features.challenge.comparison import Comparison
from ui.features.challenge.games import shared
from ui.features.challenge.memory import Memory
from ui.kit.nodes import el
from ui.shell.match.saved import SavedMatch
from ui.shell.scene import Scene
from ui.shell.tab import Tab
from ui.shell.table.result import holding


def at_table(tab: Tab, memory: Memory, scene: Scene, held: SavedMatch, challenge: Shared) -> Scene:
    words = tab.words
    if not held.game.over:
        told = words.rich("challenge.to_beat", score=scores.score(words, challenge))
        return scene.adding("edge", el("p.caption", *told, id="to-beat"))
    compared = Comparison.of_answer(memory, challenge, shared(held.finished_round(1), held.notes))
    # A dialog may show a comparison of its own, and the page has room for one.
    comparison = [] if tab.dialog else [compared.node(tab, None, compared.send_button(tab))]
    quiet = [
        button._replace(attributes=button.attributes | {"class": "link"})
        for button in (*scene.parts["round-end"], compared.rematch_button(tab))
    ]
    return (
        scene.showing("felt", holding(*comparison))
        .showing("status", el("p.turn", *compared.verdict(words)))
        .showing("round-end", *([] if tab.dialog else quiet))
        ._replace(look="comparison no-seats")
    )
