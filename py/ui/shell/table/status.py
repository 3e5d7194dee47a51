"""The status of a game in play: at most one piece of news, and then whose turn it is."""

from ronda.events import Played, RoundEnded
from ronda.view import View
from ui.kit.actions import do
from ui.kit.nodes import Child, Node, el
from ui.kit.words import number
from ui.shell.narration.history import is_fresh_deal, last_plays, showdown
from ui.shell.narration.narrator import Narrator
from ui.shell.seats import Game
from ui.shell.tab import Tab
from ui.shell.table import turns


def lines(tab: Tab, narrator: Narrator, game: Game) -> list[Node]:
    news = _classic_news(narrator, game.view) if game.classic else _quick_news(narrator, game.view)
    turn = _turn(tab, narrator, game)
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
    last = game.view.history[-1]
    if isinstance(last, RoundEnded):
        return el("p.turn", *narrator.ending(last))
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


def _newest_play(view: View) -> Played | None:
    return next(iter(last_plays(view).values()), None)


def _quick_news(narrator: Narrator, view: View) -> list[Child]:
    play = _newest_play(view)
    # At the end, the result has taken the place of the card that was dropped.
    return narrator.play(play) if play and (play.taken or view.turn is not None) else []


def _classic_news(narrator: Narrator, view: View) -> list[Child]:
    """The seats show each call and bonus too, so only the newest is said here."""
    is_fresh = is_fresh_deal(view)
    calls = showdown(view.history) if is_fresh or view.turn is None else None
    play = _newest_play(view)
    if calls and calls.beaten:
        return narrator.calls(calls)
    if play and play.bonuses:
        points = number(f"+{sum(play.bonuses.values())}")
        shouts = [_shout(narrator, f"score.{name}") for name in play.bonuses]
        return [*shouts, *narrator.about(play.seat, "moment.scores", points=points)]
    if calls:
        return narrator.calls(calls)
    for seat, call in reversed(list(enumerate(view.calls if is_fresh else ()))):
        if call:
            return [_shout(narrator, f"call.{call}"), *narrator.about(seat, f"moment.{call}")]
    return []


def _shout(narrator: Narrator, key: str) -> Node:
    words = narrator.words
    return el("strong", *words.rich("moment.shout", word=words.rich(key)), " ")
