"""The lead, move by move, with the marked moves on it. It is also the way through the round.

A slider that cannot be seen lies over the drawing, and takes a drag, the focus and a screen reader.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ronda.rules import CLASSIC
from ui.features.review.lead import DEAL_MOVES
from ui.features.review.step import SLIDER, Step, ask, go_by, slide_to
from ui.features.review.study import SUMMARY
from ui.kit.actions import do, with_value
from ui.kit.nodes import Node, el, read_aloud
from ui.shell.narration.narrator import Narrator
from ui.shell.reasons.options import in_words
from ui.shell.tab import Tab

# Each side has at least this many points of room, so that a small lead looks small.
LEAST_ROOM = 2.5


class Plot(NamedTuple):
    """Where things lie, in hundredths. Time runs the way that the text does."""

    leads: tuple[float, ...]  # by step
    is_mirrored: bool

    def x(self, step: float) -> float:
        along = 100 * step / (len(self.leads) - 1)
        return round(100 - along if self.is_mirrored else along, 1)

    def y(self, lead: float) -> float:
        top, bottom = max(*self.leads, LEAST_ROOM), min(*self.leads, -LEAST_ROOM)
        return round(100 * (top - lead) / (top - bottom), 1)

    def line(self, leads: Sequence[float]) -> str:
        return "M" + " ".join(f"{self.x(step)} {self.y(lead)}" for step, lead in enumerate(leads))


def story(tab: Tab, step: Step) -> Node:
    """The summary's chart, with its sides and its deals named."""
    narrator, study = tab.narrator(step.wish.played.seats), step.study
    decided, fate = study.deciding_deal, _fate(step)
    deals, heard = [], []
    for deal in range(1, CLASSIC.deals + 1):
        name = narrator.words("review.deal", deal=deal)
        here = narrator.words(f"review.{fate}_here") if deal == decided else ""
        label = el("span", name if here or (deal == 1 and decided != 2) else str(deal))
        deals.append(el("div", el("b", here), label, data_fate=fate if here else None))
        standing = _standing(narrator, study.leads[deal * DEAL_MOVES])
        heard.append(f"{name}: {standing}.")
    sides = (el("p", *narrator.about(seat, "review.ahead"), data_side=seat) for seat in (0, 1))
    is_early = bool(decided and decided <= CLASSIC.deals / 2)
    return el(
        "div",
        el("p.for-readers", " ".join([*heard, verdict(tab, step)])),
        el("div.deals", *deals, aria_hidden="true"),
        el("div.ahead", *sides, aria_hidden="true", data_early=is_early),
        _plot(tab, step),
        id="chart",
        tabindex=-1,
    )


def verdict(tab: Tab, step: Step) -> str:
    """The deal that the chart picks out, for the ear."""
    deal = step.study.deciding_deal
    return tab.words(f"review.{_fate(step)}_in", deal=deal) if deal else ""


def strip(tab: Tab, step: Step) -> Node:
    """The small chart above a move, between two arrows."""
    deals = el("div.deals", *[el("div")] * CLASSIC.deals)
    return el(
        "div",
        _arrow(tab, "previous", -1, is_enabled=True),
        el("div", deals, _plot(tab, step), id="chart", tabindex=-1),
        _arrow(tab, "next", 1, is_enabled=step.move < step.last),
        id="replay-steps",
    )


def _fate(step: Step) -> str:
    return step.wish.played.seats.fate(step.study.states[-1].winner) or "decided"


def _plot(tab: Tab, step: Step) -> Node:
    words, is_summary = tab.words, step.move == SUMMARY
    plot = Plot(step.study.leads, words("language.direction") == "rtl")
    slider = el(
        "input",
        id=SLIDER,
        type="range",
        min=min(step.move, 1),
        max=step.last,
        value=step.move,
        aria_label=words("review.slider"),
        aria_valuetext=_where(tab, step),
        # The summary gives way to the move, which would end a drag that has only begun.
        data_lazy=is_summary,
        on=with_value(_slide),
    )
    cursor = el("rect.cursor", x=f"{plot.x(step.move)}%", width=2, height="100%")
    marks = el("svg", None if is_summary else cursor, *_marks(step, plot), aria_hidden="true")
    return el("div.plot", _drawing(plot), slider, marks)


@lru_cache(maxsize=4)
def _drawing(plot: Plot) -> Node:
    line, level = plot.line(plot.leads), plot.y(0)
    area = f"{line}V{level}Z"

    def half(side: int, top: float, height: float) -> Node:
        """An inner picture cuts off what lies outside it."""
        box = f"0 {top} 100 {height}"
        return el("svg", el("path", d=area), y=top, height=height, viewBox=box, data_side=side)

    # On an iPhone a tap does not move a slider, so each step is also a control under it.
    reach = 100 / (len(plot.leads) - 1)
    columns = (
        el(
            "rect",
            x=round(plot.x(step) - reach / 2, 1),
            y=-25,
            width=round(reach + 0.1, 1),
            height=150,
            id=f"chart-{step}",
            on=do(slide_to, step),
        )
        for step in range(1, len(plot.leads))
    )
    return el(
        "svg",
        half(0, 0, level),
        half(1, level, round(100 - level, 1)),
        el("path.even", d=f"M0 {level}H100"),
        el("path.lead", d=line),
        el("g.columns", *columns),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
        aria_hidden="true",
    )


def _marks(step: Step, plot: Plot) -> list[Node]:
    """The costliest lies on top. On the summary each has the number of its tile."""
    is_summary, solved = step.move == SUMMARY, step.study.solved_moves()
    marks = []
    for rank, mistake in enumerate(step.study.mistakes, 1):
        move = mistake.move
        x, y = f"{plot.x(move)}%", f"{plot.y(plot.leads[move])}%"
        mark = el(
            "g.dot",
            el("circle", cx=x, cy=y, r=10 if is_summary else 5),
            el("text", str(rank), x=x, y=y) if is_summary else None,
            id=f"dot-{move}",
            data_verdict=None if is_summary else move,
            data_side=mistake.seat,
            data_solved=move in solved,
            on=do(_ask_at_dot, move),
        )
        marks.append(mark)
    return marks[::-1]


def _where(tab: Tab, step: Step) -> str:
    words, study = tab.words, step.study
    if step.move == SUMMARY:
        return words("review.summary")
    parts = [words("review.result")]
    if step.move < step.last:
        deal = study.states[step.move - 1].deal
        parts = [words("review.move", move=step.move), words("review.deal", deal=deal)]
    parts.append(_standing(tab.narrator(step.wish.played.seats), study.leads[step.move]))
    return words.listed(parts)


def _standing(narrator: Narrator, lead: float) -> str:
    if not lead:
        return narrator.words("review.level")
    points = in_words(narrator.words, abs(lead))
    return read_aloud(narrator.about(int(lead < 0), "review.ahead_by", points=points))


def _arrow(tab: Tab, name: str, moves: int, is_enabled: bool) -> Node:
    return el(
        f"button.pill.step.{name}",
        id=f"replay-{name}",
        aria_label=tab.words(f"review.{name}"),
        aria_disabled=None if is_enabled else "true",
        on=do(go_by, moves),
    )


def _ask_at_dot(tab: Tab, move: int) -> None:
    slide_to(tab, move)
    ask(tab, move)


def _slide(tab: Tab, value: str) -> None:
    slide_to(tab, int(value))
