"""The session is in one of four states, and only its own methods change that."""

from typing import NamedTuple, assert_never

from ronda.controller import Controller
from ronda.errors import BadRecord
from ronda.slices import Work, finish
from ui.session.saves import Saves, Trouble
from ui.session.sitting import Sitting, read
from ui.storage import Storage

# In characters, about a dozen Classic rounds. A longer save is read by a job.
READ_AT_ONCE = 4000


class Reading(NamedTuple):
    text: str
    moved: bool  # by another tab, from under the player
    resumes: bool = False  # the player has asked for it already


class Empty(NamedTuple):
    fault: BadRecord | None = None  # of a save found unreadable on this visit


class Offered(NamedTuple):
    sitting: Sitting
    moved: bool


class Playing(NamedTuple):
    sitting: Sitting
    unsaved: Trouble | None = None


State = Reading | Empty | Offered | Playing


class Session:
    state: State

    def __init__(self, storage: Storage, seed: int | None) -> None:
        self.saves = Saves(storage)
        self._seed = seed
        self._read_save(moved=False)

    @property
    def sitting(self) -> Sitting | None:
        return self.state.sitting if isinstance(self.state, Offered | Playing) else None

    @property
    def playing(self) -> Controller | None:
        return self.state.sitting.game if isinstance(self.state, Playing) else None

    @property
    def unsaved(self) -> Trouble | None:
        return self.state.unsaved if isinstance(self.state, Playing) else None

    @property
    def has_progress(self) -> bool:
        """Whether anything would be lost by giving up the match."""
        match self.state:
            case Reading():
                return True
            case Empty():
                return False
            case Offered(sitting) | Playing(sitting):
                return not sitting.game.untouched
            case _:
                assert_never(self.state)

    def begin(self, sitting: Sitting) -> None:
        if isinstance(self.state, Reading):
            # Only its end tells whether the old save must be set aside.
            self.finish_reading(self.state, finish(self.reading(self.state.text)))
        self.state = Playing(sitting, self.saves.write(sitting.to_json()))

    def resume(self) -> None:
        if isinstance(self.state, Reading):
            self.state = self.state._replace(resumes=True)
        elif isinstance(self.state, Offered):
            self.state = Playing(self.state.sitting)

    def save(self) -> None:
        if isinstance(self.state, Playing):
            sitting, unsaved = self.state
            taken = unsaved and self.saves.changed_elsewhere()
            trouble = "other_tab" if taken else self.saves.write(sitting.to_json())
            self.state = Playing(sitting, trouble)

    def follow_other_tab(self) -> bool:
        """If another tab has saved, leave the table and offer its match instead.

        A match with unsaved plays stays, since it exists nowhere else.
        """
        changed = not self.unsaved and self.saves.changed_elsewhere()
        if changed:
            state = self.state
            had_moved = isinstance(state, Reading | Offered) and state.moved
            self._read_save(moved=had_moved or isinstance(state, Playing))
        return changed

    def reading(self, text: str) -> Work[Sitting | BadRecord]:
        return read(text, self._seed)

    def finish_reading(self, reading: Reading, found: Sitting | BadRecord) -> None:
        if isinstance(found, BadRecord):
            self.state = Empty(found if self.saves.set_aside(reading.text) else None)
        else:
            self.state = Offered(found, reading.moved)

    def discard_kept(self) -> None:
        self.saves.discard_kept()
        if isinstance(self.state, Empty):
            self.state = Empty()
        self.save()

    def _read_save(self, moved: bool) -> None:
        text = self.saves.read()
        self.state = Empty() if text is None else Reading(text, moved)
        if isinstance(self.state, Reading) and len(self.state.text) <= READ_AT_ONCE:
            self.finish_reading(self.state, finish(self.reading(self.state.text)))
