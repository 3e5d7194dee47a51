"""The position before a move, as its player saw it. The rest shows only when it is asked for."""

from ronda.cards import Card
from ronda.coach.reason import Reason
from ronda.events import Played
from ronda.view import View, view_of
from ui.features.review.state import Step
from ui.kit.nodes import Node, el
from ui.shell.faces import Faces
from ui.shell.reasons import unseen
from ui.shell.table import parts
from ui.shell.table.narration import Narrator


def position(narrator: Narrator, step: Step) -> Node:
    words, play = narrator.words, step.play
    if not play:
        result = parts.result(narrator, view_of(step.state, 0, (0, 0)))
        return el("div", el("div.felt", result), id="replay-position")
    # The computer's hand stays hidden too, since it would answer the person's next question.
    own = step.verdict or step.is_person(play.seat) or step.stage != "question"
    seen = view_of(step.state, play.seat if own else 0, (0, 0))
    told = step.advice and (step.find or (step.verdict and step.stage != "question"))
    reason = step.advice.reason if step.advice and told else None
    return el(
        "div",
        _side(narrator, step, seen, play, 1),
        el(
            "div.felt",
            _table(narrator, seen, play, reason),
            unseen.legend(words, seen),
            role="group",
            aria_label=words("table.label"),
        ),
        _side(narrator, step, seen, play, 0),
        id="replay-position",
    )


def _table(narrator: Narrator, seen: View, play: Played, reason: Reason | None) -> Node:
    """The move's capture is ringed until a reason has its own cards to show."""
    words, ringed = narrator.words, () if reason else play.taken
    lying = {
        card.rank: parts.lying(narrator, seen, card, card in ringed, small=True)
        for card in seen.table
    }
    if reason and reason.kind in ("opens", "builds"):
        lying |= _supposing(
            narrator.faces, seen, reason.other if reason.kind == "opens" else reason.card
        )
    return parts.slots(lying, holders=unseen.counters(words, seen, reason.ranks if reason else ()))


def _supposing(faces: Faces, seen: View, card: Card) -> dict[int, Node]:
    """The slots that this card would change: faded if it empties them, or with it dropped there."""
    if taken := seen.takes(card):
        return {each.rank: faces.face(each, small=True, data_gone=True) for each in taken}
    return {card.rank: faces.picture(card, small=True, data_supposed=True, aria_hidden="true")}


def _side(narrator: Narrator, step: Step, seen: View, play: Played, seat: int) -> Node:
    words, hand, call = narrator.words, step.state.hands[seat], seen.calls[seat]
    answered = step.verdict and step.stage != "question"
    better = step.verdict.advice.reason.card if step.verdict and answered else None

    def held(card: Card) -> Node:
        key = "review.played" if card == play.card else "review.better" if card == better else ""
        face = narrator.faces.face(
            card, small=seat != play.seat, data_played=card == play.card, data_better=card == better
        )
        return el("div.held", face, el("span", words(key)) if key else None)

    if seat == seen.seat or step.stage == "figures":
        cards = [held(card) for card in hand]
    else:
        shown = [held(play.card)] if play.card in hand else []
        cards = (
            [*shown, narrator.faces.backs(len(hand) - len(shown))] if hand[len(shown) :] else shown
        )
    tally = narrator.counted("points", seen.points[seat])
    return el(
        "div.side",
        el(
            "p",
            el("b", narrator.name(seat)),
            " ",
            el("span.badge", *words.rich(f"call.{call}")) if call else None,
            " ",
            el("span.small", *words.rich("review.tally", count=seen.captured[seat], points=tally)),
        ),
        el("div.open-hand", *cards),
        data_turn=seat == play.seat,
    )
