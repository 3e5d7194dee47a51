"""A feature is one folder, and the game runs without any one of them."""

import ast
import os
import re
import shutil
import subprocess
import sys

import pytest

from screens.table import TABLES
from screens.ways import fullest
from sitebuild.tools import ROOT
from tabs import Player, Storage
from ui.app import FEATURES

FOLDERS = [feature.__module__.split(".")[2] for feature in FEATURES]
# The controls that lead to each feature, wherever they are drawn.
WAYS_IN = {
    "challenge": {"share", "accept"},
    "files": {"open-match", "download"},
    "hint": {"hint"},
    "lessons": {"lessons", "to-lesson"},
    "names": {"rename"},
    "review": {"review", "decisive"},
}
# Prints each control that it meets.
TOUR = """
from markup import check_markup
from tabs import Player, resumed
from walk import CHALLENGE, MATCHES, REPLY, walk

met = set()
Player.checks = [check_markup, lambda screen: met.update(screen.live)]
resumed(MATCHES[0]).press("menu").open_link(CHALLENGE).open_link(REPLY)
resumed(MATCHES[0], "local").press("reveal")
player = resumed(MATCHES[2])
for control in ("review", "next-mistake", "show-answer"):
    if player.offers(control):
        player.press(control).wait()
walk(1, 40)
print(*met)
"""


@pytest.mark.slow
@pytest.mark.parametrize("folder", FOLDERS)
def test_the_game_runs_without_a_features_folder_and_nothing_leads_to_it(folder, tmp_path):
    shutil.copytree(ROOT / "py/ui", tmp_path / "ui")
    shutil.rmtree(tmp_path / "ui/features" / folder)
    app, name = tmp_path / "ui/app.py", FEATURES[FOLDERS.index(folder)].__name__
    source, removed = re.subn(
        rf"(?m)^(from .* import {name}| +{name},)\n", "", app.read_text("utf-8")
    )
    assert removed == 2
    app.write_text(source, "utf-8")

    paths = os.pathsep.join(map(str, [tmp_path, ROOT / "py", ROOT / "tests"]))
    environment = os.environ | {"PYTHONPATH": paths}
    printed = subprocess.check_output([sys.executable, "-c", TOUR], env=environment, text=True)
    met = set(printed.split())
    assert not met & WAYS_IN.get(folder, set())
    assert all(met & ways for other, ways in WAYS_IN.items() if other != folder)


def drawn(player):
    """Every node of the screen, in no order."""
    return sorted(f"{node.tag} {sorted(node.attributes.items())}" for node in player.nodes())


@pytest.mark.parametrize("screen", TABLES)
def test_no_table_depends_on_the_order_of_the_features(screen, monkeypatch):
    usual = drawn(TABLES[screen]("en"))
    monkeypatch.setattr("ui.app.FEATURES", FEATURES[::-1])
    assert drawn(TABLES[screen]("en")) == usual


@pytest.mark.parametrize("step", [1, -1])
def test_the_warning_stays_beside_a_hint_and_at_another_features_table(step, monkeypatch):
    monkeypatch.setattr("ui.app.FEATURES", FEATURES[::step])
    storage = Storage()
    storage.room = 0
    player = Player(storage).open_file(fullest(13)).press("hint").wait()
    assert player.find("hint-reason")
    assert player.offers("download-unsaved")
    assert player.press("menu", "lessons", "learn-run").offers("download-unsaved")


def test_every_folder_is_in_the_list():
    folders = [path.parent.name for path in ROOT.glob("py/ui/features/*/__init__.py")]
    assert sorted(folders) == sorted(FOLDERS)


def names_in(path):
    """The words of a module's names and strings. Its comments and docstrings may say anything."""
    tree = ast.parse(path.read_bytes())
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return {word.lower() for word in re.findall("[A-Za-z][a-z]+|[A-Z]+", ast.unparse(tree))}


def test_the_shell_and_the_kit_name_no_feature():
    # "hint" and "files" are also plain words: the mark on the best card, and a browser's files.
    names = {"challenge", "friend", "invitation", "lesson", "lessons", "review", "practice"}
    paths = [
        path
        for part in ("shell", "kit", "browser")
        for path in (ROOT / "py/ui" / part).rglob("*.py")
    ]
    assert {path.name: found for path in paths if (found := names & names_in(path))} == {}
