"""Fills in page.html, so that the menu paints, in words from the locales, before Python."""

import json
import re
from typing import Any

from sitebuild import sources
from sitebuild.tools import ROOT
from ui.app import App
from ui.kit import taps
from ui.kit.nodes import Node, el, html
from ui.kit.words import Message
from ui.shell import settings
from ui.shell.language import DEFAULT_LANGUAGE, LANGUAGES, words_for
from ui.shell.match import keys
from ui.shell.tab import Device


class _NothingStored:
    def get(self, key: str) -> None:
        return None

    def set(self, key: str, value: str) -> None:
        raise OSError("the build stores nothing")

    def remove(self, key: str) -> None:
        raise OSError("the build stores nothing")

    def names(self) -> list[str]:
        return []


def languages() -> list[str]:
    return list(LANGUAGES)


def messages(language: str) -> dict[str, Message]:
    """From every folder that has words."""
    files = (path.read_bytes() for path in sources.files(f"py/ui/*/locales/{language}.json"))
    return {key: message for file in files for key, message in json.loads(file).items()}


def render(head: str, opening: str, scripts: str, config: dict[str, Any]) -> str:
    page = (ROOT / "scripts/sitebuild/page.html").read_text("utf-8")
    built = App(Device(_NothingStored()), settings.Settings()).as_built()
    layers = {name: html(node) for name, node in built.layers.items() if node}
    given = {
        **config,
        "words": _early_words(page + "".join(layers.values())),
        "settingsKey": settings.SETTINGS_KEY,
        "settingsVersion": settings.VERSION,
        "defaults": settings.Settings()._asdict(),
        "matches": keys.every_match(),
        "keys": {
            "prefix": keys.PREFIX,
            "last": keys.LAST_KEY,
            "old": keys.OLD_KEY,
            "oldPrefix": keys.OLD_PREFIX,
        },
        "burst": {
            "seconds": taps.BURST_SECONDS,
            "finger": taps.FINGER_SLOP,
            "mouse": taps.MOUSE_SLOP,
        },
    }
    data = json.dumps(given, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")
    fillings = {
        "head": head,
        "opening": opening,
        "scripts": f'<script id="config" type="application/json">{data}</script>{scripts}',
        **layers,
        "no-script": "".join(html(_in(language, "p", "error.script")) for language in languages()),
    }

    page = re.sub(r"(?m)^\s+|<!-- (?!build:).*?-->\n", "", page)
    return re.sub(r"<!-- build:(\S+) -->", lambda m: fillings[m[1]], page)


def _early_words(markup: str) -> dict[str, dict[str, str]]:
    """Those that `js/form.js` may show. A name in braces stands for any value of that setting."""
    named = re.findall(r'data-(?:text|label)="(\S+?)"', markup)
    patterns = [r"language\.\w+", *(re.sub(r"\{\w+\}", "[a-z]+", key) for key in named)]
    keys = [key for key in messages(DEFAULT_LANGUAGE) if re.fullmatch("|".join(patterns), key)]
    return {language: {key: words_for(language)(key) for key in keys} for language in languages()}


def _in(language: str, tag: str, key: str) -> Node:
    words = words_for(language)
    return el(tag, words(key), lang=words("language.tag"), dir=words("language.direction"))
