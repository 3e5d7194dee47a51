"""The session is in one of four states, and only its own methods change that."""

from dataclasses import dataclass, replace

from ronda.controller import Controller
from ronda.errors import BadRecord
from ronda.players import HINTED, SEEN
from ronda.record import Round
from ronda.slices import Work, finish
from ui.kit.storage import Storage
from ui.shell.match.aside import Fate, Source, fates, glance
from ui.shell.match.saved import SavedMatch, read
from ui.shell.match.seen import Seen
from ui.shell.match.store import Store, Trouble

# In characters, about a dozen Classic rounds. A longer save is read by a job.
READ_AT_ONCE = 4000


@dataclass(frozen=True)
class Reading:
    text: str
    moved: bool  # by another tab, from under the player
    resumes: bool = False  # the player has asked for it already


@dataclass(frozen=True)
class Empty:
    fault: BadRecord | None = None  # of a save found unreadable on this visit


@dataclass(frozen=True)
class Offered:
    held: SavedMatch
    moved: bool


@dataclass(frozen=True)
class Playing:
    held: SavedMatch
    unsaved: Trouble | None = None


State = Reading | Empty | Offered | Playing


class Session:
    state: State

    def __init__(self, storage: Storage, seed: int | None) -> None:
        self.store = Store(storage)
        self.seen = Seen(storage)
        self._seed = seed
        self._read_save(moved=False)

    @property
    def held(self) -> SavedMatch | None:
        return self.state.held if isinstance(self.state, Offered | Playing) else None

    @property
    def playing(self) -> Controller | None:
        return self.state.held.game if isinstance(self.state, Playing) else None

    @property
    def unsaved(self) -> Trouble | None:
        return self.state.unsaved if isinstance(self.state, Playing) else None

    @property
    def overtaken(self) -> bool:
        """Whether another tab has saved, while this one kept a match that it could not save."""
        return bool(self.unsaved) and self.store.changed_elsewhere()

    def is_playing(self, dealt: Round) -> bool:
        """Whether these cards are in play, so that a look at them would show the other hand."""
        held = self.held
        return bool(held and not held.game.over and held.game.match.round.same_cards(dealt))

    def fates(self, new: SavedMatch, taken_back: str | None = None) -> list[Fate]:
        """What beginning `new` does to the others. `taken_back` is its text, if it was aside."""
        state, store, held = self.state, self.store, self.held
        here = state.text if isinstance(state, Reading) else held.to_json() if held else None
        in_play: dict[Source, str | None] = {"here": here}
        aside = [*store.aside().items()]
        if self.overtaken:
            in_play["other_tab"] = store.saved_elsewhere()
            aside = [*dict.fromkeys([*store.aside(stored_only=True).items(), *aside])]
        matches = [(source, glance(text).kind, text) for source, text in in_play.items() if text]
        matches += [("aside", kind, text) for kind, text in aside if text != taken_back]
        return fates(matches, new.terms.kind)

    def begin(self, held: SavedMatch, taken_back: str | None = None) -> None:
        if isinstance(self.state, Reading):
            # Only its end tells whether the old save can be read.
            self.finish_reading(self.state, finish(self.reading(self.state.text)))
        others = self.fates(held, taken_back)
        self.store.put_aside({each.kind: each.text for each in others if each.kept})
        self.note_played()
        self._write(held)

    def note_played(self) -> None:
        """A round is noted as it ends. This adds the one in play, and any from a file."""
        if self.held:
            self.seen.note_played(self.held)

    def note_hint(self) -> None:
        if isinstance(self.state, Playing):
            held = self.state.held
            held.aided[HINTED].add(held.game.match.round_number)
            self.save()

    def resume(self) -> None:
        if isinstance(self.state, Reading):
            self.state = replace(self.state, resumes=True)
        elif isinstance(self.state, Offered):
            self.state = Playing(self.state.held)

    def save(self) -> None:
        if isinstance(self.state, Playing):
            self._write(self.state.held, "other_tab" if self.overtaken else None)

    def follow_other_tab(self) -> bool:
        """If another tab has saved, leave the table and offer its match instead.

        A match with unsaved plays stays, since it exists nowhere else.
        """
        changed = not self.unsaved and self.store.changed_elsewhere()
        if changed:
            state = self.state
            had_moved = isinstance(state, Reading | Offered) and state.moved
            self._read_save(moved=had_moved or isinstance(state, Playing))
        return changed

    def reading(self, text: str) -> Work[SavedMatch | BadRecord]:
        return read(text, self._seed)

    def finish_reading(self, reading: Reading, found: SavedMatch | BadRecord) -> None:
        if isinstance(found, BadRecord):
            self.state = Empty(found if self.store.keep_unreadable(reading.text) else None)
        else:
            self.state = Offered(found, reading.moved)

    def discard_kept(self) -> None:
        self.store.discard_kept()
        if isinstance(self.state, Empty):
            self.state = Empty()
        self.save()

    def _write(self, held: SavedMatch, trouble: Trouble | None = None) -> None:
        game = held.game
        if game.classic and game.level and not game.over and self.seen.spoils(game.match.round):
            held.aided[SEEN].add(game.match.round_number)
        self.state = Playing(held, trouble or self.store.write(held.to_json()))
        if game.over:
            self.seen.note_played(held, latest=1)

    def _read_save(self, moved: bool) -> None:
        text = self.store.read()
        self.state = Empty() if text is None else Reading(text, moved)
        if isinstance(self.state, Reading) and len(self.state.text) <= READ_AT_ONCE:
            self.finish_reading(self.state, finish(self.reading(self.state.text)))
