"""The Classic cards that this browser has played or watched, which it cannot play afresh."""

import zlib
from typing import TYPE_CHECKING

from ronda.cards import notation
from ronda.record import Round
from ui.features.challenge.games import read_link, shared
from ui.kit.storage import Storage, StoredText
from ui.shell.match.saved import SavedMatch

if TYPE_CHECKING:
    from ronda.link import Shared

SEEN_KEY = "ronda.seen"
MOST_ROUNDS = 200
REPLY_MARK = "-reply-"  # which only the link of an answered challenge has


class Seen:
    """A line for each round: its deck's checksum, then its link, its moves so far or "watched"."""

    def __init__(self, storage: Storage) -> None:
        self._text = StoredText(storage, SEEN_KEY)

    def keeps(self, played: Round) -> bool:
        """Whether this finished game will still be known here after a reload."""
        return self._text.is_stored and any(game.round == played for game in self.finished(played))

    def last_reply(self) -> str:
        """The link of the latest challenge that was answered here, or nothing."""
        replies = [line for line in self._text.lines() if REPLY_MARK in line]
        return replies[-1].partition(" ")[2] if replies else ""

    def spoils(self, played: Round) -> bool:
        """Whether more of a round's cards has been seen here than its own moves show."""
        deck = _checksum(played)
        same_cards = (line for line in self._text.lines() if line.startswith(deck))
        return any(not _progress(played).startswith(line) for line in same_cards)

    def finished(self, dealt: Round) -> "list[Shared]":
        """This browser's own solo games of these cards, the latest last."""
        deck = _checksum(dealt)
        links = (line.removeprefix(deck) for line in self._text.lines() if line.startswith(deck))
        games = filter(None, map(read_link, links))
        return [game for game in games if game.level and game.round.same_cards(dealt)]

    def note_watched(self, played: Round) -> None:
        self._add({f"{_checksum(played)}watched": ""})

    def note_played(self, held: SavedMatch, latest: int = MOST_ROUNDS) -> None:
        """Notes the match's latest rounds. One in which the player has not moved is left out."""
        if not held.game.classic:
            return
        from ronda.link import to_fragment  # noqa: PLC0415 - not needed at start-up

        match = held.game.match
        news = {}
        for number, played in list(enumerate(match.rounds, 1))[-latest:]:
            progress = _progress(played)
            if number <= len(match.points_by_round):
                link = to_fragment(shared(held.finished_round(number), held.notes))
                news[_checksum(played) + link] = progress
            elif len(played.moves) > played.leader:
                news[progress] = progress
        self._add(news)

    def _add(self, news: dict[str, str]) -> None:
        """`news` has each new line with its round's progress. Lines of less progress give way."""
        known = self._text.lines()
        news = {line: progress for line, progress in news.items() if line not in known}
        if not news:
            return
        old = [line for line in known if not any(now.startswith(line) for now in news.values())]
        lines = [*old, *news]
        self._text.write("\n".join(lines[-MOST_ROUNDS:]))


def _checksum(played: Round) -> str:
    return f"{zlib.crc32(notation(played.deck).encode()):08x} "


def _progress(played: Round) -> str:
    return _checksum(played) + notation(played.moves)
