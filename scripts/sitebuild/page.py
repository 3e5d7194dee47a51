"""Fills in page.html, so that the modal paints, in words from the locales, before Python."""

import json
import re
from collections.abc import Iterator
from itertools import product
from typing import Any

from ronda.players import MODES
from ronda.rules import GAMES
from sitebuild.tools import ROOT
from ui.kit.nodes import Node, el, html
from ui.kit.words import Message
from ui.shell import settings
from ui.shell.language import DEFAULT_LANGUAGE, LANGUAGES, words_for
from ui.shell.match.store import ASIDE_KEYS, MATCH_KEY
from ui.shell.settings import SETTINGS_KEY
from ui.shell.table import board

# What js/ may show, besides the words that the template names.
SCRIPT_WORDS = ("language.", "load.", "sound.", "blurb.")


def languages() -> list[str]:
    return list(LANGUAGES)


def messages(language: str) -> dict[str, Message]:
    """From every folder that has words."""
    files = (path.read_bytes() for path in sorted(ROOT.glob(f"py/ui/**/locales/{language}.json")))
    return {key: message for file in files for key, message in json.loads(file).items()}


def render(head: str, opening: str, scripts: str, config: dict[str, Any]) -> str:
    words = words_for(DEFAULT_LANGUAGE)
    page = (ROOT / "scripts/sitebuild/page.html").read_text("utf-8")
    given = {
        **config,
        "language": DEFAULT_LANGUAGE,
        "words": _early_words(page),
        "matchKey": MATCH_KEY,
        "asideKeys": [*ASIDE_KEYS.values()],
        "settingsKey": SETTINGS_KEY,
        "settingsVersion": settings.VERSION,
        "defaults": settings.Settings()._asdict(),
        "cases": list(_cases()),
    }
    data = json.dumps(given, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")
    fillings = {
        "head": head,
        "opening": opening,
        "scripts": f'<script id="config" type="application/json">{data}</script>{scripts}',
        "languages": "".join(html(_language_pill(language)) for language in languages()),
        **{name: "".join(map(html, part)) for name, part in board.empty(words).items()},
        "no-script": "".join(html(_in(language, "p", "error.script")) for language in languages()),
    }

    page = re.sub(r"(?m)^\s+|<!-- (?!build:).*?-->\n", "", page)
    return re.sub(r"<!-- build:(\S+) -->", lambda m: fillings[m[1]], page)


def _cases() -> Iterator[dict[str, Any]]:
    """The modal's rules as data: for each state of the form, what is forced and how it looks."""
    for mode, rules, players, sound in product(MODES, GAMES, ("2", "4"), (True, False)):
        chosen = settings.Settings(mode, players, rules, sound=sound)
        when = {"mode": mode, "rules": rules, "players": players, "sound": sound}
        forced = {"players": chosen.consistent().players}
        yield {"when": when, "forced": forced, "marks": chosen.marks()}
    for is_open in (True, False):
        yield {"when": {"helpOpen": is_open}, "marks": settings.help_marks(is_open)}


def _early_words(template: str) -> dict[str, dict[str, str]]:
    named = set(re.findall(r'data-(?:text|label)="(\S+)"', template))
    keys = [k for k in messages(DEFAULT_LANGUAGE) if k in named or k.startswith(SCRIPT_WORDS)]
    return {language: {key: words_for(language)(key) for key in keys} for language in languages()}


def _in(language: str, tag: str, key: str) -> Node:
    words = words_for(language)
    return el(tag, words(key), lang=words("language.tag"), dir=words("language.direction"))


def _language_pill(language: str) -> Node:
    radio = el("input", type="radio", name="language", value=language)
    return el("label", radio, _in(language, "span", "language.name"))
