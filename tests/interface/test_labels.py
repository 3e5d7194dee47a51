"""Every control says what it does, on each screen that a player can reach."""

import re

import pytest

from sitebuild.tools import ROOT
from stills import SCREENS
from tabs import nodes
from ui.kit.nodes import read_aloud
from ui.shell.language import DEFAULT_LANGUAGE

STYLES = "".join(path.read_text("utf-8") for path in ROOT.glob("py/ui/**/*.css"))
CLASSES = set(re.findall(r"\.([a-z][\w-]*)", STYLES))


def has_words(node):
    return bool(read_aloud([node]).strip()) or any(
        "data-text" in inner.attributes for inner in nodes(node.children)
    )


@pytest.mark.parametrize("screen", SCREENS)
def test_buttons_and_headings_have_words_and_every_class_has_a_style(screen):
    player = SCREENS[screen](DEFAULT_LANGUAGE)
    for node in player.nodes():
        if node.tag in ("button", "h1", "h2", "h3"):
            is_filled_in = {"data-text", "data-label"} & set(node.attributes)
            assert is_filled_in or has_words(node), node
    assert {name for names in player.values("class") for name in names.split()} <= CLASSES
