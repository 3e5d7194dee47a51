"""Two friends and a bystander, each with a browser of their own."""

from playwright.sync_api import expect

from ronda import Match
from ronda.link import from_fragment
from setups import as_file, classic_after, play_randomly
from sitebuild.page import languages
from ui.shell.language import words_for

PHONE = {"viewport": {"width": 360, "height": 640}}
SHEET = "navigator.share = async (data) => { window.sent = data }"
NAME_A, NAME_B = "عبدالرحمنالمغربي", "<i>Sara</i> 🌙"
SCROLLS = """(selector) => {
    const box = document.querySelector(selector);
    return box.scrollHeight > box.clientHeight;
}"""


def signed_link(visitor, name):
    visitor.press("#share")
    visitor["#player-name"].fill(name)
    expect(visitor["#chat-text"]).to_contain_text(name)
    link = visitor["#link"].inner_text()
    assert len(link) < 300
    return link


def fragment_of(link):
    return link[link.index("#") :]


def test_a_challenge_goes_from_a_to_b_and_back_and_a_third_can_read_it(visit):
    """Each language in turn, on new cards. To be quick, only one round is played in full."""
    a, b, third = (visit(script=SHEET, **PHONE) for _ in range(3))
    a.open()
    for seed, language in enumerate(languages()):
        words, first = words_for(language), seed == 0
        challenge = classic_after(36, seed=2 * seed + 1).round
        if not a["#setup"].is_visible():
            a.press("#menu")
        a.choose(language=language)
        a.open_record(as_file(Match.from_round(challenge.up_to(35)), {"level": "greedy"}))
        a.press("#hint")
        a["#options"].wait_for()
        a.play_round()
        sent = fragment_of(signed_link(a, NAME_A))
        a.press("#sharing-close")

        b.open(f"{sent.replace('=', '%3D')}?\u200f") if first else b.open_link(sent)
        b.press(f"#speak-{language}")
        expect(b["#invite [data-aided]"]).to_contain_text(NAME_A)
        b.press("#accept")
        if not first:
            b.press("#confirm")
        assert "#" not in b.page.url
        own, other = challenge.points()
        expect(b["#to-beat"]).to_contain_text(words("challenge.score", own=own, other=other))
        b.play_card(challenge.moves[1])
        if not first:
            answer = play_randomly(Match.from_round(challenge.up_to(3)), seed, plays=32)
            b.open_record(as_file(answer, {"level": "greedy", "challenge": sent}))
        b.play_round()
        b["#decisive .chip"].first.wait_for()
        assert not b.page.evaluate(SCROLLS, "html")
        link = signed_link(b, NAME_B)
        b.press("#send")
        message = b.page.evaluate("sent")
        assert (message["url"], NAME_A in message["text"]) == (link, True)
        b.press("#sharing-close")
        reply = fragment_of(link)
        assert from_fragment(reply).round == b.match().round

        saved = a.saved()
        a.open_link(reply)
        third.open(reply) if first else third.open_link(reply)
        third.press(f"#speak-{language}")
        for reader in (a, third):
            expect(reader["#comparison [data-aided]"]).to_contain_text(NAME_A)
            expect(reader["#game-1"]).to_contain_text(NAME_B)
            is_you = words("player.name", "you") in reader["#game-0"].inner_text()
            assert is_you == (reader is a)
            assert not reader.page.evaluate(SCROLLS, "#invite")
        assert (a.saved(), third.saved()) == (saved, None)

        a["#decisive .chip"].first.wait_for()
        named = a["#decisive > span > bdi"].inner_text()
        a.press("#decisive")
        expect(a["#replay-steps b"]).to_have_text(words("review.move", move=int(named)))
        a.press("#replay-close")
        a.press("#rematch")
        a.press("#confirm")
        assert not a.match().round.same_cards(challenge)
        a.press("#menu")
        a.press('[data-match="solo"]')
        assert a.saved() == saved

    b.press("#new-round")
    b.press("#menu")
    b.press("#last-comparison")
    b.press("#share")
    expect(b["#player-name"]).to_have_value(NAME_B)
    b.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(Error()) }")
    b.press("#copy")
    expect(b["#copied"]).to_have_text(words("challenge.refused"))
    assert b.page.evaluate("getSelection().toString().trim()") == link
    b.page.evaluate("() => { navigator.clipboard.writeText = async () => {} }")
    b.press("#copy")
    expect(b["#copied"]).to_have_text(words("challenge.copied"))
