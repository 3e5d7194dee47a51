"""Follows each recipe of the manual in a copy of the project."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from sitebuild.tools import ROOT


def recipes(page, verb):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return dict(re.findall(rf"(?ms)^## ({verb} .*?)\n(.*?)(?=^## )", text))


ADDITIONS = recipes("architecture.md", "Add")
CHANGES = recipes("make-it-yours.md", "Change")
# Prints what the game does after the three changes.
PROBE = """
import json
from sitebuild.colours import colours
from tabs import started
player = started(language="ary")
turn = player.text("status")
print(json.dumps([turn, colours()["felt"], player.play().screen.frame.job.pause]))
"""


@pytest.fixture
def project(tmp_path):
    # Without conftest.py, whose tools take longer to import than a recipe takes to test.
    left_out = shutil.ignore_patterns(".*", "conftest.py", "test_*")
    for name in ("py", "scripts", "tests"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=left_out)
    for name in ("style.css", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    return tmp_path


def steps(recipe):
    """Each is the last file that its sentence names, if any, its block's language and the block."""
    for sentence, language, block in re.findall(r"(?s)(.*?)```(\w+)\n(.*?)```", recipe):
        paths = re.findall(r"`((?:py/|tests/|style)[\w/.]+)`", sentence)
        yield paths[-1] if paths else None, language, block


def add(project, name, language, block):
    if not name:
        subprocess.run([sys.executable, "-c", block], cwd=project, check=True)
        return
    path = project / name
    if language == "diff":
        lines = block.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != gone) for gone in "+-")
        text = path.read_text("utf-8")
        assert text.count(old) == 1
        block = text.replace(old, new)
    path.parent.mkdir(exist_ok=True)
    path.write_text(block, "utf-8")
    if path.name == "feature.py":
        path.with_name("__init__.py").write_text('"""A feature."""\n')


def change(project, name, block):
    """Finds the line by its name alone, since the owner may have changed its value already."""
    new = block.splitlines()[-1].removeprefix("+")
    start = re.match(r".*?[:=]", new)[0]
    text, count = re.subn(rf"(?m)^{re.escape(start)}.*", new, (project / name).read_text("utf-8"))
    assert count == 1
    (project / name).write_text(text, "utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("recipe", ADDITIONS)
def test_an_addition_works_as_written(recipe, project):
    for step in steps(ADDITIONS[recipe]):
        add(project, *step)
    (test,) = re.findall(r"`(tests/test_\w+\.py)`", ADDITIONS[recipe])
    pytest_alone = [sys.executable, "-m", "pytest", "-q", "--disable-plugin-autoload"]
    subprocess.run([*pytest_alone, test], cwd=project, check=True)


@pytest.mark.slow
def test_a_word_the_felt_and_the_pause_change_as_written(project):
    assert len(ADDITIONS) >= 4, "no recipe is followed if its heading is not found"
    for recipe in CHANGES.values():
        ((name, _, block),) = steps(recipe)
        change(project, name, block)
    probe = f"import sys; sys.path[:0] = ['py', 'scripts', 'tests']\n{PROBE}"
    printed = subprocess.check_output([sys.executable, "-c", probe], cwd=project)
    assert json.loads(printed) == ["نوبتك", "#12305a", 1.2]
