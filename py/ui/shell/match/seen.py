"""The Classic cards that this browser has played or watched, which it cannot play afresh."""

import contextlib
import zlib
from typing import TYPE_CHECKING

from ronda.cards import notation
from ronda.errors import BadRecord
from ronda.record import Round
from ui.kit.storage import Storage
from ui.shell.match.saved import SavedMatch

if TYPE_CHECKING:
    from ronda.link import Shared

SEEN_KEY = "ronda.seen"
MOST_ROUNDS = 200


class Seen:
    """A line for each round: its deck's checksum, then its link, its moves so far or "watched"."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: list[str] = []

    def spoils(self, played: Round) -> bool:
        """Whether more of an unfinished round's cards has been seen than its own moves show."""
        deck = _checksum(played)
        same_cards = (line for line in self._lines() if line.startswith(deck))
        return any(not _progress(played).startswith(line) for line in same_cards)

    def finished(self, dealt: Round) -> "list[Shared]":
        """This browser's own solo games of these cards, the latest last."""
        from ronda.link import from_fragment  # noqa: PLC0415 - not needed at start-up

        deck, games = _checksum(dealt), []
        for line in self._lines():
            with contextlib.suppress(BadRecord):
                game = from_fragment(line.removeprefix(deck))
                if game and game.level and game.round.same_cards(dealt):
                    games.append(game)
        return games

    def note_watched(self, played: Round) -> None:
        self._add({f"{_checksum(played)}watched": ""})

    def note_played(self, held: SavedMatch, latest: int = MOST_ROUNDS) -> None:
        """The match's latest rounds. One in which the player has not moved has shown nothing."""
        if not held.game.classic:
            return
        from ronda.link import to_fragment  # noqa: PLC0415 - not needed at start-up

        match, news = held.game.match, {}
        for number, played in list(enumerate(match.rounds, 1))[-latest:]:
            progress = _progress(played)
            if number <= len(match.points_by_round):
                news[_checksum(played) + to_fragment(held.shared(number))] = progress
            elif len(played.moves) > played.leader:
                news[progress] = progress
        self._add(news)

    def _lines(self) -> list[str]:
        return [*filter(None, (self._storage.get(SEEN_KEY) or "").split("\n")), *self._unsaved]

    def _add(self, news: dict[str, str]) -> None:
        """Each new line has the round's moves beside it, and replaces an earlier part of those."""
        known = self._lines()
        news = {line: progress for line, progress in news.items() if line not in known}
        if not news:
            return
        old = (line for line in known if not any(now.startswith(line) for now in news.values()))
        lines = [*dict.fromkeys([*old, *news])][-MOST_ROUNDS:]
        try:
            self._storage.set(SEEN_KEY, "\n".join(lines))
            self._unsaved = []
        except OSError:
            self._unsaved = [line for line in lines if line in news or line in self._unsaved]


def _checksum(played: Round) -> str:
    return f"{zlib.crc32(notation(played.deck).encode()):08x} "


def _progress(played: Round) -> str:
    return _checksum(played) + notation(played.moves)
