"""Every language has the words that the code asks for, and no others."""

import json
import re
from typing import get_args

import pytest

from markup import TAGS
from ronda.cards import SUITS
from ronda.coach.reason import FlawKind, Kind, Topic
from ronda.errors import FAULTS
from ronda.players import AIDS
from ronda.rules import CALL_POINTS, GAMES
from sitebuild.page import languages, messages
from sitebuild.tools import ROOT
from ui.features.challenge.games import KIND
from ui.features.lessons.positions import LESSONS, POSITIONS
from ui.kit.nodes import el
from ui.kit.words import Words, with_halves
from ui.shell.language import DEFAULT_LANGUAGE, TERMS, words_for
from ui.shell.match.session import Trouble
from ui.shell.settings import CHOICES

KEYS = set(messages(DEFAULT_LANGUAGE))
SUIT_NAMES = [f"{deck}_{suit}" for deck in CHOICES["deck"].values for suit in SUITS]
NAMED_FORMS = ("you", "computer", "numbered")
SCRIPTED = [position for position in POSITIONS if position.line]
FALLIBLE = [position for position in SCRIPTED if not position.any_card]
PROMPTS = ("safe", "order", "steal", "open", "read", "called", "last-deal", "count")
# The keys that the code puts together from parts.
COMPOSED = [
    *(
        (name, CHOICES[name].values)
        for name in CHOICES
        if name not in ("rules", "language", "deck")
    ),
    (KIND, ["kind"]),
    ("ask", ["start", "start_yes", "open", "open_yes", "older", "newer", "other"]),
    ("menu", [f"deck_{deck}" for deck in CHOICES["deck"].values]),
    ("question", ["right", "wrong"]),
    ("call", CALL_POINTS),
    *((group, get_args(Trouble)) for group in ("files", "unsaved")),
    *((group, TERMS) for group in ("terms", "word")),
    *((group, SUIT_NAMES) for group in ("card", "menu")),
    ("challenge", AIDS),
    ("count", ["cards", "points"]),
    ("fault", FAULTS),
    ("game", GAMES),
    ("lessons", [position.name for position in POSITIONS]),
    ("lessons", [f"ask_{name}" for name in PROMPTS]),
    ("lessons", [f"{lesson}_name" for lesson in LESSONS]),
    ("lessons", [f"{position.name}_done" for position in SCRIPTED]),
    ("lessons", [f"wrong_{fault}" for each in FALLIBLE for fault in (each.took, each.dropped)]),
    *((name, ["label"]) for name in CHOICES),
    ("menu", [f"{name}_{game}" for name in ("about", "help") for game in GAMES]),
    (
        "menu",
        [
            f"{name}_{state}"
            for name in ("sound", "loading", "start")
            for state in ("true", "false")
        ],
    ),
    ("reasons", [kind for kind in get_args(Kind) if kind != "later"]),
    ("reasons", ["gains_if", "last_capture_if", "first_alone"]),
    ("reasons", [f"flaw_{kind}" for kind in get_args(FlawKind)]),
    ("reasons", ["with_este", "with_mesa", "with_este_mesa"]),
    ("review", ["previous", "next", "could_win", "could_draw"]),
    (
        "review",
        [f"{fate}_{where}" for fate in ("lost", "won", "decided") for where in ("here", "in")],
    ),
    # No reason leads to the lesson on calls.
    ("review", [f"topic_{each.replace('-', '_')}" for each in get_args(Topic) if each != "calls"]),
]


def forms(message):
    return {"other": message} if isinstance(message, str) else message


def placeholders(form):
    return set(re.findall(r"\{(\w+)\}", form))


def quoted_in(*patterns):
    """What is in quotes in these files, and has the shape of a key."""
    source = "".join(path.read_text("utf-8") for each in patterns for path in ROOT.glob(each))
    return set(re.findall(r"""["']([a-z]+(?:\.\w+)?)["']""", source))


