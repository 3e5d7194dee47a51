import json
import re

from playwright.sync_api import expect
from ui.shell.match.store import MATCH_KEY

from coach_checks import SLIP_IN_THE_SIXTH_DEAL
from ronda import Match, bot
from ronda.coach.review import review
from ronda.slices import finish
from setups import classic, classic_after
from ui.shell.settings import SETTINGS_KEY
from visitor import PLAYABLE


def test_a_whole_round_against_the_expert_with_a_reload_in_the_middle(visitor):
    visitor.start(rules="classic", level="expert", language="en")
    for _ in range(7):
        visitor.play_card()
    expect(visitor[PLAYABLE]).to_have_count(2)
    before = visitor["#game > :not(#announcements)"].all_inner_texts()
    visitor.reload().click("#resume")
    assert visitor["#game > :not(#announcements)"].all_inner_texts() == before
    expect(visitor["#game-name"]).to_have_text("Classic · Hard")
    expect(visitor["#deal .pack"]).to_have_attribute("aria-label", "Deal 3/6")
    visitor.play_round()

    native, expert = Match("classic", seed=7), bot("expert")
    while (seat := native.turn) is not None:
        view = native.view(seat)
        native.play(expert.choose(view) if seat else view.hand[0])
    assert visitor.match().to_json() == native.to_json()
    totals = [re.compile(rf"^{points} point") for points in native.view(0).points]
    expect(visitor["#result strong"]).to_have_text(totals)


def test_a_card_is_chosen_and_then_its_place(visitor):
    visitor.choose(mode="local")
    visitor.open_record(classic("5s 1s 2s", "3s 4s 6s", table="7h 12h 5h 6h").to_json())
    assert visitor.cards("#table") == ["5h", "6h", "7h", "12h"]
    visitor.click("#reveal")
    for undo in (
        lambda: visitor.click('#table [data-card="12h"]'),
        lambda: visitor["#table"].click(position={"x": 30, "y": 3}),
        lambda: visitor.page.keyboard.press("Escape"),
    ):
        visitor.click('#hand [data-card="5s"]')
        expect(visitor["#table [data-run]"]).to_have_count(3)
        visitor.page.mouse.move(0, 0)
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
    visitor['#hand [data-card="1s"]'].click(click_count=3)
    assert visitor.cards("#table") == ["1s", "3s", "12h"]
    expect(visitor["#reveal"]).to_be_visible()


def test_a_card_is_dragged_to_the_felt_by_finger_and_by_mouse(visit):
    visitor = visit(has_touch=True, viewport={"width": 320, "height": 420}).open()
    visitor.choose(mode="local")
    visitor.open_record(classic("5s 1s 2s", "3s 4s 6s", table="7h 12h 5h 6h").to_json())
    visitor.press("#reveal")
    devtools, mouse = visitor.context.new_cdp_session(visitor.page), visitor.page.mouse

    def touch(kind, *spots):
        points = [{"x": x, "y": y} for x, y in spots]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    card, felt = visitor.centre("#hand-0"), visitor.centre('#table [data-card="12h"]')
    scrolled = visitor.page.evaluate("scrollY")
    for end, then in [(felt, "touchCancel"), ((5, card[1] - 60), "touchEnd"), (felt, "touchEnd")]:
        assert len(visitor.cards("#table")) == 4
        assert visitor.centre("#hand-0")[0] == card[0]
        touch("touchStart", card)
        touch("touchMove", end)
        expect(visitor["#table [data-run]"]).to_have_count(3)
        assert visitor.page.evaluate("scrollY") == scrolled
        touch(then)
        expect(visitor["#table [data-run]"]).to_have_count(0)
    assert visitor.cards("#table") == ["12h"]

    visitor.press("#reveal")
    mouse.move(*visitor.centre("#hand-1"))
    expect(visitor["#table [data-run]"]).to_have_attribute("data-rank", "4")
    mouse.down()
    mouse.move(*felt, steps=3)
    mouse.up()
    assert visitor.cards("#table") == ["4s", "12h"]
    expect(visitor["#reveal"]).to_be_visible()


def test_a_hint_marks_the_experts_card_and_lists_the_hand(visitor):
    visitor.start(rules="classic")
    visitor.click("#hand button")
    visitor.click("#hint")
    best = bot("expert").choose(Match("classic", seed=7).view(0))
    expect(visitor["[data-hint]"]).to_have_attribute("data-card", best.id)
    expect(visitor[f'#options [data-option="{best}"]']).to_have_attribute("data-worth", "0")
    expect(visitor["#options [data-option]"]).to_have_count(3)
    expect(visitor['[aria-pressed="true"]']).to_have_count(0)


