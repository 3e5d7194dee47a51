import pytest
from playwright.sync_api import expect

from painted import assert_painted, assert_pressable
from ronda import Match
from setups import quick
from visitor import PLAYABLE, lasting_visit


@pytest.fixture(scope="module")
def shared(browser, dist):
    with lasting_visit(browser, dist) as visitor:
        yield visitor


def test_the_menu_has_its_words_and_controls(visitor):
    words = visitor.words
    expect(visitor["#setup-title"]).to_have_text(words("name"))
    expect(visitor["#mode option"]).to_have_text([words("mode.solo"), words("mode.local")])
    expect(visitor["#players option"]).to_have_text([words("players.2"), words("players.4")])
    for name, key in [("start", "start_false"), ("sound", "sound_true"), ("help", "help")]:
        expect(visitor[f"#{name}"]).to_have_text(words(f"menu.{key}"))
        assert_pressable(visitor[f"#{name}"])
    expect(visitor["#players"]).to_be_disabled()
    for shown in (True, False):
        visitor.click("#help")
        expect(visitor.page.get_by_text(words("menu.help_quick"))).to_be_visible(visible=shown)
    visitor.choose(mode="local", players="4")
    visitor.choose(mode="solo")
    expect(visitor["#players"]).to_have_value("2")

    visitor.click("#start")
    title, scores, rank, suit = (
        visitor[part].first.bounding_box() for part in ("#title", "#scores", "#hand b", "#hand svg")
    )
    assert title["x"] + title["width"] < scores["x"]
    assert rank["x"] < suit["x"]
    assert rank["y"] < suit["y"]


def test_a_solo_round_with_its_words_beeps_and_speech(shared):
    visitor = shared
    words, page = visitor.words, visitor.page
    you, computer = words("player.name", "you"), words("player.name", "computer")
    captured = words("quick.capture", "you", player=you, count=3)
    won = words("quick.won", "you", player=you)
    page.evaluate("heard.beeps = [], heard.speech = []")
    visitor.sit_at(quick("5s 1s 2s", "3s 4s 6s", table="5h 5d 7h 12c"))
    for part, key in [
        ("#title", "title"),
        ("#subtitle", "subtitle"),
        ("#table-label", "table.label"),
        ("#hand-label", "hand.yours"),
    ]:
        expect(visitor[part]).to_have_text(words(key))
        assert_painted(visitor[part])
    page.evaluate("pauses.hold()")
    visitor.click('#hand [data-card="5s"]')
    expect(visitor["#status"]).to_contain_text(captured)
    expect(visitor["#status"]).to_contain_text(words("turn.computer"))
    expect(visitor[PLAYABLE]).to_have_count(0)
    capture = visitor.heard("beeps")

    # The menu holds the computer up, even once its pause is over.
    visitor.click("#menu")
    page.evaluate("pauses.release(), afterPaint()")
    assert visitor.match().turn == 1
    page.keyboard.press("Escape")
    expect(visitor["#status"]).to_contain_text(words("quick.miss"))
    assert 0 < len(capture) < len(visitor.heard("beeps"))

    visitor.play_round()
    expect(visitor["#status"]).to_contain_text(won)
    assert_painted(visitor["#status .turn"])
    assert visitor.cards("#table") == []
    assert {shape for shape, _, _ in visitor.heard("beeps")} == {"triangle"}
    voices, sentences = zip(*visitor.heard("speech"), strict=True)
    assert set(voices) == {"ar-MA"}
    capture = words("voice.capture", "you", cards=words("voice.number", count=3))
    for sentence in (capture, words("turn.play", "you"), words("voice.won", "you")):
        assert any(sentence in said for said in sentences)

    visitor.click("#new-round")
    expect(visitor["#scores li"]).to_have_text([f"{you} 1", f"{computer} 0"])
    expect(visitor[PLAYABLE]).to_have_count(3)


def test_a_round_on_one_device_keeps_hidden_cards_out_of_the_page(shared):
    visitor = shared
    match, words = Match("quick", 4, seed=7), visitor.words
    visitor.sit_at(match, mode="local")
    names = [words("player.name", number=seat + 1) for seat in range(4)]
    while (seat := match.turn) is not None:
        key = "turn.pass" if match.round.moves else "turn.play"
        expect(visitor["#status"]).to_contain_text(words(key, player=names[seat], number=seat + 1))
        assert visitor.cards("body") == list(map(str, match.view(0).table))
        visitor.press("#reveal")
        hand = match.view(seat).hand
        assert visitor.cards("body") == list(map(str, match.view(0).table + hand))
        visitor.press(f'#hand [data-card="{hand[-1]}"]')
        match.play(hand[-1])
    wins = [f"{name} {won}" for name, won in zip(names, match.view(0).wins, strict=True)]
    expect(visitor["#scores li"]).to_have_text(wins)


def test_announcements_wait_for_the_voice_and_sound_off_stops_it(visit):
    visitor = visit(script="slowVoice = true; performance.now = () => 0").open()
    visitor.start(mode="local")
    assert visitor.heard("speech")
    assert visitor.heard("announcements") == []
    visitor.page.evaluate("finishSpeech()")
    # The voice has said whose turn it is, to the end.
    expect(visitor["#announcements"]).to_contain_text(visitor.words("table.label"))
    assert visitor.heard("speech")[0][1] not in visitor["#announcements"].text_content()

    visitor.play_card()
    visitor.press("#menu")
    before = visitor.heard("speech"), len(visitor.heard("beeps"))
    cancels = visitor.heard("cancels")
    visitor.press("#sound")
    expect(visitor["#sound"]).to_have_text(visitor.words("menu.sound_false"))
    assert visitor.heard("cancels") == cancels + 1
    visitor.press("#resume")
    visitor.play_card()
    assert (visitor.heard("speech"), len(visitor.heard("beeps"))) == before


def test_from_disk_the_one_file_game_plays_even_with_no_voice_and_no_beeps(visit, dist):
    visitor = visit(script="delete window.speechSynthesis; delete window.AudioContext")
    visitor.page.goto(f"{(dist / 'index.html').as_uri()}?seed=7", wait_until="commit")
    visitor.ready().start()
    assert visitor.page.url.endswith("/ronda.html?seed=7")
    visitor.play_round()
    assert (visitor.heard("speech"), visitor.heard("beeps")) == ([], [])
    assert sum(visitor.match().view(0).wins) == 1
    assert (dist / "ronda.html").stat().st_size < 7_000_000
