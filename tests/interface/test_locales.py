import re

import pytest
from ui.shell.match.store import Trouble

from ronda.cards import SUITS
from ronda.coach.reason import Kind
from ronda.errors import FAULTS
from ronda.players import AIDS, LEVELS
from ronda.rules import CALL_POINTS, GAMES
from sitebuild.page import languages, messages
from sitebuild.tools import ROOT
from ui.features.lessons.positions import LESSONS, POSITIONS
from ui.kit.nodes import el
from ui.shell.language import DEFAULT_LANGUAGE, TERMS, words_for
from ui.shell.match.saved import KINDS

KEYS = set(messages(DEFAULT_LANGUAGE))
# The keys that the code puts together from parts.
COMPOSED = {
    "aside": KINDS,
    "ask": [f"lost_{kind}" for kind in KINDS],
    "blurb": GAMES,
    "call": CALL_POINTS,
    "card": [f"{deck}_{suit}" for deck in ("spanish", "french") for suit in SUITS],
    "review": ("earlier", "previous", "next", "later", "would_win", "would_draw"),
    "choice": ("none", "capture", "drop"),
    "moment": CALL_POINTS,
    "count": ("cards", "points"),
    "fault": FAULTS,
    "game": GAMES,
    "lessons": [
        *(f"{lesson}_name" for lesson in LESSONS),
        *(f"{each.name}{when}" for each in POSITIONS for when in ("", "_done")),
        *(f"wrong_{fault}" for each in POSITIONS for fault in (each.took, each.dropped)),
    ],
    "suit": [f"{deck}_{suit}" for deck in ("spanish", "french") for suit in SUITS],
    "level": LEVELS,
    "reasons": (*Kind.__args__, "with_este", "with_mesa", "with_este_mesa"),
    "score": ("este", "mesa", "cards"),
    "challenge": AIDS,
    "terms": TERMS,
    "word": TERMS,
    "unsaved": Trouble.__args__,
}


def forms(message):
    return {"other": message} if isinstance(message, str) else message


def placeholders(form):
    return set(re.findall(r"\{(\w+)\}", form))


def test_the_code_uses_every_key_and_no_other():
    paths = [
        ROOT / "scripts/sitebuild/page.html",
        *ROOT.glob("js/*.js"),
        *ROOT.glob("py/ui/**/*.py"),
    ]
    paths += [ROOT / "py/main.py", *ROOT.glob("scripts/sitebuild/*.py")]
    source = "".join(path.read_text("utf-8") for path in paths)
    named = set(re.findall(r'"([a-z]+(?:\.\w+)?)"', source))
    groups = {key.partition(".")[0] for key in KEYS if "." in key}
    markup = {
        f"button.{name}"
        for name in ("card", "gold", "link", "pill", "rival", "slot", "term", "mark")
    }
    used = {name for name in named if "." in name and name.partition(".")[0] in groups} - markup
    used |= {f"{group}.{part}" for group, parts in COMPOSED.items() for part in parts}
    assert used - {
        "game.zip",
        "game.bin",
        "lessons.dialog",
        "review.dialog",
        "challenge.share",
    } == {key for key in KEYS if "." in key or key not in named}


@pytest.mark.parametrize("language", languages())
def test_a_language_has_every_key_and_placeholder_and_no_other(language):
    found = messages(language)
    assert set(found) == KEYS
    for key, message in found.items():
        wanted = placeholders(forms(messages(DEFAULT_LANGUAGE)[key])["other"])
        assert placeholders(forms(message)["other"]) == wanted, key
        for name, form in forms(message).items():
            assert re.fullmatch(r"you|computer|one|small|other|\d+(-\d+)?", name), key
            spelled_out = {"count", "points"} if name.isdigit() or name == "one" else set()
            spelled_out |= {"player", "loser", "number"} if name in ("you", "computer") else set()
            assert wanted - spelled_out <= placeholders(form) <= wanted, key


@pytest.mark.parametrize(
    ("language", "counts"),
    [
        ("ary", ["نقطة", "جوج نقط", "11 نقطة"]),
        ("en", ["1 point", "2 points", "11 points"]),
        ("fr", ["1 point", "2 points", "11 points"]),
    ],
)
def test_plurals(language, counts):
    told = [words_for(language)("count.points", count=count) for count in (1, 2, 11)]
    assert [text.replace("\xa0", " ") for text in told] == counts


def test_values_are_isolated_from_the_text_around_them():
    player, _, count, _ = words_for("ary").rich("quick.capture", player="<b>", count=3)
    assert (player, count) == (el("bdi", "<b>"), el("bdi", "3", dir="ltr"))


def test_every_language_with_words_is_offered():
    assert {path.stem for path in ROOT.glob("py/ui/**/locales/*.json")} == set(languages())


def test_punctuation_stays_on_the_line_of_the_card_before_it():
    card = el("span.chip", "7")
    *_, last = words_for("en").rich("play.drop", "you", card=card)
    assert last == el("span.unbroken", card, ".")
