"""Makes cues heard: beeps and the game's voice first, then the screen reader."""

import asyncio
from typing import Any

import js

from ui.browser.dom import by_id
from ui.narration import Cue
from ui.words import Words

POLL_SECONDS = 0.1
KEPT_ANNOUNCEMENTS = 6


class Herald:
    def __init__(self, audio: Any) -> None:
        self._audio = audio
        self._log = by_id("announcements")
        self._waiting: list[str] = []
        self._announcing: asyncio.Task[None] | None = None

    def tell(self, cues: list[Cue], words: Words, sound: bool) -> None:
        if not sound:
            self._audio.hush()
        for cue in cues:
            if sound:
                self._sound(cue, words)
            self._waiting.append(cue.announcement)
        if self._waiting and not self._announcing:
            self._announcing = asyncio.ensure_future(self._announce())

    def _sound(self, cue: Cue, words: Words) -> None:
        if cue.interrupts:
            self._audio.hush()
        if cue.beeps:
            self._audio.beep(*cue.beeps)
        if cue.speech:
            self._audio.speak(cue.speech, words("language.voices"))

    async def _announce(self) -> None:
        while self._audio.isSpeaking():
            await asyncio.sleep(POLL_SECONDS)
        announcements, self._waiting, self._announcing = self._waiting, [], None
        for announcement in announcements:
            line = js.document.createElement("p")
            line.textContent = announcement
            self._log.append(line)
        while self._log.childElementCount > KEPT_ANNOUNCEMENTS:
            self._log.firstElementChild.remove()
