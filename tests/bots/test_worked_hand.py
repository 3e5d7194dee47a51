"""The hand of docs/computer.md: each number on that page is worked out again here."""

import re
from math import exp

import pytest

from ronda.bots.compact import hand_of, table_of, without
from ronda.bots.counting import counted_hands, deals_of, less
from ronda.bots.fitted import LAST_TABLE_WEIGHT, STYLES, TABLE_WEIGHT
from ronda.bots.habits import NEGLIGIBLE, chances, choices
from ronda.bots.outlook import first_capture
from ronda.bots.search import UNLIKELY, Search, search_from
from ronda.bots.traits import Reckoning, Traits
from ronda.cards import RANKS
from ronda.slices import finish
from setups import cards
from sitebuild.tools import ROOT

PAGE = (ROOT / "docs/computer.md").read_text("utf-8")
PROSE = " ".join(PAGE.split())
EXAMPLE = re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1]
TWO, THREE, FIVE, SEVEN = map(RANKS.index, (2, 3, 5, 7))


@pytest.fixture
def view(capsys):
    names = {}
    exec(EXAMPLE, names)
    assert EXAMPLE.endswith(f"# {capsys.readouterr().out}")
    return names["match"].view(1)


def test_the_picture_shows_the_position(view):
    picture = (ROOT / "docs/computer.svg").read_text("utf-8")
    groups = [" ".join(re.findall(r"#card-(\d\w+)", part)) for part in picture.split("<text")[1:]]
    began, *played, table, hand, hidden, unseen = map(cards, groups)
    assert table_of(began) == deals_of(view)[-1].table
    assert played == [(event.card,) for event in view.history[-3:]]
    assert (table, set(hand), hidden) == (view.table, set(view.hand), ())
    assert set(unseen) == set(view.unseen)
    assert (view.deal, view.calls) == (5, (None, None))


def test_the_styles_that_it_learns(view):
    *finished, _ = deals_of(view)
    made = [(deal.ranks[n], options) for deal in finished for n, options in choices(deal, 0)]
    assert len(made) == 7
    for chosen, options in made:
        assert Traits(*options[chosen]).gain == max(Traits(*t).gain for t in options.values())
    styles = finish(search_from(view)).styles
    assert list(styles) == ["grabbing", "loose"]
    for name, chance in styles.items():
        assert f"{chance:.0%} *{name}*" in PROSE


def test_the_hands_that_it_reads(view):
    deal, search = deals_of(view)[-1], finish(search_from(view))
    assert len(search.hands) == 3
    for (last,), held in search.hands.items():
        hand, copies = tuple(sorted((THREE, SEVEN, last))), hand_of(view.unseen).count(last)
        first = chances(Reckoning(deal, deal.turn(())).options(hand), 0, search.styles)[THREE]
        options = Reckoning(deal, deal.turn(deal.ranks[:2])).options(without(hand, THREE))
        second = chances(options, 2, search.styles)[SEVEN]
        cells = f"{first:.0%} | {second:.0%} | {copies * first * second:.2f} | {held:.0%}"
        assert f"| {RANKS[last]} | {copies} | {cells} |" in PAGE


def test_the_cases_that_it_plays_out(view):
    deal, search = deals_of(view)[-1], finish(search_from(view))
    start, capture = deal.turn(deal.ranks), 0
    for (last,), chance in search.hands.items():
        margins, tables = [], set()
        for first, second in ((TWO, FIVE), (FIVE, TWO)):
            yours, its = start.after(first), start.after(first).after(last)
            margins.append(start.gain(first) - yours.gain(last) + its.gain(second))
            tables.add(its.after(second).table)
        row = re.search(rf"^\| {RANKS[last]} \|.*\*\*(.+)\*\* \|.*\*\*(.+)\*\* \|$", PAGE, re.M)
        assert list(map(float, row.groups())) == margins
        (table,) = tables
        stock = less(deal.unseen, (*deal.ranks, TWO, FIVE, last))
        capture += chance * first_capture(table, stock)
    assert f"which here is {capture:.2f} points" in PROSE
    assert f"came to {LAST_TABLE_WEIGHT} points" in PROSE
    assert f"counts {LAST_TABLE_WEIGHT * capture:.2f} points" in PROSE


def test_the_worths_and_that_counting_alone_would_choose_otherwise(view):
    search = finish(search_from(view))
    worths, plain = finish(search.worths()), PAGE.replace("**", "")
    deal, hand = deals_of(view)[-1], hand_of(view.hand)
    rest = finish(Search(deal, hand, search.hands, search.styles, table_weight=0).worths())
    for rank, worth in worths.items():
        cells = f"{rest[rank]:+.2f} | {worth - rest[rank]:+.2f} | {worth:+.2f}"
        assert f"| {RANKS[rank]} | {cells} |" in plain
    assert f"above | {rest[TWO]:+.2f} | {rest[FIVE]:+.2f} |" in plain
    search.hands = counted_hands(view)
    counted = finish(search.worths())
    assert counted[FIVE] > counted[TWO]


def test_the_settings_that_the_page_quotes():
    greed = Traits(*STYLES["grabbing"][0]).gain
    for quoted in (
        f"{greed} for each point",
        f"about {round(exp(greed / 2), -2):.0f} times",
        f"under {NEGLIGIBLE:.0%}",
        f"less than {UNLIKELY:.0%}",
        f"{LAST_TABLE_WEIGHT} points in the sixth deal, and {TABLE_WEIGHT} in the others",
    ):
        assert quoted in PROSE
