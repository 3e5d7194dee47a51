"""Makes cues heard: beeps and the game's voice first, then the screen reader."""

from collections import deque
from collections.abc import Callable
from typing import Any

import js

from ui.browser.dom import by_id
from ui.kit.effects import Cue
from ui.shell.language import words_for
from ui.shell.screen import Screen

POLL_SECONDS = 0.1
KEPT_ANNOUNCEMENTS = 6


class Announcer:
    def __init__(self, audio: Any, screen: Screen, later: Callable[..., None]) -> None:
        self._later = later
        self._audio = audio
        self._screen = screen
        self._log = by_id("announcements")
        self._lines: deque[Any] = deque()
        self._aside_line: Any = None
        self._waiting: list[str] = []
        self._is_polling = False

    def follow(self, now: Screen) -> None:
        """Takes out of the page, at once, what is private or in another language."""
        before, self._screen = self._screen, now
        if before.settings.language != now.settings.language:
            self._log.replaceChildren()
            self._lines.clear()
            self._waiting.clear()
        if before.frame.aside != now.frame.aside and self._aside_line:
            self._aside_line.remove()
            self._aside_line = None
        if before.settings.sound and not now.settings.sound:
            self._audio.hush()

    def tell(self, cues: list[Cue]) -> None:
        for cue in cues:
            if self._screen.settings.sound:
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
            voices = words_for(self._screen.settings.language)("language.voices")
            self._audio.speak(cue.speech, voices)

    def _announce(self) -> None:
        self._is_polling = bool(self._waiting and self._audio.isSpeaking())
        if self._is_polling:
            self._later(POLL_SECONDS, self._announce)
            return
        self._lines += map(self._add, self._waiting)
        self._waiting.clear()
        while len(self._lines) > KEPT_ANNOUNCEMENTS:
            self._lines.popleft().remove()
        if self._screen.frame.aside and not self._aside_line:
            self._aside_line = self._add(self._screen.frame.aside)

    def _add(self, text: str) -> Any:
        line = js.document.createElement("p")
        line.textContent = text
        self._log.append(line)
        return line
