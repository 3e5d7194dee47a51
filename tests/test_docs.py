import re

import pytest

from ronda import Match
from ronda.cli.main import main
from sitebuild.tools import ROOT


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1]


def test_the_readmes_python_example_runs(capsys):
    exec(example("README.md", "python"), {})
    cards = re.fullmatch(r"points \(\d+, \d+\) cards \((\d+), (\d+)\)\n", capsys.readouterr().out)
    assert int(cards[1]) + int(cards[2]) == 40


@pytest.mark.slow
def test_the_bot_tutorial_runs_and_its_second_bot_beats_its_first(tmp_path, monkeypatch, capsys):
    page = (ROOT / "docs/bots.md").read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    for name, source in re.findall(r"as `(\w+\.py)`:\n\n```python\n(.*?)```", page, re.DOTALL):
        (tmp_path / name).write_text(source, "utf-8")
    against_expert, replay, against_first = re.findall(r"^ronda (.*)", page, re.MULTILINE)
    assert main([*against_expert.split(), "--pairs", "2"]) == main(replay.split()) == 0
    assert "Review" in capsys.readouterr().out
    assert main([*against_first.split(), "--pairs", "40"]) == 0
    margin, error = re.search(r"margin +(\S+) \+/- (\S+)", capsys.readouterr().out).groups()
    assert float(margin) > float(error)


def test_the_documented_record_loads():
    assert Match.from_json(example("docs/formats.md", "json")).view(0).hand_sizes == (1, 2)


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")([^)#"]+)', page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
