"""The end of a challenge: both results, and the move at which the two games parted."""

from functools import lru_cache

from ronda.match import Match
from ronda.record import Round
from ui.kit.nodes import Node, el
from ui.shell.faces import Faces


def comparison(faces: Faces, own: Round, friends: Round, send_back: list[Node]) -> Node:
    return el("div", *_compared(faces, own, friends), *send_back, id="comparison")


@lru_cache(maxsize=1)
def _compared(faces: Faces, own: Round, friends: Round) -> list[Node]:
    words = faces.words
    ends = [Match.from_round(played).view(0) for played in (own, friends)]
    scores = [end.points for end in ends]
    # The margin; then the result, since a round level on points is won or lost on cards.
    ours, theirs = ((e.points[0] - e.points[1], e.wins[0] - e.wins[1]) for e in ends)
    verdict = "ahead" if ours > theirs else "behind" if ours < theirs else "level"
    sides = (
        el(
            "li",
            el("b", words(name)),
            " ",
            el("span", *words.rich("challenge.score", own=points[0], other=points[1])),
            data_won=won,
        )
        for name, points, won in zip(
            ("challenge.you", "challenge.friend"),
            scores,
            (ours > theirs, theirs > ours),
            strict=True,
        )
    )
    parted = words.rich("challenge.same_game")
    for move, cards in enumerate(zip(own.moves, friends.moves, strict=True), 1):
        if cards[0] != cards[1]:
            mine, other = (faces.chip(card) for card in cards)
            parted = words.rich("challenge.parted", move=move, own=mine, other=other)
            break
    return [el("ul.counts", *sides), el("p", el("b", words(f"challenge.{verdict}")), " ", *parted)]
