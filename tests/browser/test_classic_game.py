from playwright.sync_api import expect

from painted import assert_painted, assert_pressable
from ronda import Match, bot
from setups import classic
from visitor import HASTY, PLAYABLE


def test_a_whole_round_against_the_expert_with_a_reload_in_the_middle(visitor):
    visitor.start(rules="classic", level="expert", language="en")
    words = visitor.words
    for _ in range(7):
        visitor.play_card()
    expect(visitor[PLAYABLE]).to_have_count(2)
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
    totals = [words("tally.points", count=points) for points in native.view(0).points]
    expect(visitor["#result strong"]).to_have_text(totals)
    assert_painted(visitor["#result [data-won] strong"])


def test_a_card_is_chosen_and_then_its_place(visitor):
    visitor.sit_at(classic("5s 1s 2s", "3s 4s 6s", table="7h 12h 5h 6h"), mode="local")
    assert visitor.cards("#table") == ["5h", "6h", "7h", "12h"]
    visitor.click("#reveal")
    for undo in (
        lambda: visitor.click('#table [data-card="12h"]'),
        lambda: visitor.click("#title"),
        lambda: visitor.page.keyboard.press("Escape"),
    ):
        visitor.click('#hand [data-card="5s"]')
        visitor.mouse("mouseMoved", (0, 0))
        expect(visitor["#table [data-run]"]).to_have_count(3)
        undo()
        expect(visitor["#table [data-run]"]).to_have_count(0)
    visitor.click('#hand [data-card="5s"]')
    visitor.click('#table [data-card="5h"]')
    assert visitor.cards("#table") == ["12h"]

    visitor.click("#reveal")
    visitor.click('#hand [data-card="3s"]')
    visitor.click("#table .slot")
    assert visitor.cards("#table") == ["3s", "12h"]

    visitor.click("#reveal")
    spot = visitor.centre('#hand [data-card="1s"]')
    for _ in range(3):
        visitor.click_at(spot, after=HASTY)
    assert visitor.cards("#table") == ["1s", "3s", "12h"]
    assert_pressable(visitor["#reveal"])


def test_a_hint_marks_the_hand_and_a_word_explains_itself(visitor):
    match = classic("5s 5d 2s", "3s 4s 6s", table="7h 12h 5h 6h")
    visitor.sit_at(match)
    visitor.click("#own [data-term]")
    expect(visitor["#term-text"]).to_have_text(visitor.words("terms.ronda"))
    visitor.click("#term-text")
    expect(visitor["#term"]).to_be_hidden()

    visitor.click("#hand button")
    visitor.click("#hint")
    best = bot("expert").choose(match.view(0))
    expect(visitor["[data-hint]"]).to_have_attribute("data-card", best.id)
    expect(visitor["#options [data-option]"]).to_have_count(3)
    assert_painted(visitor[f'#options [data-option="{best}"] b'].first)
    expect(visitor['[aria-pressed="true"]']).to_have_count(0)
    # The marks lie on the cards, and must let a press through.
    visitor.click_at(visitor.centre(f'#options [data-option="{best}"] b'))
    expect(visitor["[data-hint]"]).to_have_attribute("aria-pressed", "true")
