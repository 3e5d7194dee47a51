"""The coach's facts as sentences. A card or a rank is always a chip, and a bare number a count."""

from ronda.coach.reason import Reason
from ronda.events import Played
from ui.kit.nodes import Child, el
from ui.kit.words import Words
from ui.shell.faces import Faces


def reason(faces: Faces, reason: Reason) -> list[Child]:
    words, shown = faces.words, reason.shown or reason.card
    captures_last = reason.kind == "last_capture" and shown == reason.card
    told = words.rich(
        "reasons.last_capture_now" if captures_last else f"reasons.{reason.kind}",
        card=faces.chip(reason.card),
        other=faces.chip(reason.other),
        shown=faces.chip(shown),
        rank=el("span.chip.rank", el("b", str(shown.rank))),
        count=reason.figure,
        cards=cards(words, reason.figure),
        other_cards=cards(words, reason.other_figure),
        haul=haul(words, reason.capture) if reason.capture else [],
    )
    grows = reason.kind == "wait" and reason.other_figure
    return [*told, " ", *words.rich("reasons.may_grow")] if grows else told


def haul(words: Words, play: Played) -> list[Child]:
    """What a play takes, with the card played: "3 cards and a Mesa"."""
    taken = cards(words, play.captured)
    bonuses = "_".join(play.bonuses)
    return words.rich(f"reasons.with_{bonuses}", cards=taken) if bonuses else taken


def cards(words: Words, count: int) -> list[Child]:
    """Kept on one line, so that its number is never left to look like a rank."""
    told = words.rich("count.cards" if count else "reasons.nothing", count=count)
    return [el("span.unbroken", *told)]


def points(words: Words, value: float, key: str = "reasons.points") -> list[Child]:
    """The form is that of the number as shown: 1 point, 0.6 or 1.5 points."""
    shown = round(value, 1)
    form = "one" if shown == 1 else "small" if shown < 2 else ""
    return words.rich(key, form, points=words.decimal(shown))
