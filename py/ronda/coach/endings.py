"""The sixth deal, where no card is unknown: two best lines, compared as the engine plays them."""

from collections.abc import Iterator
from functools import reduce

from ronda import engine
from ronda.bots.forecast import Ending
from ronda.coach.comparison import Comparison
from ronda.coach.reason import Kind, Reason
from ronda.events import Played, Swept
from ronda.state import State
from ronda.view import View


def in_the_ending(two: Comparison) -> Iterator[Reason]:
    """What the better line gains, the largest gain first. Nothing before the sixth deal."""
    if not two.best.ending or not two.rival.ending:
        return
    view, seat = two.view, two.view.seat
    end, other_end = _played_out(view, two.best.ending), _played_out(view, two.rival.ending)
    cards, other_cards = (state.captured[seat] - view.captured[seat] for state in (end, other_end))
    found: list[tuple[int, Reason]] = []

    if cards > other_cards:
        swept = any(isinstance(event, Swept) for event in end.history)
        if swept and end.last_capturer == seat != other_end.last_capturer:
            found.append((cards - other_cards, two.reason("last_capture")))
        found.append((cards - other_cards, two.reason("cards", cards, other_cards)))

    bonuses: list[tuple[Kind, str, int, State, State]] = [
        ("later_este", "este", seat, end, other_end),
        ("later_mesa", "mesa", seat, end, other_end),
        ("spares_este", "este", 1 - seat, other_end, end),
        ("spares_mesa", "mesa", 1 - seat, other_end, end),
    ]
    for kind, bonus, scorer, richer, poorer in bonuses:
        plays = _scoring(richer, scorer, bonus)
        if (more := len(plays) - len(_scoring(poorer, scorer, bonus))) > 0:
            found.append((more, two.reason(kind, shown=plays[-1].card)))
    yield from (reason for _, reason in sorted(found, key=lambda each: -each[0]))


def _scoring(state: State, seat: int, bonus: str) -> list[Played]:
    plays = (event for event in state.history if isinstance(event, Played))
    return [play for play in plays if play.seat == seat and bonus in play.bonuses]


def _played_out(view: View, ending: Ending) -> State:
    """Its history starts at this move. Calls are left out, as no choice changes them."""
    capturers = [event.seat for event in view.history if isinstance(event, Played) and event.taken]
    state = State(
        rules=view.rules,
        leader=view.leader,
        turn=view.seat,
        stock=(),
        table=view.table,
        hands=(view.unseen, view.hand) if view.seat else (view.hand, view.unseen),
        captured=view.captured,
        scores=view.scores,
        deal=view.deal,
        dropped=view.dropped,
        last_capturer=capturers[-1],
    )
    return reduce(engine.play, ending.line, state)
