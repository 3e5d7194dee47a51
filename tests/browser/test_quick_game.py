import pytest
from playwright.sync_api import expect

from ronda import Match
from setups import quick
from visitor import PLAYABLE

CAPTURE_THEN_MISS = quick("5s 1s 2s", "3s 4s 6s", table="5h 5d 7h 12c").to_json()


def test_the_modal_has_its_words_and_controls(visitor):
    expect(visitor["#setup-title"]).to_have_text("روندا المغربية")
    expect(visitor["#mode option"]).to_have_text(["بوحدك ضد الكمبيوتر", "Multiplayer ف نفس الجهاز"])
    expect(visitor["#players option"]).to_have_text(["جوج لاعبين", "ربعة لاعبين"])
    expect(visitor["#start"]).to_have_text("بدا اللعب")
    expect(visitor["#sound"]).to_have_text("🔊 الصوت شاعل")
    expect(visitor["#help"]).to_have_text("كيفاش كتتلعب؟")
    expect(visitor["#players"]).to_be_disabled()
    for shown in (True, False):
        visitor.click("#help")
        expect(visitor["#help-quick"]).to_be_visible(visible=shown)
    visitor.choose(mode="local", players="4")
    visitor.choose(mode="solo")
    expect(visitor["#players"]).to_have_value("2")
    for _ in range(3):
        visitor.page.keyboard.press("Escape")
    expect(visitor["#setup"]).to_be_visible()


def test_a_solo_round_with_its_words_beeps_and_speech(visitor):
    visitor.open_record(CAPTURE_THEN_MISS)
    expect(visitor["#title"]).to_have_text("روندا")
    expect(visitor["#subtitle"]).to_have_text("اللعبة المغربية — Ronda المغربية")
    expect(visitor["#game h2"]).to_contain_text(["الطابلة", "يدك"])
    visitor.page.clock.install()
    visitor.click("#title")
    visitor.page.clock.pause_at(visitor.page.evaluate("Date.now() / 1000 + 5"))
    visitor.click('#hand [data-card="5s"]')
    expect(visitor["#status"]).to_contain_text("نتا شد 3 ورقات!")
    expect(visitor["#status"]).to_contain_text("الكمبيوتر كيلعب…")
    expect(visitor[PLAYABLE]).to_have_count(0)
    capture = visitor.heard("beeps")
    visitor.page.clock.resume()
    expect(visitor["#status"]).to_contain_text("ماكاينش match — زيدنا الورقة للطابلة")
    assert 0 < len(capture) < len(visitor.heard("beeps"))

    visitor.play_round()
    expect(visitor["#status"]).to_contain_text("الجولة سالات — نتا ربح!")
    assert visitor.cards("#table") == []
    assert {shape for shape, _, _ in visitor.heard("beeps")} == {"triangle"}
    voices, sentences = zip(*visitor.heard("speech"), strict=True)
    assert set(voices) == {"ar-MA"}
    assert {"نتا شد 3 ورقات!", "دورك.", "الجولة سالات — نتا ربح!"} <= set(sentences)

    visitor.click("#new-round")
    expect(visitor["#scores li"]).to_have_text(["نتا 1", "الكمبيوتر 0"])
    expect(visitor[PLAYABLE]).to_have_count(3)


@pytest.mark.parametrize("players", [2, 4])
def test_a_round_on_one_device_keeps_hidden_cards_out_of_the_page(visitor, players):
    visitor.start(mode="local", players=str(players))
    match = Match("quick", players, seed=7)
    while (seat := match.turn) is not None:
        passing = " — عطيو التليفون" if match.round.moves else ""
        expect(visitor["#status"]).to_contain_text(f"دور لاعب {seat + 1}{passing}")
        assert visitor.cards("body") == list(map(str, match.view(0).table))
        visitor.press("#reveal")
        hand = match.view(seat).hand
        assert visitor.cards("body") == list(map(str, match.view(0).table + hand))
        visitor.play_card(hand[-1])
        match.play(hand[-1])
    wins = [f"لاعب {seat} {won}" for seat, won in enumerate(match.view(0).wins, 1)]
    expect(visitor["#scores li"]).to_have_text(wins)


def test_the_title_and_the_rank_are_at_the_left(visitor):
    visitor.start()
    title, scores, rank, suit = (
        visitor[part].first.bounding_box() for part in ("#title", "#scores", "#hand b", "#hand svg")
    )
    assert title["x"] + title["width"] < scores["x"]
    assert rank["x"] < suit["x"]
    assert rank["y"] < suit["y"]


def test_the_menu_holds_the_computer_and_closing_it_carries_on(visitor):
    visitor.start()
    visitor.page.evaluate("document.querySelector('#hand button').click(), menu.click()")
    visitor.page.wait_for_timeout(1000)
    assert visitor.match().turn == 1
    visitor.page.keyboard.press("Escape")
    expect(visitor[PLAYABLE]).to_have_count(2)


def test_sound_off_stops_speech_and_nothing_more_sounds(visit):
    visitor = visit(script="slowVoice = true").open()
    visitor.start(mode="local")
    visitor.press("#menu")
    before = visitor.heard("speech"), visitor.heard("beeps")
    visitor.press("#sound")
    expect(visitor["#sound"]).to_have_text("🔇 الصوت طافي")
    assert visitor.heard("cancels") == 1
    visitor.press("#resume")
    visitor.play_round()
    assert (visitor.heard("speech"), visitor.heard("beeps")) == before


@pytest.mark.parametrize(
    ("device", "voices"),
    [
        ("voices = ['en-US', 'ar_EG']", {"ar_EG"}),
        ("voices = ['en-US', 'arn-CL']", set()),
        ("delete window.speechSynthesis; delete window.AudioContext", set()),
    ],
)
def test_the_game_plays_on_with_whatever_voice_there_is(visit, device, voices):
    visitor = visit(script=device).open()
    visitor.start(mode="local")
    visitor.play_round()
    assert {voice for voice, _ in visitor.heard("speech")} == voices


def test_from_disk_the_site_turns_into_the_one_file_game(visit, dist):
    visitor = visit()
    visitor.page.goto(f"{(dist / 'index.html').as_uri()}?seed=7", wait_until="commit")
    visitor.ready().start()
    assert visitor.page.url.endswith("/ronda.html?seed=7")
    visitor.play_round()
    assert sum(visitor.match().view(0).wins) == 1
    assert (dist / "ronda.html").stat().st_size < 7_000_000
