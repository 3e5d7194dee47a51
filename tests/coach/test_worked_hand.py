"""The numbers of docs/coach.md."""

import re
from typing import get_args

from ronda.coach.advice import advise
from ronda.coach.calibration import SMALLEST_LOSS
from ronda.coach.facts import Comparison
from ronda.coach.foresight import Prospects
from ronda.coach.reason import TOPICS, Kind
from ronda.coach.review import review
from ronda.slices import finish
from setups import classic, play
from sitebuild.tools import ROOT

PAGE = (ROOT / "docs/coach.md").read_text("utf-8")
TABLE, HAND, HIDDEN, MOVES = re.findall(r"`(\d+[shdc](?: \d+[shdc])+)`", PAGE)


def test_the_losses_are_the_experts():
    advice = finish(advise(classic(HAND, HIDDEN, table=TABLE).view(0)))
    for option in advice.options:
        assert f"| `{option.card}` | {option.play.captured} cards | {option.loss:.1f} |" in PAGE
    assert f"the loss of {advice.options[1].loss:.1f}." in PAGE


def test_the_facts_and_their_prices_are_the_coachs():
    view = classic(HAND, HIDDEN, table=TABLE).view(0)
    (_, tempting, _), reason, _ = finish(advise(view))
    facts = Comparison(Prospects(view), reason.card, tempting.card, tempting.loss).facts()
    rows = re.findall(r"^\| `(\w+)` \|.*\| (\d+)% \|.*: 1 \| ([\d.]+) \|$", PAGE, re.MULTILINE)
    assert set(rows) == {(fact.kind, f"{100 * price:.0f}", f"{price:.2f}") for price, fact in facts}
    assert (reason.kind, reason.figure, reason.other_figure) == ("both", 4, 3)


def test_the_move_is_marked_and_blamed_for_the_mesa():
    match = classic(HAND, HIDDEN, table=TABLE)
    play(match, MOVES)
    verdict = finish(review(match.round)).verdicts[0]
    assert (verdict.move, verdict.loss, verdict.punished_by.card.id) == (1, 1, "10c")
    assert f"loses at least {SMALLEST_LOSS} points" in PAGE


def test_every_kind_of_reason_is_listed_with_its_lesson():
    reasons = PAGE.partition("## The reasons")[2].partition("### A right card")[0]
    listed = dict(re.findall(r"^\| `(\w+)` \|.*\| (.+) \|$", reasons, re.MULTILINE))
    assert sorted(listed) == sorted(get_args(Kind))
    assert all(listed[kind] == f"`{topic}`" for kind, topic in TOPICS.items())
