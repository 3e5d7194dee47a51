import re

import pytest

from ronda import Match
from sitebuild.tools import ROOT


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1]


def test_the_readmes_python_example_runs(capsys):
    exec(example("README.md", "python"), {})
    cards = re.fullmatch(r"points \(\d+, \d+\) cards \((\d+), (\d+)\)\n", capsys.readouterr().out)
    assert int(cards[1]) + int(cards[2]) == 40


def test_the_documented_record_loads():
    assert Match.from_json(example("docs/formats.md", "json")).view(0).hand_sizes == (1, 2)


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")([^)#"]+)', page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