def keys_used():
    quoted = quoted_in("py/ui/**/*.py", "py/main.py", "js/*.js", "scripts/sitebuild/*.*")
    # "button.pill" is markup and "game.zip" a file, so those count only if they are keys.
    groups = {key.partition(".")[0] for key in KEYS if "." in key} - TAGS - {"game"}
    named = {name for name in quoted if "." in name and name.partition(".")[0] in groups}
    composed = {f"{group}.{part}" for group, parts in COMPOSED for part in parts}
    return {name for name in named if not name.endswith(".svg")} | composed | (quoted & KEYS)


def test_every_key_that_the_code_uses_has_words():
    assert keys_used() - KEYS == set()


def test_the_code_uses_every_key():
    assert KEYS - keys_used() == set()


@pytest.mark.parametrize("language", languages())
def test_each_key_is_in_one_file_and_is_found_there(language):
    paths = ROOT.glob(f"py/ui/**/locales/{language}.json")
    keys = [key for path in paths for key in json.loads(path.read_bytes())]
    assert len(keys) == len(set(keys))
    for key, message in messages(language).items():
        values = dict.fromkeys(placeholders(forms(message)["other"]), "x")
        assert words_for(language)(key, **values)


@pytest.mark.parametrize(
    "folder", sorted(ROOT.glob("py/ui/features/*/locales")), ids=lambda path: path.parent.name
)
def test_only_a_feature_itself_uses_its_words(folder):
    own = set(json.loads((folder / f"{DEFAULT_LANGUAGE}.json").read_bytes()))
    others = [path for path in ROOT.glob("py/ui/**/*.py") if folder.parent not in path.parents]
    assert own & quoted_in(*(path.relative_to(ROOT).as_posix() for path in others)) == set()


@pytest.mark.parametrize("language", languages())
def test_a_language_has_every_key_and_placeholder_and_no_other(language):
    found = messages(language)
    assert set(found) == KEYS
    english = messages("en")
    for key, message in found.items():
        given = [placeholders(form) for form in forms(english[key]).values()]
        allowed = set.union(*given) | {"count", "number"}
        # A form may spell out its count, and need not name whom it is for.
        needed = set.intersection(*given) - {"count", "points", "cards"}
        assert "other" in forms(message), key
        for name, form in forms(message).items():
            assert name in (*NAMED_FORMS, "other") or re.fullmatch(r"\d+(-\d+)?", name), key
            implied = {"player", "number"} if name in NAMED_FORMS else set()
            assert needed - implied <= placeholders(form) <= allowed, key


def worded(message):
    return Words(lambda key: message, str.upper, lambda word: el("i", word))


def test_a_form_is_chosen_by_who_it_is_about_or_else_by_its_count():
    words = worded({"you": "yours", "1": "one", "3-10": "{count} few", "other": "{count} {unit}"})
    told = [words("key", count=count) for count in (1, 2, 3, 10, 11)]
    assert told == ["one", "2 UNIT", "3 few", "10 few", "11 UNIT"]
    assert [words("key", who, count=1) for who in ("you", "computer")] == ["yours", "one"]


@pytest.mark.parametrize("language", languages())
def test_one_point_is_not_worded_as_three_are(language):
    one, three = (words_for(language)("count.points", count=count) for count in (1, 3))
    assert one != three.replace("3", "1")


def test_halves_are_written_without_decimals():
    assert [with_halves(value) for value in (0.5, 1, 2.5, 10)] == ["½", "1", "2½", "10"]


def test_values_are_isolated_from_the_text_around_them():
    player, _, count = worded("{player} {count}").rich("key", player="<b>", count=3)
    assert (player, count) == (el("bdi", "<b>"), el("bdi", "3", dir="ltr"))


def test_every_language_with_words_is_offered():
    assert {path.stem for path in ROOT.glob("py/ui/**/locales/*.json")} == set(languages())


def test_punctuation_stays_on_the_line_of_the_card_before_it():
    card = el("span.chip", "7")
    told = worded("Drop {card}, then").rich("key", card=card)
    assert told == ["Drop ", el("span.unbroken", card, ","), " then"]
