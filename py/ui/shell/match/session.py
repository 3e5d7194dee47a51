"""The matches as this tab knows them: read once, saved with one write, and one of them seated."""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import count
from typing import Any, Literal, NamedTuple

from ronda import record
from ronda.cards import notation
from ronda.errors import BadRecord
from ronda.match import Match
from ronda.record import Round
from ronda.slices import Work, finish
from ui.kit.storage import Storage
from ui.shell.match import saved
from ui.shell.match.keys import KEPT_PREFIX, OLD_KEY, OLD_PREFIX, SPARE, key_of
from ui.shell.match.saved import Claims, FinishedRound, SavedMatch
from ui.shell.match.saves import Saves
from ui.shell.seats import Seats

# In characters, about a dozen Classic rounds. A longer save is read by a job.
READ_AT_ONCE = 4000
Trouble = Literal["refused", "too_large"]


class Known(NamedTuple):
    match: SavedMatch
    text: str | None  # under its key, as this tab last read or wrote it
    trouble: Trouble | None = None  # why that text is behind the match


class Session:
    def __init__(self, storage: Storage, seed: int | None, claims: Claims) -> None:
        self.seated: SavedMatch | None = None  # its table lies behind the dialogs
        self.was_unseated = False  # by another tab, which has played on in that match
        self._seed = seed
        self._claims = claims
        self._known: dict[str, Known] = {}
        self._faults: dict[str, BadRecord] = {}  # by the text that has each
        # With no room to move an old save, its key is asked for at every action.
        self._saves = Saves(storage, lru_cache(maxsize=16)(self._key_in))

    @property
    def last_key(self) -> str | None:
        key = self.seated.key if self.seated else self._saves.last_key
        return key if key and self.has(key) else None

    @property
    def unsaved(self) -> list[tuple[SavedMatch, Trouble]]:
        return [(each.match, each.trouble) for each in self._known.values() if each.trouble]

    def keys(self, kind: str = "") -> list[str]:
        keys = {*self._saves.keys(key_of(kind)), *self._known}
        return sorted(key for key in keys if key.startswith(key_of(kind)) and self.has(key))

    def has(self, key: str) -> bool:
        return bool(self._current(key) or self.unread(key))

    def unread(self, key: str) -> str | None:
        """The text of a save that has yet to be replayed."""
        text = None if self._current(key) else self._saves.get(key)
        return None if text in self._faults else text

    def match(self, key: str) -> SavedMatch | None:
        """None also while a long save is unread."""
        if (text := self.unread(key)) is not None and len(text) <= READ_AT_ONCE:
            finish(self.read_save(key))
        return self._current(key)

    def in_play(self, dealt: Round) -> str | None:
        """The key of a match in the middle of these cards, where a look would show a hand."""
        for match in self._holding(dealt):
            if not match.game.over and match.game.match.round.same_cards(dealt):
                return match.key
        return None

    def finished_rounds(self, dealt: Round) -> list[FinishedRound]:
        """Every play of these cards in any match."""
        return [
            match.finished_round(number)
            for match in self._holding(dealt)
            for number, played in enumerate(match.game.match.rounds, 1)
            if played.same_cards(dealt) and number <= len(match.game.match.results)
        ]

    def new_match(self, match: Match, seats: Seats, **notes: Any) -> SavedMatch:
        """It is not kept until it is begun. `notes` are a feature's keys for its save."""
        return SavedMatch(match, seats, notes, self._claims, self._seed)

    def read(self, text: str | bytes, **defaults: str) -> Work[SavedMatch | BadRecord]:
        """`defaults` are for a plain record, which names no mode or level."""
        try:
            return (yield from saved.load(defaults | record.parse(text), self._claims, self._seed))
        except BadRecord as error:
            return error

    def read_save(self, key: str) -> Work[None]:
        if (text := self.unread(key)) is None:
            return
        found = yield from self.read(text)
        if isinstance(found, BadRecord):
            self._faults[text] = found
        elif self.unread(key) == text:
            found.key = key
            self._known[key] = Known(found, text)

    def sit_at(self, match: SavedMatch) -> None:
        """If it is a new one, it replaces the match under its key."""
        is_new = self.match(match.key) is not match
        self.seated, self.was_unseated = match, False
        for key, text in self.unreadable().items():
            # A newer release may be playing in its save.
            if text in self._faults and self._faults[text].fault != "newer":
                with suppress(OSError):
                    self._keep_aside(key, text)
        if is_new:
            self._write(match)
        self._saves.note_last(match.key)

    def save(self) -> None:
        if self.seated:
            self._write(self.seated)
            self._saves.note_last(self.seated.key)

    def note_aid(self, aid: str) -> None:
        """Records that the round in play has been played with this help."""
        if self.seated:
            self.seated.aided[aid].add(self.seated.game.match.round_number)
            self.save()

    def delete(self, key: str) -> None:
        self._saves.remove(key)
        self._known.pop(key, None)
        if self.seated and self.seated.key == key:
            self.seated = None

    def catch_up(self) -> bool:
        """Follows other tabs, and saves what was refused. Returns whether the table was left."""
        self._saves.catch_up()
        for match, trouble in self.unsaved:
            if self._is_outdated(match.key):
                # Both tabs have plays that exist nowhere else.
                del self._known[match.key]
                match.key = next(key for n in count(1) if self._is_free(key := key_of(SPARE, n)))
                self._write(match)
            elif trouble == "refused":
                self._write(match)
        if not (self.seated and self._is_outdated(self.seated.key)):
            return False
        self.seated, self.was_unseated = None, True
        return True

    def fault(self) -> BadRecord | None:
        """Of a save that cannot be read, until it has been kept aside."""
        texts = (text for key, text in self.unreadable().items() if not key.startswith(KEPT_PREFIX))
        return next(map(self._faults.get, texts), None)

    def unreadable(self) -> dict[str, str]:
        """The saves that cannot be read, by their keys."""
        keys = self._saves.keys(KEPT_PREFIX, OLD_KEY, OLD_PREFIX)
        return {
            key: text
            for key in keys
            if (text := self._saves.get(key) or "") in self._faults or key.startswith(KEPT_PREFIX)
        }

    def discard_unreadable(self) -> None:
        for key in self.unreadable():
            self._saves.remove(key)
        self.catch_up()

    def _current(self, key: str) -> SavedMatch | None:
        known = self._known.get(key)
        if known and (known.trouble or known.match is self.seated):
            return known.match
        return known.match if known and known.text == self._saves.get(key) else None

    def _is_free(self, key: str) -> bool:
        return self._saves.get(key) is None and not self._current(key)

    def _is_outdated(self, key: str) -> bool:
        return self._saves.get(key) not in (self._known[key].text, None)

    def _holding(self, dealt: Round) -> Iterator[SavedMatch]:
        """The matches that may have these cards. No other is replayed."""
        for key in self.keys():
            if notation(dealt.deck) in (self.unread(key) or ""):
                finish(self.read_save(key))
            if match := self._current(key):
                yield match

    def _write(self, match: SavedMatch) -> None:
        key, text = match.key, match.to_json()
        before = self._saves.get(key)
        if len(text) > record.MAX_BYTES:
            self._known[key] = Known(match, before, "too_large")
            return
        try:
            if before is not None and before in self._faults:
                self._keep_aside(key, before)
            self._saves.set(key, text)
            self._known[key] = Known(match, text)
        except OSError:
            self._known[key] = Known(match, before, "refused")

    def _keep_aside(self, key: str, text: str) -> None:
        kept = f"{KEPT_PREFIX}{zlib.crc32(text.encode(errors='replace')):08x}"
        if kept != key:
            self._saves.set(kept, text)
            self._saves.remove(key)

    def _key_in(self, text: str) -> str | None:
        try:
            return saved.key_in(record.parse(text), self._claims)
        except BadRecord as error:
            self._faults[text] = error
            return None
