"""The coach's facts as sentences, with each card drawn as a chip."""

from ronda.cards import Card
from ronda.coach.reason import Blanks, Kind, Reason
from ronda.coach.review import Verdict
from ronda.coach.sequel import SequelKind
from ui.faces import chip
from ui.nodes import Child
from ui.words import Value, Words

_REASONS: dict[Kind, str] = {
    "only": "reasons.only",
    "same": "reasons.same",
    "equal": "reasons.equal",
    "este_mesa": "reasons.este_mesa",
    "mesa": "reasons.mesa",
    "este": "reasons.este",
    "more": "reasons.more",
    "takes": "reasons.takes",
    "known": "reasons.known",
    "gone": "reasons.gone",
    "held": "reasons.held",
    "uncalled": "reasons.uncalled",
    "called": "reasons.called",
    "fewer": "reasons.fewer",
    "este_risk": "reasons.este_risk",
    "no_este": "reasons.no_este",
    "stake": "reasons.stake",
    "read": "reasons.read",
    "no_mesa": "reasons.no_mesa",
    "mesa_risk": "reasons.mesa_risk",
    "run": "reasons.run",
    "run_risk": "reasons.run_risk",
    "capture_risk": "reasons.capture_risk",
    "sets_mesa": "reasons.sets_mesa",
    "builds": "reasons.builds",
    "both": "reasons.both",
    "safe_wait": "reasons.safe_wait",
    "first": "reasons.first",
    "pair": "reasons.pair",
    "prepares": "reasons.prepares",
    "wait": "reasons.wait",
    "last_play": "reasons.last_play",
    "ambush": "reasons.ambush",
    "safe_drop": "reasons.safe_drop",
    "last_capture": "reasons.last_capture",
    "later_este": "reasons.later_este",
    "later_mesa": "reasons.later_mesa",
    "spares_este": "reasons.spares_este",
    "spares_mesa": "reasons.spares_mesa",
    "cards": "reasons.cards",
    "tie_break": "reasons.tie_break",
    "reply": "reasons.reply",
    "later": "reasons.later",
    "table": "reasons.table",
}
_SEQUELS: dict[SequelKind, str] = {
    "reply_este_mesa": "reasons.then_reply_este_mesa",
    "reply_este": "reasons.then_reply_este",
    "reply_mesa": "reasons.then_reply_mesa",
    "reply": "reasons.then_reply",
    "stolen": "reasons.then_stolen",
    "too_late": "reasons.then_too_late",
    "kept_este": "reasons.then_kept_este",
    "swept": "reasons.then_swept",
    "missed_este": "reasons.then_missed_este",
    "missed_mesa": "reasons.then_missed_mesa",
    "ended_worse": "reasons.then_ended_worse",
    "fewer_cards": "reasons.then_fewer_cards",
    "recovered": "reasons.then_recovered",
    "made_good": "reasons.then_made_good",
    "unpunished": "reasons.then_unpunished",
    "unfinished": "reasons.then_unfinished",
}


def reason(words: Words, reason: Reason) -> list[Child]:
    return _sentence(words, _REASONS[reason.kind], reason.figure, reason.blanks)


def sequel(words: Words, verdict: Verdict) -> list[Child]:
    found = verdict.sequel
    return _sentence(words, _SEQUELS[found.kind], found.figure, found.blanks)


def _sentence(words: Words, key: str, figure: int, blanks: Blanks) -> list[Child]:
    values: dict[str, Value] = {
        name: chip(words, value) if isinstance(value, Card) else value
        for name, value in blanks.items()
        if value is not None
    }
    cards = words.rich("reasons.count_cards", count=figure)
    points = words.rich("reasons.count_points", count=figure)
    return words.rich(key, cards=cards, points=points, **values)
