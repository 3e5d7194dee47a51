import pytest
from playwright.sync_api import expect

from painted import assert_painted, assert_pressable
from ronda import Match, bot
from setups import classic, classic_after
from visitor import HASTY, PLAYABLE, lasting_visit


@pytest.fixture(scope="module")
def table(browser, dist):
    with lasting_visit(browser, dist) as visitor:
        yield visitor


def test_a_whole_round_against_the_expert_with_a_reload_in_the_middle(visitor):
    visitor.start(rules="classic", level="expert", language="en")
    words = visitor.words
    for _ in range(7):
        visitor.play_card()
    expect(visitor[PLAYABLE]).to_have_count(2)
    expect(visitor["#game[data-beat], #shout"]).to_have_count(0)
    before = visitor["#game"].inner_text()
    visitor.reload().click("#resume")
    assert visitor["#game"].inner_text() == before
    expect(visitor["#opponents"]).to_contain_text(words("level.expert"))
    expect(visitor["#deal"]).to_have_text(words("deal.label", deal=3, deals=6))
    visitor.play_round()

    native, expert = Match("classic", seed=7), bot("expert")
    while (seat := native.turn) is not None:
        view = native.view(seat)
        native.play(expert.choose(view) if seat else view.hand[0])
    assert visitor.match().to_json() == native.to_json()
    expect(visitor["#result tfoot td"]).to_have_text(list(map(str, native.view(0).points)))
    assert_painted(visitor["#result [data-won]"])


def test_a_play_is_painted_on_its_match_and_each_picture_waits_for_the_clock(table):
    table.sit_at(classic("4s 1s 2s", "3s 10s 11s", table="4h 5h 6h 7h"))
    table.page.evaluate("pauses.hold()")
    places = [table[f'#table [data-card="{rank}h"]'].bounding_box() for rank in (4, 5, 6, 7)]
    table.play_card("4s")
    assert table.cards("#table") == []
    assert [each.bounding_box() for each in table["[data-last] [data-taken]"].all()] == [
        pytest.approx(place, abs=1) for place in places
    ]
    played, felt = table["[data-played]"].bounding_box(), table["#table"].bounding_box()
    assert played["width"] >= places[0]["width"]
    assert played["x"] == pytest.approx(places[0]["x"], abs=played["width"] / 4)
    assert_painted(table['#shout[data-seat="0"] strong'])
    assert table["#shout"].bounding_box()["y"] > felt["y"] + felt["height"] / 2
    table.page.evaluate("pauses.release()")
    expect(table['[data-last][data-from="far"]:not([data-landing])']).to_be_visible()

    table.sit_at(classic_after(35, seed=5))
    table.page.evaluate("pauses.hold()")
    table.play_card()
    for beat in ("play", "calls", "sweep"):
        expect(table["#game"]).to_have_attribute("data-beat", beat)
        table.click("#table")
    table.page.evaluate("pauses.release()")
    assert_pressable(table["#new-round"])
    assert_pressable(table['#result [data-round="1"]'])


def test_a_card_is_chosen_and_then_its_place(table):
    table.sit_at(classic("5s 1s 2s", "3s 4s 6s", table="7h 12h 5h 6h"), mode="local")
    assert table.cards("#table") == ["5h", "6h", "7h", "12h"]
    table.click("#reveal")
    for undo in (
        lambda: table.click('#table [data-card="12h"]'),
        lambda: table.click("#title"),
        lambda: table.page.keyboard.press("Escape"),
    ):
        table.click('#hand [data-card="5s"]')
        table.mouse("mouseMoved", (0, 0))
        expect(table["#table [data-run]"]).to_have_count(3)
        undo()
        expect(table["#table [data-run]"]).to_have_count(0)
    table.click('#hand [data-card="5s"]')
    table.click('#table [data-card="5h"]')
    assert table.cards("#table") == ["12h"]

    table.click("#reveal")
    table.click('#hand [data-card="3s"]')
    table.click("#table .slot")
    assert table.cards("#table") == ["3s", "12h"]

    table.click("#reveal")
    spot = table.centre('#hand [data-card="1s"]')
    for _ in range(3):
        table.click_at(spot, after=HASTY)
    assert table.cards("#table") == ["1s", "3s", "12h"]
    assert_pressable(table["#reveal"])


def test_a_hint_marks_the_hand_and_a_word_explains_itself(table):
    match = classic("5s 5d 2s", "3s 4s 6s", table="7h 12h 5h 6h")
    table.sit_at(match)
    table.click("#own [data-term]")
    expect(table["#term-text"]).to_have_text(table.words("terms.ronda"))
    table.click("#term-text")
    expect(table["#term"]).to_be_hidden()

    table.click("#hand button")
    table.click("#hint")
    best = bot("expert").choose(match.view(0))
    expect(table["[data-hint]"]).to_have_attribute("data-card", best.id)
    expect(table["#options [data-option]"]).to_have_count(3)
    assert_painted(table[f'#options [data-option="{best}"] b'].first)
    expect(table['[aria-pressed="true"]']).to_have_count(0)
    # The marks lie on the cards, and must let a press through.
    table.click_at(table.centre(f'#options [data-option="{best}"] b'))
    expect(table["[data-hint]"]).to_have_attribute("aria-pressed", "true")
