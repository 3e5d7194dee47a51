"""Follows each recipe of docs/architecture.md in a copy of the project."""

import re
import shutil
import subprocess
import sys

import pytest

from sitebuild.tools import ROOT

PAGE = (ROOT / "docs/architecture.md").read_text("utf-8")
RECIPES = dict(re.findall(r"(?ms)^## (Add .*?)\n(.*?)(?=^## )", PAGE))


def follow(step, language, block, folder):
    paths = re.findall(r"`((?:py|tests)/[\w/.]+)`", step)
    if not paths:
        subprocess.run([sys.executable, "-c", block], cwd=folder, check=True)
        return
    path = folder / paths[-1]
    if language == "diff":
        lines = block.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != gone) for gone in "+-")
        text = path.read_text("utf-8")
        assert text.count(old) == 1
        block = text.replace(old, new)
    path.parent.mkdir(exist_ok=True)
    path.write_text(block, "utf-8")
    if "`__init__.py`" in step:
        path.with_name("__init__.py").write_text('"""A feature."""\n')


@pytest.mark.slow
@pytest.mark.parametrize("recipe", RECIPES)
def test_a_recipe_works_as_written(recipe, tmp_path):
    for name in ("py", "css", "scripts", "tests"):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("style.css", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    for step in re.findall(r"(?s)(.*?)```(\w+)\n(.*?)```", RECIPES[recipe]):
        follow(*step, tmp_path)
    (test,) = re.findall(r"`(tests/test_\w+\.py)`", RECIPES[recipe])
    subprocess.run([sys.executable, "-m", "pytest", "-q", test], cwd=tmp_path, check=True)
