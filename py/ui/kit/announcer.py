"""Makes cues heard: beeps and the game's voice first, then the screen reader."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple, Protocol

from ui.kit.effects import Cue

POLL_SECONDS = 0.1
KEPT_ANNOUNCEMENTS = 6

RemoveLine = Callable[[], None]


class Audio(Protocol):
    """What `js/audio.js` offers."""

    def beep(self, *names: str) -> None: ...
    def speak(self, text: str, voices: str) -> None: ...
    def hush(self) -> None: ...
    def isSpeaking(self) -> bool: ...


class Listener(NamedTuple):
    """What the screen that shows means for whoever listens."""

    voices: str  # the speech tags of its language
    wants_sound: bool
    aloud: str  # a line that is private or holds only for now


class Announcer:
    def __init__(
        self,
        audio: Audio,
        add_line: Callable[[str], RemoveLine],
        later: Callable[[float, Callable[[], None]], None],
        listener: Listener,
    ) -> None:
        """`add_line` writes in the log that a screen reader follows."""
        self._audio = audio
        self._add_line = add_line
        self._later = later
        self._listener = listener
        self._lines: deque[RemoveLine] = deque()
        self._remove_aloud: RemoveLine | None = None
        self._waiting: list[str] = []
        self._is_polling = False

    def follow(self, now: Listener) -> None:
        """Takes out of the page, at once, what is private or in another language."""
        before, self._listener = self._listener, now
        if before.voices != now.voices:
            self._waiting.clear()
            self._keep_latest(0)
        if before.aloud != now.aloud and self._remove_aloud:
            self._remove_aloud()
            self._remove_aloud = None
        if before.wants_sound and not now.wants_sound:
            self._audio.hush()

    def tell(self, cues: list[Cue]) -> None:
        for cue in cues:
            if self._listener.wants_sound:
                self._sound(cue)
            self._waiting.append(cue.announcement)
        if not self._is_polling:
            self._announce()

    def _sound(self, cue: Cue) -> None:
        if cue.interrupts:
            self._audio.hush()
        if cue.beeps:
            self._audio.beep(*cue.beeps)
        if cue.speech:
            self._audio.speak(cue.speech, self._listener.voices)

    def _announce(self) -> None:
        self._is_polling = bool(self._waiting and self._audio.isSpeaking())
        if self._is_polling:
            self._later(POLL_SECONDS, self._announce)
            return
        self._lines += map(self._add_line, self._waiting)
        self._waiting.clear()
        self._keep_latest(KEPT_ANNOUNCEMENTS)
        if self._listener.aloud and not self._remove_aloud:
            self._remove_aloud = self._add_line(self._listener.aloud)

    def _keep_latest(self, count: int) -> None:
        while len(self._lines) > count:
            remove = self._lines.popleft()
            remove()
