import json

from playwright.sync_api import expect

from ronda import Match, bot
from ronda.link import to_fragment
from ronda.review import review
from ronda.slices import finish
from setups import classic, classic_after
from ui.saves import MATCH_KEY
from visitor import PLAYABLE


def test_a_whole_round_against_the_expert_with_a_reload_in_the_middle(visitor):
    visitor.start(rules="classic", level="expert", language="en")
    for _ in range(7):
        visitor.play_card()
    expect(visitor[PLAYABLE]).to_have_count(2)
    before = visitor["#game > :not(#announcements)"].all_inner_texts()
    visitor.reload().click("#resume")
    assert visitor["#game > :not(#announcements)"].all_inner_texts() == before
    expect(visitor["#game-name"]).to_have_text("Classic · Hard · Deal 3/6")
    visitor.play_round()

    native, expert = Match("classic", seed=7), bot("expert")
    while (seat := native.turn) is not None:
        view = native.view(seat)
        native.play(expert.choose(view) if seat else view.hand[0])
    assert visitor.match().to_json() == native.to_json()
    points = [str(part) for score in native.view(0).scores for part in (*score, sum(score))]
    expect(visitor["#summary td"]).to_have_text(points)


def test_a_card_is_chosen_and_then_its_place(visitor):
    visitor.choose(mode="local")
    visitor.open_record(classic("5s 1s 2s", "3s 4s 6s", table="7h 12h 5h 6h").to_json())
    assert visitor.cards("#table") == ["5h", "6h", "7h", "12h"]
    visitor.click("#reveal")
    visitor.click('#hand [data-card="5s"]')
    expect(visitor["#table [data-run]"]).to_have_count(3)
    visitor.click('#table [data-card="12h"]')
    visitor.click("#table .slot")
    assert visitor.match().turn == 0
    visitor.click('#table [data-card="5h"]')
    assert visitor.cards("#table") == ["12h"]

    visitor.click("#reveal")
    visitor.click('#hand [data-card="3s"]')
    visitor.click("#table .slot")
    assert visitor.cards("#table") == ["3s", "12h"]

    visitor.click("#reveal")
    visitor.page.wait_for_timeout(500)
    visitor['#hand [data-card="1s"]'].click(click_count=3)
    assert visitor.cards("#table") == ["1s", "3s", "12h"]
    expect(visitor["#reveal"]).to_be_visible()


def test_a_hint_marks_the_experts_card_without_choosing_it(visitor):
    visitor.start(rules="classic")
    visitor.click("#hint")
    best = bot("expert").choose(Match("classic", seed=7).view(0))
    expect(visitor["[data-hint]"]).to_have_attribute("data-card", best.id)
    expect(visitor['[aria-pressed="true"]']).to_have_count(0)


def test_the_review_shows_both_hands_and_the_costliest_choices(visitor):
    match = classic_after(36, seed=2)
    (played,) = match.rounds
    states, verdicts = list(played.states()), finish(review(played))
    visitor.open_record(match.to_json())
    visitor.click("#review")
    visitor.click("#replay-next")
    shown = (*states[1].table, *states[1].hands[0], *states[1].hands[1])
    assert sorted(visitor.cards("#replay")) == sorted(map(str, shown))
    expect(visitor[".verdict"]).to_have_count(len(verdicts))
    visitor.click(".verdict")
    expect(visitor["[data-better]"]).to_have_attribute("data-card", verdicts[0].better.id)

    visitor.page.set_viewport_size({"width": 320, "height": 568})
    visitor.click(".verdict:last-child")
    expect(visitor["#replay-position"]).to_be_in_viewport(ratio=0.99)
    visitor.page.keyboard.press("Escape")
    expect(visitor["#review"]).to_be_focused()


def test_a_friend_watches_a_shared_round_and_plays_the_same_cards(visit, visitor):
    match = classic_after(36, seed=1)
    (played,) = match.rounds
    visitor.open_record(match.to_json())
    visitor.click("#share")
    expect(visitor["#link"]).to_have_text("https://example.org/ronda/" + to_fragment(played))

    friend = visit().open(to_fragment(played))
    friend.click("#invite [data-value=fr]")
    expect(friend["html"]).to_have_attribute("lang", "fr")
    friend.click("#invite-close")
    friend.click("#invitation")
    friend.click("#watch")
    assert len(friend.cards("#replay")) == 10
    friend.click("#replay-close")
    friend.click("#accept")
    assert friend.cards("#hand") == list(map(str, played.deck[3:6]))
    expect(friend[PLAYABLE]).to_have_count(3)
    assert "#" not in friend.page.url


def test_a_broken_link_gets_a_message(visit):
    visitor = visit().open("#round=1-0-<img src=x>")
    expect(visitor["#notice"]).to_contain_text("الرابط مقطوع")


def test_only_finished_rounds_are_downloaded_and_a_bad_file_changes_nothing(visitor):
    expect(visitor["#download"]).to_be_hidden()
    visitor.choose(mode="local", language="en")
    record = classic_after(40, seed=2).to_json()
    visitor.open_record("\ufeff" + record.replace("\n", "\r\n"))
    visitor.click("#menu")
    visitor.click("#help")
    with visitor.page.expect_download() as download:
        visitor.click("#download")
    assert (
        json.loads(download.value.path().read_text())["rounds"] == json.loads(record)["rounds"][:1]
    )

    for data, message in [
        (record.replace('"moves": "', '"moves": "<b>x</b> ').encode(), "Move 1: '<b>x</b>' is not"),
        (record.replace("classic", "poker").encode("utf-16"), "'poker'"),
        (bytes(6_000_000), "larger than 5 MB"),
    ]:
        visitor["#file"].set_input_files(
            {"name": "a.json", "mimeType": "text/plain", "buffer": data}
        )
        expect(visitor["#notice"]).to_contain_text(message)
        expect(visitor["#notice"]).to_be_in_viewport()
    assert visitor.match().to_json() == record


def test_settings_are_remembered(visitor):
    visitor.choose(mode="local", players="4", language="fr")
    visitor.click("#sound")
    visitor.reload()
    expect(visitor["#players"]).to_have_value("4")
    expect(visitor["#sound"]).to_contain_text("🔇")
    expect(visitor["html"]).to_have_attribute("lang", "fr")


def test_a_damaged_save_can_be_downloaded(visitor):
    visitor.page.evaluate("key => localStorage.setItem(key, '{oops')", MATCH_KEY)
    visitor.reload()
    expect(visitor["#notice"]).to_contain_text("الطرح المسجل ما تحلش")
    with visitor.page.expect_download() as download:
        visitor.click("#download-kept")
    assert download.value.path().read_text() == "{oops"


def test_with_storage_blocked_the_game_plays_on(visit):
    blocked = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException() }})"
    visitor = visit(script=blocked).open()
    visitor.start(mode="local", language="en")
    expect(visitor["#status"]).to_contain_text("cannot save")
    visitor.play_round()
    expect(visitor["#status"]).not_to_contain_text("cannot save")


def test_a_tab_steps_aside_when_another_plays(visitor):
    visitor.start(mode="local", language="en")
    first, visitor.page = visitor.page, visitor.context.new_page()
    visitor.open().press("#resume")
    visitor.play_card()
    visitor.page = first
    expect(visitor["#notice"]).to_contain_text("another tab")
    visitor.press("#resume")
    visitor.play_card()
    assert visitor.match().view(0).hand_sizes == (2, 2)
