"""The coach's facts as sentences. A card or a rank is always a chip, and a bare number a count."""

from ronda.cards import Card
from ronda.coach.advice import Advice
from ronda.coach.reason import Flaw, Reason
from ronda.events import Played
from ui.kit.nodes import Child, el
from ui.kit.words import Words
from ui.shell.faces import Faces

# In letters: what two lines hold on a small phone, and the room that a chip takes there.
TWO_LINES, CHIP = 82, 4


def right(faces: Faces, advice: Advice, card: Card, told: Reason | None = None) -> list[Child]:
    """Why this right card is right, which need not be the one that the advice calls best."""
    told = told or advice.reason
    if card.rank != told.card.rank:
        as_good = faces.words.rich("reasons.as_good", card=faces.chip(card))
        return _with_flaw(faces, as_good, told.flaw)
    twins: dict[Card | None, Card] = {told.card: card, card: told.card}
    return reason(faces, told._replace(card=card, shown=twins.get(told.shown, told.shown)))


def reason(faces: Faces, reason: Reason) -> list[Child]:
    """What is good in the best card, and then what is wrong with the one that may still tempt."""
    words, shown, lesser = faces.words, reason.shown or reason.card, reason.lesser
    count = lesser.captured if lesser else reason.figure
    given = [part for card in reason.given for part in (words("reasons.then"), faces.chip(card))]
    merit = words.rich(
        f"reasons.{_key(reason)}",
        count=count,
        cards=cards(words, count),
        card=faces.chip(reason.card),
        other=faces.chip(reason.other),
        shown=faces.chip(shown),
        theirs=[*map(faces.chip, reason.theirs)],
        given=given[1:],
        rank=el("span.chip.rank", el("b", str(shown.rank))),
        haul=haul(words, reason.capture) if reason.capture else [],
        lesser=haul(words, lesser) if lesser else [],
    )
    if reason.kind == "estimate" and not reason.third:
        return merit
    return _with_flaw(faces, merit, (reason.third or reason).flaw)


def flaw(faces: Faces, flaw: Flaw) -> list[Child]:
    """One short sentence, which shows no other card."""
    words, capture = faces.words, flaw.capture
    return words.rich(
        f"reasons.flaw_{flaw.kind}",
        count=capture.captured if capture else flaw.figure,
        card=faces.chip(flaw.play.card),
        cards=cards(words, flaw.figure),
        points=words.rich("count.points", count=flaw.figure),
        haul=haul(words, capture) if capture else [],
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


def length(child: Child) -> int:
    if isinstance(child, str):
        return len(child)
    return CHIP if "chip" in child.attributes.get("class", "") else sum(map(length, child.children))


def _with_flaw(faces: Faces, merit: list[Child], wrong: Flaw | None) -> list[Child]:
    """The flaw is left out where it would need a third line."""
    both = [*merit, " ", *flaw(faces, wrong)] if wrong else merit
    return both if sum(map(length, both)) <= TWO_LINES else merit


def _key(reason: Reason) -> str:
    match reason.kind:
        case "trap" | "gains" if reason.given:
            return "gains_if"
        case "gains" if reason.shown == reason.card:
            return "takes"
        case "last_capture" if reason.given:
            return "last_capture_if"
        case "later":
            return "punished"
        case "first" if not reason.other_figure:
            return "first_alone"
    return reason.kind
