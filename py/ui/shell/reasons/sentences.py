"""The coach's facts as sentences, with each card drawn as a chip."""

from ronda.cards import Card
from ronda.coach.reason import Blanks, Reason
from ronda.coach.review import Verdict
from ui.kit.nodes import Child
from ui.kit.words import Value
from ui.shell.faces import Faces


def reason(faces: Faces, reason: Reason) -> list[Child]:
    return _sentence(faces, f"reasons.{reason.kind}", reason.figure, reason.blanks)


def sequel(faces: Faces, verdict: Verdict) -> list[Child]:
    found = verdict.sequel
    return _sentence(faces, f"reasons.then_{found.kind}", found.figure, found.blanks)


def _sentence(faces: Faces, key: str, figure: int, blanks: Blanks) -> list[Child]:
    values: dict[str, Value] = {
        name: faces.chip(value) if isinstance(value, Card) else value
        for name, value in blanks.items()
        if value is not None
    }
    words = faces.words
    cards = words.rich("reasons.count_cards", count=figure)
    points = words.rich("reasons.count_points", count=figure)
    return words.rich(key, cards=cards, points=points, **values)
