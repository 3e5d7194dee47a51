"""`ronda replay --review`: the page's review, in the page's own English."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from ronda.cards import notation
from ronda.cli.telling import counted, deed, player
from ronda.coach.advice import Option
from ronda.coach.reason import Blanks
from ronda.coach.review import Verdict, review
from ronda.record import Round
from ronda.slices import finish

# The wheel has no `ui` package, so pyproject.toml copies this one file of it here.
INSTALLED_SENTENCES = Path(__file__).with_name("reasons.json")
SOURCE_SENTENCES = Path(__file__).parents[2] / "ui/shell/reasons/locales/en.json"


def review_lines(played: Round) -> Iterator[str]:
    verdicts, given_away = finish(review(played))
    yield "  Review: the costliest choices" if verdicts else "  Review: no costly choice"
    for seat, points in enumerate(given_away):
        yield f"    {player(seat)} gave away {points:.1f} points by choices"
    for verdict in verdicts:
        heading, *details = _verdict(verdict)
        yield f"    {heading}"
        yield from (f"      {line}" for line in details)


def _verdict(verdict: Verdict) -> Iterator[str]:
    options, reason, exact = verdict.advice
    better, sequel = options[0].card, verdict.sequel
    margin = (
        counted(round(verdict.loss), "point") if exact else f"{verdict.loss:.1f} expected points"
    )
    yield (
        f"move {verdict.move}: {player(verdict.seat)} played {verdict.played}; "
        f"{better} was better {f'by {margin}' if verdict.loss else 'on cards'}"
    )
    yield _sentence(reason.kind, reason.figure, reason.blanks)
    yield _sentence(f"then_{sequel.kind}", sequel.figure, sequel.blanks)
    yield from map(_option, options)
    if verdict.line:
        ending = {"win": ", which wins the round", "draw": ", which draws the round", None: ""}
        yield f"The better line{ending[verdict.outcome]}:"
        for move, play in enumerate(verdict.line, verdict.move):
            yield f"  {move}. {deed(play)}"


def _option(option: Option) -> str:
    taking = f"takes {notation(option.taken) or 'nothing'}"
    bonuses = ", Este" * option.este + ", Mesa" * option.mesa
    return f"  {option.card.id:>3} {option.worth:z5.1f}  {taking}{bonuses}"


def _sentence(kind: str, figure: int, blanks: Blanks) -> str:
    amounts = {"cards": counted(figure, "card"), "points": counted(figure, "point")}
    return _sentences()[f"reasons.{kind}"].format(**blanks, **amounts)


@cache
def _sentences() -> dict[str, str]:
    path = INSTALLED_SENTENCES if INSTALLED_SENTENCES.exists() else SOURCE_SENTENCES
    found: dict[str, str] = json.loads(path.read_bytes())
    return found
