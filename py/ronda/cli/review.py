"""`ronda replay --review`: the marked moves, costliest first, with reasons and figures."""

from collections.abc import Iterator

from ronda.cards import notation
from ronda.cli.telling import counted, deed, player
from ronda.coach.advice import in_halves
from ronda.coach.reason import Kind, Reason
from ronda.coach.review import Verdict, review
from ronda.events import Played
from ronda.record import Round
from ronda.slices import finish

REASONS: dict[Kind, str] = {
    "estimate": "played out against whatever they may hold, {card} does better",
    "takes": "{card} takes {haul}; {other} takes {lesser}",
    "fewer": "unseen cards that can hit it: {figure} for {card}, {other_figure} for {other}",
    "cheaper": "a hit on {card} takes {lesser}; a hit on {other} takes {haul}",
    "last_play": "after {card}, they must drop any {shown.rank} they hold; {other} takes {haul}",
    "uncalled": "they played {shown}, and their call allows no other to hit {card}",
    "called": "too few cards like {card} are unseen to make their call, so they cannot hit it",
    "paired": "they made a call and played {shown}, whose twin would hit {other}",
    "opens": "{card} leaves them {cards} at most; {other} lets any {shown.rank} take {haul}",
    "clears": "{card} leaves no Mesa; {other} lets any {shown.rank} take {haul}",
    "builds": "after {card}, {shown} takes {cards} if they take none",
    "both": "if they take none, {card} then {shown} take {cards}; {other} sets up {other_cards}",
    "first": "{cards} could steal {shown} from {card}; {other_cards} could rob {other}",
    "wait": "{card} first: nobody can rob {other}, and a dropped {shown.rank} would add to its run",
    "punished": "after {card}, their {theirs} takes {lesser} at most; after {other}, {haul}",
    "later": "after {card}, their {theirs} takes {lesser} at most; after {other}, perhaps {haul}",
    "choice": "after {card}, if their {theirs} takes {haul}, they do not capture last",
    "trap": "after {card}{given}, they drop {theirs}, and {shown} takes {haul}",
    "gains": "with {card} first{given}, {shown} takes {haul}",
    "last_capture": "{card} leads to the last capture{given}; after {other}, {theirs} may make it",
}


def review_lines(played: Round) -> Iterator[str]:
    verdicts = finish(review(played)).verdicts
    yield "  Review: the costliest choices" if verdicts else "  Review: no costly choice"
    for verdict in sorted(verdicts, key=lambda verdict: -verdict.loss):
        yield f"    {_heading(verdict)}"
        yield from (f"      {line}" for line in _details(verdict))


def _heading(verdict: Verdict) -> str:
    points = "1 point" if verdict.loss == 1 else f"{verdict.loss:g} points"
    margin = f"by {points}" if verdict.loss else "on cards"
    outcome = f", and would {verdict.outcome} the round" if verdict.outcome else ""
    return (
        f"move {verdict.move}: {player(verdict.seat)} played {verdict.played}; "
        f"{verdict.advice.best} was better {margin}{outcome}"
    )


def _details(verdict: Verdict) -> Iterator[str]:
    yield f"Why: {_why(verdict.reason)}"
    if third := verdict.reason.third:
        yield f"Nor {third.other}: {_why(third)}"
    if verdict.punished_by:
        yield f"Then: {deed(verdict.punished_by)}"
    for play, loss, _ in verdict.advice.options:
        taken = f" ({notation((play.card, *play.taken))})" if play.taken else ""
        yield f"  {play.card.id:>3} {-in_halves(loss):z5.1f}  takes {_haul(play)}{taken}"


def _why(reason: Reason) -> str:
    blanks = reason._asdict() | {
        "theirs": notation(reason.theirs),
        "given": f", if they play {notation(reason.given)}" if reason.given else "",
        "haul": reason.capture and _haul(reason.capture),
        "lesser": reason.lesser and _haul(reason.lesser),
        "cards": _cards(reason.figure),
        "other_cards": _cards(reason.other_figure),
    }
    return REASONS[reason.kind].format(**blanks)


def _haul(play: Played) -> str:
    bonuses = (f", {name.capitalize()} +{points}" for name, points in play.bonuses.items())
    return _cards(play.captured) + "".join(bonuses)


def _cards(count: int) -> str:
    return counted(count, "card") if count else "no card"
