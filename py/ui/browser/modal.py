"""The modal's form, taken over from `js/lobby.js`."""

import js

from ui.browser.dom import by_id
from ui.settings import Settings
from ui.words import Words

CHOICES = ("mode", "players", "rules", "level", "language")


def read_choices() -> dict[str, str]:
    controls = by_id("choices").elements
    return {name: controls.namedItem(name).value for name in CHOICES}


def show_settings(settings: Settings, words: Words) -> None:
    controls, setup = by_id("choices").elements, by_id("setup")
    for name in CHOICES:
        controls.namedItem(name).value = getattr(settings, name)
    by_id("players").disabled = settings.players_fixed
    setup.dataset.mode, setup.dataset.rules = settings.mode, settings.rules
    sound, key = by_id("sound"), "sound.on" if settings.sound else "sound.off"
    sound.dataset.text, sound.textContent = key, words(key)


def show_language(words: Words) -> None:
    root = js.document.documentElement
    root.lang, root.dir = words("language.tag"), words("language.direction")
    for element in js.document.querySelectorAll("[data-text]"):
        element.textContent = words(element.dataset.text)
    for element in js.document.querySelectorAll("[data-label]"):
        element.setAttribute("aria-label", words(element.dataset.label))
