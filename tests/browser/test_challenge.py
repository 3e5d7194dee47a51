"""Friends who each have a browser of their own."""

import pytest
from playwright.sync_api import expect

from painted import assert_painted, assert_pressable
from ronda import Match
from ronda.link import NAME_BYTES, from_fragment
from setups import classic_after, play_randomly
from visitor import lasting_visit

PHONE = {"viewport": {"width": 360, "height": 640}}
NAMES = ("عبدالرحمنالمغربي", "<i>Sara</i> 🌙", "Zoé", "Zoé")
TIFINAGH, FLAG = "ⵣ", "🇲🇦"
RANKING = """rows => rows.map(row => [
    row.dataset.result,
    row.dataset.name,
    "won" in row.dataset,
    row.querySelector("strong").innerText,
])"""
FIRST = classic_after(36, seed=2)


@pytest.fixture(scope="module")
def ali(browser, dist):
    with lasting_visit(browser, dist, **PHONE) as visitor:
        yield visitor


def shown_fragment(visitor):
    link = visitor["#link"].inner_text()
    assert len(link) < 300
    return link[link.index("#") :]


def signed_fragment(visitor, name):
    visitor.press("#share")
    visitor["#player-name"].fill(name)
    expect(visitor["#chat-text"]).to_contain_text(name)
    fragment = shown_fragment(visitor)
    visitor.press("#sharing-close")
    return fragment


def take_up(visitor, challenge, seed):
    """All but the last card comes from a file, which spares the test some thirty pauses."""
    assert_pressable(visitor["#accept"])
    whole = play_randomly(Match.from_round(FIRST.round.up_to(0)), seed).round
    visitor.press("#menu")
    visitor.sit_at(Match.from_round(whole.up_to(34)), challenge=challenge)
    assert_painted(visitor["#to-beat"])
    assert "#" not in visitor.page.url
    visitor.play_round()
    visitor.press("#to-board")
    assert_pressable(visitor["#comparison #share"])


def ranking(visitor):
    rows = visitor["#comparison [data-result]"]
    expect(rows).to_have_count(len(NAMES))
    for row in rows.all():
        assert_painted(row.locator("strong"))
    return rows.evaluate_all(RANKING)


def test_a_name_stops_in_its_field_where_the_link_cuts_it_and_the_link_can_be_copied(ali):
    ali.sit_at(classic_after(36, seed=1))
    ali.press("#share")
    field, keyboard = ali["#player-name"], ali.page.keyboard
    fitting = TIFINAGH * (NAME_BYTES // len(TIFINAGH.encode()))
    for typed, kept in [
        (TIFINAGH * 20, fitting),
        ([*fitting[2:], FLAG], fitting[2:]),
        ("Ali B", "Ali B"),
    ]:
        field.fill("")
        for character in typed:
            keyboard.insert_text(character)
        assert field.input_value() == kept
        assert from_fragment(shown_fragment(ali)).name == kept
    keyboard.press("Backspace")
    keyboard.type("Z")
    assert field.input_value() == "Ali Z"

    link = ali["#link"].inner_text()
    ali.context.grant_permissions(["clipboard-read", "clipboard-write"])
    ali.press("#copy")
    expect(ali["#copied"]).to_have_text(ali.words("challenge.copied"))
    assert ali.page.evaluate("navigator.clipboard.readText()") == link
    ali.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(Error()) }")
    ali.press("#copy")
    expect(ali["#copied"]).to_have_text(ali.words("challenge.refused"))
    assert ali.page.evaluate("getSelection().toString().trim()") == link
    ali.press("#sharing-close")
    ali.press("#menu")


def test_four_players_open_their_links_in_any_order_and_see_one_ranking(ali, visit):
    friends = [visit(**PHONE) for _ in NAMES[1:]]
    players = [ali, *friends]
    ali.sit_at(FIRST)
    posted = [signed_fragment(ali, NAMES[0])]
    for seed, friend in enumerate(friends, 1):
        # Each joins from the latest link, as a chat may hand it on.
        friend.open(f"{posted[-1].replace('=', '%3D')}?\u200f").press("#speak-en")
        take_up(friend, posted[0], seed)
        posted.append(signed_fragment(friend, NAMES[seed]))

    for start, player in enumerate(players):
        for fragment in (posted * 2)[start + 1 : start + 4]:
            player.open_link(fragment)
    rankings = [ranking(player) for player in players]
    ali.page.goto("about:blank")
    ali.open().press("#last-comparison")
    assert rankings == [ranking(ali)] * len(players)
    assert sorted(name for _, name, *_ in rankings[0]) == sorted(NAMES)

    ali.click("#comparison [data-result]:not([data-own])")
    ali.press("#watch-row")
    ali.page.wait_for_selector("#table [data-last]")
    assert_painted(ali["#review"])
