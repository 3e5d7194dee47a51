"""Every result that is known on one deck at one level, in one ranking."""

from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ronda.coach import rivals
from ronda.coach.rivals import Outcome
from ronda.link import Shared
from ronda.players import SEEN
from ronda.record import Round

# A board is drawn again at every press, and an outcome replays its round.
outcome_of = lru_cache(maxsize=None)(rivals.outcome)


class Row(NamedTuple):
    game: Shared  # only the reader's own says which challenge it answers
    is_own: bool
    place: int  # from 1. Equal results share one

    @property
    def outcome(self) -> Outcome:
        return outcome_of(self.game.round)


class Board(NamedTuple):
    dealt: Round
    level: str | None  # None for a round between two people, which is not ranked
    rows: tuple[Row, ...] = ()  # the best first, and in the same order for every reader
    link: Shared | None = None  # the latest that was opened
    own: Row | None = None  # the reader's first try
    friend: Row | None = None  # whoever sent the latest link that was not the reader's

    @property
    def challenge(self) -> Shared | None:
        """The game whose computer everybody on this board meets."""
        game = self.link or (self.own and self.own.game)
        return (game.answers or game) if game else None

    def first_try_of(self, name: str) -> Row | None:
        """A later try bears a mark. Of two friends with one name, the better counts."""
        rows = (row for row in self.rows if row.game.name == name and not row.is_own)
        return min(rows, key=_is_later_try, default=None)


def board_of(
    opened: Sequence[Shared],
    played: Sequence[Shared],
    sent: Sequence[Shared],
    posted: Sequence[Shared],
    name: str,
) -> Board:
    """From one deck's links, each kind oldest first. `name` is what the reader signs with now."""
    first, link = next(iter([*opened, *played])), opened[-1] if opened else None
    dealt = first.round.up_to(0)
    if not first.level:
        return Board(dealt, None, link=link)

    # The latest last, and in a reply the answer after its challenge.
    received = [game.answers for game in played]
    received += [game for each in opened for game in (each.answers, each)]
    out = {_result(game) for game in (*posted, *received) if game}
    own: dict[Shared, Shared] = {}  # by each result that stands for it
    for game in played:
        for signature, shown in _signatures(game, sent, out, name).items():
            own.setdefault(_result(game._replace(name=signature)), game._replace(name=shown))
    others = [_result(game) for game in received if game and _result(game) not in own]

    rows = _ranked(list(own.values()), others)
    tries = (rows[game] for game in own.values())
    return Board(
        dealt,
        first.level,
        tuple(rows.values()),
        link,
        own=min(tries, key=_is_later_try, default=None),
        friend=rows[others[-1]] if others else None,
    )


def standing(boards: Iterable[Board], name: str) -> tuple[int, int]:
    """On how many boards the reader did better than this friend, and on how many worse."""
    pairs = [
        (board.own.place, other.place)
        for board in boards
        if board.own and (other := board.first_try_of(name))
    ]
    return sum(own < other for own, other in pairs), sum(own > other for own, other in pairs)


def _result(game: Shared) -> Shared:
    """A result is its name, its moves and its marks."""
    return game._replace(answers=None)


def _signatures(
    game: Shared, sent: Sequence[Shared], out: Container[Shared], name: str
) -> dict[str, str]:
    """Each name under which the reader's game may come back, the latest first, and its row's name.

    Friends see a row for each name, and so does the reader. But an unsigned link shows to anybody
    who opens the dialog, so it has its own row only if it is known to be `out` among them.
    """
    names = [each.name for each in sent if (each.round, each.aids) == (game.round, game.aids)]
    if names:
        signed = [each for each in names if each]
        is_out = _result(game._replace(name="")) in out
        unsigned = signed[-1] if signed and not is_out else ""
        return {each: each or unsigned for each in reversed(names)}
    # An earlier release did not note what it sent, and it may have sent this one unsigned.
    is_challenge_unsigned = game.answers and not game.answers.name
    return {name: name} if is_challenge_unsigned else {name: name, "": name}


def _ranked(own: Sequence[Shared], others: Sequence[Shared]) -> dict[Shared, Row]:
    worths = {game: outcome_of(game.round).worth for game in (*own, *others)}
    places = {
        game: 1 + sum(other > worth for other in worths.values()) for game, worth in worths.items()
    }
    order = sorted(places, key=lambda game: (places[game], game.aids, game.name, game.round.moves))
    return {game: Row(game, game in own, places[game]) for game in order}


def _is_later_try(row: Row) -> bool:
    return SEEN in row.game.aids
