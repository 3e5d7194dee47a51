"""`ronda replay --review`: each marked move, with its reason and figures."""

from collections.abc import Iterator

from ronda.cards import notation
from ronda.cli.telling import counted, deed, player
from ronda.coach.reason import Kind, Reason
from ronda.coach.review import Verdict, review
from ronda.events import Played
from ronda.record import Round
from ronda.slices import finish

REASONS: dict[Kind, str] = {
    "takes": "{card} takes {haul}; {other} takes {other_cards}",
    "fewer": "unseen cards that can hit it: {figure} for {card}, {other_figure} for {other}",
    "uncalled": "they played {shown} and called nothing, so they cannot hit {card}",
    "held": "they must hold {shown}, which hits {other}",
    "opens": "after {other}, any card of rank {shown.rank} takes {haul}",
    "first": "{cards} could steal {shown}, so take it before playing {other}",
    "wait": "{other} can wait: {cards} could steal {shown}",
    "builds": "after {card}, {shown} can take {haul}",
    "both": "{card} then {other} can take {cards}; the other order takes {other_cards}",
    "last_play": "keep {other} for the deal's last play, which nobody can hit",
    "last_capture": "{card} leads to the last capture, and so to {cards} left on the table",
    "ending": "played out, {card} wins {cards} and {other} wins {other_cards}",
    "estimate": "no plain fact says why: the search prefers {card}",
}


def review_lines(played: Round) -> Iterator[str]:
    found = finish(review(played))
    yield "  Review: the costliest choices" if found.verdicts else "  Review: no costly choice"
    for seat in range(played.players):
        yield f"    {player(seat)} gave away {found.given_away(seat):.1f} points by choices"
    for verdict in found.verdicts:
        heading, *details = _verdict(verdict)
        yield f"    {heading}"
        yield from (f"      {line}" for line in details)


def _verdict(verdict: Verdict) -> Iterator[str]:
    options, reason, exact = verdict.advice
    margin = counted(round(verdict.loss), "point") if exact else f"{verdict.loss} expected points"
    yield (
        f"move {verdict.move}: {player(verdict.seat)} played {verdict.played}; "
        f"{reason.card} was better {f'by {margin}' if verdict.loss else 'on cards'}"
    )
    yield f"Why: {_why(reason)}"
    if sequel := verdict.sequel:
        yield f"Then: {deed(sequel.play) if sequel.play else 'it cost nothing in this deal'}"
    for play, loss in options:
        taken = f" ({notation((play.card, *play.taken))})" if play.taken else ""
        yield f"  {play.card.id:>3} {-loss:z5.1f}  takes {_haul(play)}{taken}"
    if verdict.line:
        ending = f", which {verdict.outcome}s the round" if verdict.outcome else ""
        yield f"The better line{ending}:"
        for move, play in enumerate(verdict.line, verdict.move):
            yield f"  {move}. {deed(play)}"


def _why(reason: Reason) -> str:
    return REASONS[reason.kind].format(
        **reason._asdict(),
        haul=reason.capture and _haul(reason.capture),
        cards=_cards(reason.figure),
        other_cards=_cards(reason.other_figure),
    )


def _haul(play: Played) -> str:
    bonuses = (f", {name.capitalize()} +{points}" for name, points in play.bonuses.items())
    return _cards(play.captured) + "".join(bonuses)


def _cards(count: int) -> str:
    return counted(count, "card") if count else "no card"
