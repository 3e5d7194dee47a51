"""What every action and view is given: the match, the places, the settings and the device."""

from typing import Any, NamedTuple, TypeVar

from ronda.controller import Controller
from ui.kit.browsers import Browser
from ui.kit.effects import Effect, LaterCue, Remember
from ui.kit.places import Places
from ui.kit.storage import Storage
from ui.kit.words import Words
from ui.shell.faces import Faces
from ui.shell.language import words_for
from ui.shell.match.session import Session
from ui.shell.places import SideTable, Term
from ui.shell.settings import Settings

T = TypeVar("T")


class Device(NamedTuple):
    storage: Storage
    seed: int | None = None
    address: str = ""  # where a shared link points; empty for nowhere
    has_share_sheet: bool = False
    browser: Browser = Browser()


class Tab:
    def __init__(self, device: Device, settings: Settings) -> None:
        self.device = device
        self.settings = settings.consistent()
        self.session = Session(device.storage, device.seed)
        self.places = Places()
        self.effects: list[Effect] = []
        self.cues: list[LaterCue] = []
        self._states: dict[type, Any] = {}

    @property
    def words(self) -> Words:
        return words_for(self.settings.language)

    @property
    def faces(self) -> Faces:
        """Classic's cards."""
        return Faces(self.words, self.settings.deck)

    @property
    def game(self) -> Controller | None:
        """The one that the table shows."""
        side = self.places.find(SideTable)
        return side.game if side else self.session.playing

    @property
    def dialog(self) -> object | None:
        """The place that shows in front of the table."""
        top = next((place for place in self.places if not isinstance(place, Term)), None)
        return None if isinstance(top, SideTable) else top

    @property
    def depth(self) -> int:
        """How many places can be closed. The last stays while there is no match behind it."""
        return len(self.places) - (self.session.playing is None)

    def choose(self, /, **choices: Any) -> None:
        """Only what changes is stored, so that one tab never undoes another's choices."""
        before, self.settings = self.settings, self.settings._replace(**choices).consistent()
        if changed := self.settings._asdict().items() - before._asdict().items():
            self.effects.append(Remember(dict(changed)))

    def own(self, kind: type[T]) -> T:
        """A feature's own state, made on first use."""
        if kind not in self._states:
            self._states[kind] = kind()
        state: T = self._states[kind]
        return state
