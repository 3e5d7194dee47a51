"""The status of a game in play: what the picture shows, and then whose turn it is."""

from ronda.events import Played, RoundEnded
from ui.kit.actions import do
from ui.kit.nodes import Child, Node, el
from ui.shell.narration.narrator import Narrator
from ui.shell.narration.past import latest
from ui.shell.seats import Game
from ui.shell.tab import Tab
from ui.shell.table import turns


def lines(tab: Tab, narrator: Narrator, game: Game) -> list[Node]:
    if game.beat and game.is_held:
        return [el("p", *narrator.news(game.beat), id="news")]
    last = game.view.history[-1]
    if isinstance(last, RoundEnded):
        verdict, why = el("p.turn", *narrator.ending(last)), narrator.tie_break(game.view)
        return [verdict, el("p", *why, id="news")] if why else [verdict]
    news, turn = _latest_play(narrator, game), _turn(tab, narrator, game)
    return [el("p", *news, id="news"), turn] if news else [turn]


def how_to_play(tab: Tab, game: Game) -> str:
    """What to do with the card that has been chosen or lifted, if there is one."""
    if not game.can_play:
        return ""
    if tab.pointing and tab.pointing.is_lifted:
        return tab.words("choice.let_go")
    if game.chosen:
        return tab.words("choice.capture" if game.would_take else "choice.drop")
    return ""


def _turn(tab: Tab, narrator: Narrator, game: Game) -> Node:
    prompt = narrator.prompt(game)
    if not game.covered:
        how = how_to_play(tab, game)
        return el("p.turn", how) if how else el("p.turn", *prompt)
    return el(
        "button.gold",
        el("b", *prompt),
        " ",
        el("span", narrator.words("hand.reveal")),
        id="reveal",
        data_pointed=tab.places.focus == "reveal",
        on=do(turns.reveal),
    )


def _latest_play(narrator: Narrator, game: Game) -> list[Child]:
    """Its points stay here once their shout has gone, for whoever looked away."""
    play = latest(game.view.history, Played)
    if not play:
        return []
    told = narrator.play(play)
    if not (game.beat and game.beat.kind == "play"):
        for bonus in narrator.bonuses(play):
            told += [" ", el("em", *bonus)]
    return told
