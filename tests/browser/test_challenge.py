"""Friends who each have a browser of their own."""

from playwright.sync_api import expect

from painted import assert_painted, assert_pressable
from ronda import Match, bot
from ronda.coach import rivals
from ronda.link import NAME_BYTES, from_fragment
from setups import classic_after
from visitor import PLAYABLE

PHONE = {"viewport": {"width": 360, "height": 640}}
NAMES = ("عبدالرحمنالمغربي", "<i>Sara</i> 🌙", "Zoé")
TIFINAGH, FLAG = "ⵣ", "🇲🇦"


def all_but_the_last_card(seed):
    match, greedy = Match("classic", seed=seed), bot("greedy", seed)
    for _ in range(34):
        match.play(greedy.choose(match.view(match.turn)))
    return match


def play_challenge(visitor, which):
    """Always the first card of the hand, or always the last."""
    assert_pressable(visitor["#accept"])
    visitor.press("#accept")
    assert_painted(visitor["#to-beat"])
    assert "#" not in visitor.page.url
    for _ in range(18):
        visitor[PLAYABLE].nth(which).press("Enter")
        visitor.page.keyboard.press("Enter")
    assert_pressable(visitor["#result #comparison #share"])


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


def read_reply(reader, reply):
    """Each side's name and margin, and the side that is marked as the better."""
    reader.open_link(reply)
    sides = [reader[f"#invite #game-{side}"] for side in (0, 1)]
    for side in sides:
        assert_painted(side.locator("strong"))
    names = [side.locator("b").first.inner_text() for side in sides]
    margins = [side.locator("strong").inner_text() for side in sides]
    return names, margins, reader["#invite [data-won]"].get_attribute("id")


def test_three_players_play_one_challenge_and_agree_on_who_did_best(visit):
    players = ali, sara, zoe = [visit(**PHONE) for _ in NAMES]
    ali.open().sit_at(all_but_the_last_card(seed=4))
    ali.press("#hint")
    ali["#options"].wait_for()
    ali.play_round()
    challenge = signed_fragment(ali, NAMES[0])

    # As a chat may hand it on.
    sara.open(f"{challenge.replace('=', '%3D')}?\u200f").press("#speak-en")
    expect(sara["#invite [data-aided]"]).to_contain_text(NAMES[0])
    play_challenge(sara, 0)
    replies = {sara: signed_fragment(sara, NAMES[1])}

    # The third has only the reply, and takes the challenge up from there.
    zoe.open(replies[sara]).press("#speak-fr")
    assert zoe.saved() is None
    play_challenge(zoe, -1)
    replies[zoe] = signed_fragment(zoe, NAMES[2])

    saves = [player.saved() for player in players]
    for sender, bystander in [(sara, zoe), (zoe, sara)]:
        games = ali.match().round, sender.match().round
        assert from_fragment(replies[sender]).round == games[1]
        seen = {reader: read_reply(reader, replies[sender]) for reader in players}
        for reader, (names, margins, better) in seen.items():
            you = reader.words("player.name", "you")
            assert names == [
                you if each is reader else NAMES[players.index(each)] for each in (ali, sender)
            ]
            assert (margins, better) == (seen[ali][1], f"game-{rivals.better(games)}")
        own, other = bystander.match().round.points()
        expect(bystander["#own-score"]).to_contain_text(
            bystander.words("challenge.score", own=own, other=other)
        )
        for reader in players:
            assert_pressable(reader["#invite #share"])
    assert [player.saved() for player in players] == saves

    parting = rivals.parting(games)
    ali.click("#decisive")
    expect(ali["#replay-steps"]).to_have_text(ali.words("review.move", move=parting.move))
    assert_painted(ali["#replay-story"])
    ali.press("#replay-close")
    ali.press("#rematch")
    assert not ali.match().round.same_cards(games[0])
    ali.press("#menu")
    ali.press('[data-match="solo"][data-game="classic"]')
    assert ali.saved() == saves[0]

    sara.press("#invite-close")
    for control in ("#new-round", "#menu", "#last-comparison", "#share"):
        sara.press(control)
    expect(sara["#player-name"]).to_have_value(NAMES[1])


def test_a_name_stops_in_its_field_where_the_link_cuts_it_and_the_link_can_be_copied(visitor):
    visitor.sit_at(classic_after(36, seed=1))
    visitor.press("#share")
    field, keyboard = visitor["#player-name"], visitor.page.keyboard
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
        assert from_fragment(shown_fragment(visitor)).name == kept
    keyboard.press("Backspace")
    keyboard.type("Z")
    assert field.input_value() == "Ali Z"

    link = visitor["#link"].inner_text()
    visitor.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visitor.press("#copy")
    expect(visitor["#copied"]).to_have_text(visitor.words("challenge.copied"))
    assert visitor.page.evaluate("navigator.clipboard.readText()") == link
    visitor.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(Error()) }")
    visitor.press("#copy")
    expect(visitor["#copied"]).to_have_text(visitor.words("challenge.refused"))
    assert visitor.page.evaluate("getSelection().toString().trim()") == link
