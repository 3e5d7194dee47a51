"""Makes cues heard: beeps and the game's voice first, then the screen reader."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from ui.kit.effects import Cue

POLL_SECONDS = 0.1
KEPT_ANNOUNCEMENTS = 6

RemoveLine = Callable[[], None]


class Sentence(Protocol):
    wasSaid: bool  # to its end


class Audio(Protocol):
    """What `js/audio.js` offers."""

    def beep(self, *names: str) -> None: ...
    def speak(self, text: str, voices: str) -> Sentence: ...
    def hush(self) -> None: ...
    def isSpeaking(self) -> bool: ...


class Listener(NamedTuple):
    """What the screen that shows means for whoever listens."""

    voices: str  # the speech tags of its language
    wants_sound: bool
    aloud: str  # a line that is private or holds only for now
    place: object = None  # what was said in another is out of date
    is_passing: bool = False  # the device is changing hands


class Line(NamedTuple):
    remove: RemoveLine
    is_private: bool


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
        self._lines: list[Line] = []
        self._waiting: list[tuple[Cue, Sentence | None]] = []
        self._aloud = ""  # the listener's, until it is in the log
        self._is_polling = False

    def follow(self, now: Listener) -> None:
        """Takes out of the page, at once, what is private or out of date."""
        before, self._listener = self._listener, now
        if (before.voices, before.place) != (now.voices, now.place):
            # As a dialog closes, a browser reports every line of the log as new.
            self._waiting.clear()
            self._remove(self._lines)
        elif now.is_passing or before.aloud not in ("", now.aloud):
            self._remove([line for line in self._lines if line.is_private])
        if now.is_passing:
            self._waiting = [each for each in self._waiting if not each[0].is_private]
        if before.aloud != now.aloud:
            self._aloud = now.aloud
        if before.wants_sound and not now.wants_sound:
            self._audio.hush()

    def tell(self, cues: list[Cue]) -> None:
        for cue in cues:
            sentence = self._sound(cue) if self._listener.wants_sound else None
            if not (cue.is_private and self._listener.is_passing):
                self._waiting.append((cue, sentence))
        if not self._is_polling:
            self._announce()

    def _sound(self, cue: Cue) -> Sentence | None:
        if cue.interrupts:
            self._audio.hush()
        if cue.beeps:
            self._audio.beep(*cue.beeps)
        return self._audio.speak(cue.speech, self._listener.voices) if cue.speech else None

    def _announce(self) -> None:
        self._is_polling = bool(self._waiting and self._audio.isSpeaking())
        if self._is_polling:
            self._later(POLL_SECONDS, self._announce)
            return
        # As one line, since two that are added together may be read backwards.
        texts = [*(_left_to_read(*each) for each in self._waiting), self._aloud]
        if text := " ".join(filter(None, texts)):
            is_private = bool(self._aloud) or any(cue.is_private for cue, _ in self._waiting)
            self._lines.append(Line(self._add_line(text), is_private))
            self._remove(self._lines[:-KEPT_ANNOUNCEMENTS])
        self._waiting, self._aloud = [], ""

    def _remove(self, lines: list[Line]) -> None:
        for line in lines:
            line.remove()
        self._lines = [line for line in self._lines if line not in lines]


def _left_to_read(cue: Cue, sentence: Sentence | None) -> str:
    if cue.unspoken is not None and sentence and sentence.wasSaid:
        return cue.unspoken
    return cue.announcement
