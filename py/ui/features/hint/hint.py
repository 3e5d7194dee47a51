"""The hint. It belongs to one position, so any play puts it away."""

from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from ronda.controller import Controller
from ronda.slices import Work
from ronda.view import View
from ui.kit.actions import do
from ui.kit.jobs import job
from ui.kit.nodes import el, read_aloud
from ui.shell.tab import Tab
from ui.shell.table.extras import Extras

if TYPE_CHECKING:
    from ronda.coach.advice import Advice


@dataclass(frozen=True)
class Asked:
    view: View
    advice: "Advice | None" = None  # once it is found


class Hint:
    state: Asked | None = None


def at_table(tab: Tab, game: Controller) -> Extras:
    if not game.classic or game.over or game.person is None:
        return Extras()
    disabled = None if game.can_play else "true"
    label = tab.words("button.hint")
    pill = el("button.pill.corner", label, id="hint", aria_disabled=disabled, on=do(_ask))
    state = tab.own(Hint).state
    if state is None or state.view is not game.view:
        return Extras(corner=[pill])
    if state.advice is None:
        finding = job(("hint", id(state.view)), partial(_find, state.view), _show)
        return Extras(corner=[pill], job=finding)
    from ui.shell.reasons import options, sentences, unseen  # noqa: PLC0415 - not for start-up

    words, advice = tab.words, state.advice
    counters = unseen.counters(words, game.view, () if game.chosen else advice.reason.ranks)
    shown = Extras(corner=[pill], starred=[advice.reason.card], slots=counters)
    if game.chosen:
        return shown
    reason = el("p.reason", *sentences.reason(tab.faces, advice.reason), " ")
    told = [reason, options.options(tab.faces, advice, id="options")]
    return shown._replace(status=[unseen.legend(words, game.view), *told], aside=read_aloud(told))


def _ask(tab: Tab) -> None:
    game, hint = tab.game, tab.own(Hint)
    if game and game.can_play:
        game.put_back()
        if hint.state is None or hint.state.view is not game.view:
            hint.state = Asked(game.view)


def _find(view: View) -> Work[Asked]:
    # A piece at a time, since loading them all at once would hold the page up.
    for module in ("ronda.bots.expert", "ronda.coach.advice", "ui.shell.reasons.options"):
        import_module(module)
        yield
    from ronda.coach.advice import advise  # noqa: PLC0415

    return Asked(view, (yield from advise(view)))


def _show(tab: Tab, found: Asked) -> None:
    tab.own(Hint).state = found
    tab.session.note_hint()