def test_a_marked_move_is_practised_to_the_end_and_the_save_stays_as_it_was(visitor):
    match = Match.from_round(SLIP_IN_THE_SIXTH_DEAL)
    verdict = next(each for each in finish(review(match.round)).verdicts if each.move == 31)
    state = list(match.round.states())[verdict.move - 1]
    visitor.choose(language="en")
    visitor.open_record(match.to_json())
    saved = visitor.saved()
    visitor.page.set_viewport_size({"width": 360, "height": 640})
    visitor.click("#review")
    visitor.page.keyboard.press("End")
    expect(visitor["#replay .result"]).to_be_visible()
    visitor.click(f'#replay [data-verdict="{verdict.move}"]')
    expect(visitor["#replay [data-option]"].first).to_be_hidden()
    expect(visitor["#replay [data-option]"]).to_have_count(len(state.hands[verdict.seat]))
    for stage in ("answer", "figures"):
        visitor.press(f"#show-{stage}")
        for part in ("position", "told"):
            expect(visitor[f"#replay-{part}"]).to_be_in_viewport(ratio=0.99)
    visitor.click("#try-again")
    assert visitor.cards("body") == list(
        map(str, (*sorted(state.table), *state.hands[verdict.seat]))
    )
    visitor.play_card(verdict.advice.options[0].card)
    expect(visitor["#status"]).to_contain_text("the best card")
    visitor.play_round()
    assert visitor.saved() == saved
    visitor.click("#leave-practice")
    expect(visitor["#try-again"]).to_be_focused()
    visitor.press("#try-again")
    visitor.play_card()
    assert visitor.reload().saved() == saved
    visitor.press("#resume")
    visitor.press("#review")
    visitor.page.keyboard.press("Escape")
    expect(visitor["#review"]).to_be_focused()


def test_a_broken_link_gets_a_message(visit):
    visitor = visit().open("#round=1-0-<img src=x>")
    expect(visitor["#notice"]).to_contain_text("الرابط مقطوع")


def test_the_whole_match_is_downloaded_and_a_bad_file_changes_nothing(visitor):
    expect(visitor["#download"]).to_be_hidden()
    visitor.choose(mode="local", language="en")
    record = classic_after(40, seed=2).to_json()
    visitor.open_record("\ufeff" + record.replace("\n", "\r\n"))
    visitor.click("#menu")
    visitor.click("#help")
    with visitor.page.expect_download() as download:
        visitor.click("#download")
    assert download.value.path().read_text() == visitor.saved()

    for data, message in [
        (record.replace('"moves": "', '"moves": "<b>x</b> ').encode(), "Move 1: '<b>x</b>' is not"),
        (record.replace("classic", "poker").encode("utf-16"), "'poker'"),
        (b"", "not a Ronda match."),
        (b"[" * 7000, "nested more than"),
        (b"\xff\xd8".ljust(6_000_000), "not a Ronda match."),
        (record.encode().ljust(6_000_000), "larger than 5 MB"),
    ]:
        visitor["#file"].set_input_files(
            {"name": "a.json", "mimeType": "text/plain", "buffer": data}
        )
        expect(visitor["#notice"]).to_contain_text(message)
        expect(visitor["#notice"]).to_be_in_viewport()
    assert visitor.match().to_json() == record
    # Older Android knows no type for .json, so any filter would grey it out.
    assert visitor["#file"].get_attribute("accept") is None

    visitor.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visitor.press("#open-as-text")
    visitor.press("#copy-match")
    expect(visitor["#match-copied"]).to_contain_text("Copied")
    visitor["#pasted"].press("ControlOrMeta+V")
    visitor.press("#open-pasted")
    visitor.press("#confirm")
    assert visitor.match().to_json() == record


def test_version_1_settings_open_and_changes_are_remembered(visit):
    stored = (
        '{"version": 1, "mode": "local", "players": "4", "rules": "quick", "level": "expert", '
        '"language": "fr", "sound": false}'
    )
    visitor = visit(
        script=f"if (location.host) localStorage['{SETTINGS_KEY}'] ??= '{stored}'"
    ).open()
    expect(visitor["#players"]).to_have_value("4")
    expect(visitor["#sound"]).to_contain_text("🔇")
    expect(visitor["html"]).to_have_attribute("lang", "fr")
    visitor.choose(mode="solo", rules="classic")
    visitor.click("#sound")
    for _ in range(2):
        expect(visitor["#players"]).to_have_value("2")
        expect(visitor["#about-game"]).to_contain_text("Le jeu complet")
        expect(visitor["[value=expert]"]).to_be_checked()
        expect(visitor["#sound"]).to_contain_text("🔊")
        visitor.reload()
    changed = {"mode": "solo", "players": "2", "rules": "classic", "sound": True}
    now = visitor.page.evaluate(f"JSON.parse(localStorage['{SETTINGS_KEY}'])")
    assert now.items() >= (json.loads(stored) | changed).items()
    visitor.page.evaluate(f"localStorage['{SETTINGS_KEY}'] = '['")
    visitor.choose(level="greedy")
    assert visitor.page.evaluate(f"JSON.parse(localStorage['{SETTINGS_KEY}']).level") == "greedy"


def test_choices_made_while_loading_outlast_a_reload_and_another_tab(visit):
    visitor = visit()
    ready_tab = visitor.open().page
    loading_tab = visitor.page = visitor.context.new_page()
    loading_tab.route(re.compile(r"/python\."), lambda route: None)
    loading_tab.goto(visitor.url, wait_until="domcontentloaded")
    visitor.choose(mode="local", players="4", language="en")
    visitor.page = ready_tab
    visitor.click("#sound")
    visitor.page = loading_tab
    loading_tab.reload(wait_until="domcontentloaded")
    expect(visitor["#players"]).to_have_value("4")
    expect(visitor["#sound"]).to_have_text("🔇 Sound off")
    visitor.choose(rules="classic")
    expect(visitor["#players"]).to_have_value("2")
    expect(visitor["#players"]).to_be_disabled()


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
    expect(visitor["#status"]).to_contain_text("cannot save")
    with visitor.page.expect_download() as download:
        visitor.click("#download-unsaved")
    assert Match.from_json(download.value.path().read_text()).turn is None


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
