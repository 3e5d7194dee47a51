"""The match that this tab holds. It is in one of four states, which only `Session` changes."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from ronda import record
from ronda.errors import BadRecord
from ronda.match import Match
from ronda.record import Round
from ronda.slices import Work, finish
from ui.kit.storage import Storage
from ui.shell.match import saved
from ui.shell.match.saved import Claims, SavedMatch, Slot
from ui.shell.match.shelf import Shelf
from ui.shell.seats import Game, Seats

# In characters, about a dozen Classic rounds. A longer save is read by a job.
READ_AT_ONCE = 4000
Trouble = Literal["refused", "too_large"]


@dataclass(frozen=True)
class Reading:
    """A long save is being replayed."""

    text: str
    moved: bool  # by another tab, from under the player
    resumes: bool = False  # the player has asked for it already


@dataclass(frozen=True)
class Empty:
    fault: BadRecord | None = None  # of the save, if there is one that cannot be read


@dataclass(frozen=True)
class Offered:
    """The save has been read, and waits for Resume."""

    held: SavedMatch
    moved: bool  # by another tab, from under the player


@dataclass(frozen=True)
class Playing:
    held: SavedMatch
    unsaved: Trouble | None = None


State = Reading | Empty | Offered | Playing


class Shelved(NamedTuple):
    """A save, and what it shows without being replayed in full."""

    text: str
    slot: Slot
    rounds: int
    first_round: Round
    seats: Seats

    @property
    def is_untouched(self) -> bool:
        """Whether no person has played in it. The computer may have, if it leads."""
        computers_moves = self.first_round.leader if self.seats.is_solo else 0
        return len(self.first_round.moves) <= computers_moves


class Session:
    state: State

    def __init__(self, storage: Storage, seed: int | None, claims: Claims) -> None:
        self.shelf = Shelf(storage)
        self._seed = seed
        self._claims = claims
        # The menu lists the shelf each time that it is drawn.
        self._label = lru_cache(maxsize=16)(self._read_label)
        self._read_save(moved=False)

    @property
    def held(self) -> SavedMatch | None:
        return self.state.held if isinstance(self.state, Offered | Playing) else None

    @property
    def playing(self) -> Game | None:
        return self.state.held.game if isinstance(self.state, Playing) else None

    @property
    def unsaved(self) -> Trouble | None:
        return self.state.unsaved if isinstance(self.state, Playing) else None

    def is_playing(self, dealt: Round) -> bool:
        """Whether these cards are in play, so that a look at them would show the other hand."""
        held = self.held
        return bool(held and not held.game.over and held.game.match.round.same_cards(dealt))

    def new_match(self, match: Match, seats: Seats, **notes: Any) -> SavedMatch:
        """It is not in play until it is begun. `notes` are a feature's keys for its save."""
        return SavedMatch(match, seats, notes, self._claims, self._seed)

    def read(self, text: str | bytes, **defaults: str) -> Work[SavedMatch | BadRecord]:
        """`defaults` are for a plain record, which names no mode or level."""
        try:
            return (yield from saved.load(defaults | record.parse(text), self._claims, self._seed))
        except BadRecord as error:
            return error

    def aside(self) -> list[Shelved]:
        """The matches put aside, the latest first."""
        return list(filter(None, map(self._label, self.shelf.aside())))

    def in_slot(self, slot: Slot) -> list[Shelved]:
        """The match that fills this slot, whether it is in play or put aside."""
        own = self._own_text()
        matches = [self._label(own), *self.aside()] if own else self.aside()
        return [match for match in matches if match and match.slot == slot]

    def begin(self, new: SavedMatch, given_up: list[Shelved]) -> None:
        """The match that was held is put aside, unless it is one of those given up."""
        self._put_own_aside()
        for match in given_up:
            self.shelf.give_up(match.text)
        self._write(new)

    def go_back_to(self, text: str, found: SavedMatch) -> None:
        self._put_own_aside()
        self.shelf.take_back(text)
        self._write(found)

    def note_aid(self, aid: str) -> None:
        """Records that the round in play has been played with this help."""
        if isinstance(self.state, Playing):
            held = self.state.held
            held.aided[aid].add(held.game.match.round_number)
            self.save()

    def resume(self) -> None:
        if isinstance(self.state, Reading):
            self.state = replace(self.state, resumes=True)
        elif isinstance(self.state, Offered):
            self.state = Playing(self.state.held)

    def save(self) -> None:
        if isinstance(self.state, Playing):
            self._write(self.state.held)

    def follow_other_tab(self) -> bool:
        """If another tab has saved, leave the table and offer its match instead.

        A match with unsaved plays stays, since it exists nowhere else.
        """
        changed = not self.unsaved and self.shelf.changed_elsewhere()
        if changed:
            state = self.state
            had_moved = isinstance(state, Reading | Offered) and state.moved
            self._read_save(moved=had_moved or isinstance(state, Playing))
        return changed

    def finish_reading(self, reading: Reading, found: SavedMatch | BadRecord) -> None:
        if isinstance(found, BadRecord):
            self.shelf.note_unreadable(reading.text)
            self.state = Empty(found)
        else:
            self.state = Offered(found, reading.moved)

    def discard_unreadable(self) -> None:
        self.shelf.discard_unreadable()
        if isinstance(self.state, Empty):
            self.state = Empty()
        self.save()

    def _own_text(self) -> str | None:
        if isinstance(self.state, Reading):
            return self.state.text
        return self.held.to_file() if self.held else None

    def _put_own_aside(self) -> None:
        if text := self._own_text():
            self.shelf.put_aside(text)

    def _write(self, held: SavedMatch) -> None:
        text = held.to_json()
        if len(text) > record.MAX_BYTES:
            self.state = Playing(held, "too_large")
            return
        try:
            self.shelf.write(text)
            self.state = Playing(held)
        except OSError:
            self.state = Playing(held, "refused")

    def _read_save(self, moved: bool) -> None:
        text = self.shelf.take_match_in_play()
        if text is None:
            self.state = Empty()
            return
        reading = self.state = Reading(text, moved)
        if len(text) <= READ_AT_ONCE:
            self.finish_reading(reading, finish(self.read(text)))

    def _read_label(self, text: str) -> Shelved | None:
        try:
            save = record.parse(text)
            rounds = save.get("rounds")
            opening = save | {"rounds": rounds[:1]} if isinstance(rounds, list) else save
            found = finish(saved.load(opening, self._claims, None))
        except BadRecord:
            self.shelf.note_unreadable(text)
            return None
        game = found.game
        return Shelved(text, found.slot, len(save["rounds"]), game.match.round, game.seats)
