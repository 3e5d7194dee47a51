"""What comes of a wrong card, told without the right one."""

from ronda.cards import Cards
from ronda.coach.foresight import Prospects
from ronda.coach.last_deal import Ending
from ronda.coach.reason import Flaw, Reason


def counted_flaw(prospects: Prospects, reason: Reason) -> Flaw:
    """Deals one to five: the side of this reason that is about its `other` card."""
    card = reason.other
    play = prospects.plays[card]
    match reason.kind:
        case "takes":
            return Flaw("less", play, capture=play)
        case "fewer" | "last_play" | "uncalled" | "called" | "paired":
            hit = prospects.threats[card][card.rank].reply
            if reason.kind == "paired":
                return Flaw("twin", play, hit.taken)
            return Flaw("hit", play, hit.taken, figure=prospects.copies(card.rank))
        case "cheaper" | "opens" | "clears":
            assert reason.capture
            return Flaw("open", play, reason.capture.taken, reason.capture)
        case "builds" | "both" if prospects.two_turns(card) < prospects.two_turns(reason.card):
            return Flaw("slow", play, figure=prospects.two_turns(card))
        case "first":
            return Flaw("exposes", play, _still_lying(prospects, reason))
        case "wait":
            return Flaw("early", play)
    return Flaw("worse", play)


def exact_flaw(ending: Ending, loss: float, reason: Reason) -> Flaw:
    """The sixth deal, where `ending` follows the reason's `other` card."""
    play, reply, *_ = ending.plays
    flaw = Flaw("costs", play, reply.taken, figure=int(loss), reply=reply)
    match reason.kind:
        case "punished" | "later" | "choice":
            at_once = reason.capture == reply
            return flaw._replace(kind="open" if at_once else "feeds", capture=reason.capture)
        case "last_capture":
            return flaw._replace(kind="last")
    return flaw


def _still_lying(prospects: Prospects, reason: Reason) -> Cards:
    """What the best card would have taken, and the other has left."""
    gone = prospects.plays[reason.other].taken
    return tuple(card for card in prospects.plays[reason.card].taken if card not in gone)
