"""What every feature may use: the session, the dialogs, the settings and the way to the device."""

from typing import Any, NamedTuple, TypeVar

from ronda.controller import Controller
from ui.dialogs import Dialogs, SideTable
from ui.effects import Effect, LaterCue
from ui.session.state import Session
from ui.setup.settings import Preferences, Settings
from ui.storage import Storage
from ui.words import Words, words_for

T = TypeVar("T")


class Device(NamedTuple):
    storage: Storage
    seed: int | None = None
    address: str = ""  # where a shared link points; empty for nowhere
    has_share_sheet: bool = False


class Tab:
    def __init__(self, device: Device, settings: Settings) -> None:
        self.device = device
        self.preferences = Preferences(device.storage, settings)
        self.session = Session(device.storage, device.seed)
        self.dialogs = Dialogs()
        self.effects: list[Effect] = []
        self.cues: list[LaterCue] = []
        self._states: dict[type, Any] = {}

    @property
    def words(self) -> Words:
        return words_for(self.preferences.settings.language)

    @property
    def game(self) -> Controller | None:
        """The one that the table shows."""
        side = self.dialogs.find(SideTable)
        return side.game if side else self.session.playing

    @property
    def can_close(self) -> bool:
        return len(self.dialogs) > (0 if self.session.playing else 1)

    def own(self, kind: type[T]) -> T:
        """A feature's own state, made on first use."""
        if kind not in self._states:
            self._states[kind] = kind()
        state: T = self._states[kind]
        return state
