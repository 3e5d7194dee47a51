"""The coach's facts as sentences. A card or a rank is always a chip, and a bare number a count."""

from ronda.coach.reason import Kind, Reason
from ronda.events import Played
from ui.kit.nodes import Child, el
from ui.kit.words import Words
from ui.shell.faces import Faces

# What is said in a few words against a third card, as `reasons.third_FLAW`.
FLAWS: dict[Kind, str] = {
    "estimate": "worse",
    "takes": "less",
    "fewer": "risky",
    "last_play": "risky",
    "uncalled": "risky",
    "called": "risky",
    "paired": "risky",
    "cheaper": "dearer",
    "opens": "opens",
    "clears": "opens",
    "builds": "order",
    "both": "order",
    "first": "waits",
    "wait": "waits",
    "punished": "feeds",
    "forced": "feeds",
    "later": "feeds",
    "choice": "feeds",
    "trap": "order",
    "gains": "order",
    "last_capture": "last",
}


def reason(faces: Faces, reason: Reason) -> list[Child]:
    """One sentence, and a short second one if the hand's third card needs it."""
    told = _filled(faces, _key(reason), reason)
    if third := reason.third:
        return [*told, " ", *_filled(faces, f"third_{FLAWS[third.kind]}", third)]
    return told


def _key(reason: Reason) -> str:
    if reason.kind in ("last_capture", "gains") and reason.shown == reason.card:
        return f"{reason.kind}_now"
    if reason.kind in ("punished", "forced", "later") and reason.figure > 1:
        return "punished_twice"
    if reason.kind == "first" and not reason.other_figure:
        return "first_alone"
    return reason.kind


def _filled(faces: Faces, key: str, reason: Reason) -> list[Child]:
    """A message's form is chosen by the cards that the lesser play takes, or else the figure."""
    words, shown, lesser = faces.words, reason.shown or reason.card, reason.lesser
    return words.rich(
        f"reasons.{key}",
        count=lesser.captured if lesser else reason.figure,
        card=faces.chip(reason.card),
        other=faces.chip(reason.other),
        shown=faces.chip(shown),
        theirs=[part for card in reason.theirs for part in (" ", faces.chip(card))][1:],
        rank=el("span.chip.rank", el("b", str(shown.rank))),
        cards=cards(words, reason.figure),
        other_cards=cards(words, reason.other_figure),
        haul=haul(words, reason.capture) if reason.capture else [],
        hit=cards(words, reason.capture.captured) if reason.capture else [],
        lesser_hit=cards(words, lesser.captured) if lesser else [],
        lesser=haul(words, lesser) if lesser else [],
    )


def haul(words: Words, play: Played) -> list[Child]:
    """What a play takes, with the card played: "3 cards and a Mesa"."""
    taken = cards(words, play.captured)
    bonuses = "_".join(play.bonuses)
    return words.rich(f"reasons.with_{bonuses}", cards=taken) if bonuses else taken


def cards(words: Words, count: int) -> list[Child]:
    """Kept on one line, so that its number is never left to look like a rank."""
    told = words.rich("count.cards" if count else "reasons.nothing", count=count)
    return [el("span.unbroken", *told)]
