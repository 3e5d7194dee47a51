"""Files, pasted text, the browser's storage and its other tabs."""

import json

from playwright.sync_api import expect

from painted import assert_painted, assert_pressable
from ronda import Match, record
from setups import classic_after, play_randomly
from ui.shell.language import words_for
from ui.shell.match.keys import OLD_KEY
from ui.shell.settings import SETTINGS_KEY

BLOCKED = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException() }})"


def downloaded(visitor, selector):
    with visitor.page.expect_download() as download:
        visitor.click(selector)
    return download.value.path().read_text("utf-8")


def stored_settings(visitor):
    return json.loads(visitor.page.evaluate("key => localStorage[key]", SETTINGS_KEY))


def test_the_whole_match_is_downloaded_and_a_bad_file_changes_nothing(visitor):
    expect(visitor["#download"]).to_be_hidden()
    visitor.choose(mode="local", language="en")
    text, words = classic_after(40, seed=2).to_json(), visitor.words
    visitor.open_record("\ufeff" + text.replace("\n", "\r\n"))
    visitor.click("#menu")
    visitor.click("#help")
    assert downloaded(visitor, "#download") == visitor.saved()

    too_long = record.MAX_BYTES + 1000
    for data, message in [
        (text.replace('"moves": "', '"moves": "<b>x</b> ').encode(), "<b>x</b>"),
        (text.replace("classic", "poker").encode("utf-16"), "poker"),
        (b"", words("fault.not_record")),
        (b'{"a":' + b"[" * 7000, words("fault.too_deep", detail=record.MAX_DEPTH)),
        (text.encode().ljust(too_long), words("fault.too_big", detail=record.MAX_MEGABYTES)),
    ]:
        visitor.pick_file(data)
        expect(visitor["#notice"]).to_contain_text(message)
        expect(visitor["#notice"]).to_be_in_viewport()
    assert visitor.match().to_json() == text

    visitor.click("#open-match")
    with visitor.page.expect_file_chooser() as chooser:
        visitor.click("#pick-file")
    # Older Android knows no type for .json, so any filter would grey it out.
    assert chooser.value.element.get_attribute("accept") is None
    other = classic_after(2, seed=3).to_json()
    file = {"name": "a.json", "mimeType": "text/plain", "buffer": other.encode()}
    chooser.value.set_files(file)
    assert_pressable(visitor["#confirm"])


def test_refused_text_stays_in_the_box_and_a_pasted_match_opens_and_takes_names(visitor):
    match = classic_after(4, seed=2)
    visitor.sit_at(match, mode="local")
    visitor.context.grant_permissions(["clipboard-read", "clipboard-write"])
    for control in ("#menu", "#open-match", "#copy-match"):
        visitor.click(control)
    expect(visitor["#match-copied"]).to_have_text(visitor.words("files.copied"))
    visitor.sit_at(classic_after(6, seed=3), mode="local")
    for control in ("#menu", "#open-match"):
        visitor.click(control)

    box = visitor["#pasted"]
    box.fill("[29/12, 10:03] Ali: \u200e")
    box.press("ControlOrMeta+V")
    box.press("Backspace")
    cut_short = box.input_value()
    visitor.click("#open-pasted")
    expect(visitor["#paste-notice"]).to_contain_text(visitor.words("files.not_opened"))
    assert_painted(visitor["#paste-notice"])
    assert box.input_value() == cut_short
    assert_pressable(box)
    expect(visitor["html"]).to_have_css("direction", "rtl")
    expect(box).to_have_css("direction", "ltr")

    box.fill(cut_short + "}")
    visitor.click("#open-pasted")
    visitor.click("#confirm")
    assert_pressable(visitor["#reveal"])
    assert visitor.match().round == match.round

    visitor.click("#rename")
    visitor["[name=seat-0]"].press_sequentially("Amal B")
    visitor["[name=seat-1]"].fill("D" * 30)
    expect(visitor["[name=seat-1]"]).to_have_value("D" * 24)
    visitor.click("#renamed")
    expect(visitor["#scores"]).to_contain_text("Amal B")
    assert json.loads(visitor.saved())["names"] == ["Amal B", "D" * 24]


def test_version_1_settings_open_and_changes_are_remembered(visit):
    stored = {
        "version": 1,
        "mode": "local",
        "players": "4",
        "rules": "quick",
        "level": "expert",
        "language": "fr",
        "sound": False,
    }
    words = words_for("fr")
    visitor = visit().holding({SETTINGS_KEY: json.dumps(stored)}).open()
    expect(visitor["#players"]).to_have_value("4")
    expect(visitor["#sound"]).to_have_text(words("menu.sound_false"))
    visitor.choose(mode="solo", rules="classic")
    visitor.click("#sound")
    changed = {"mode": "solo", "rules": "classic", "sound": True}
    assert stored_settings(visitor).items() >= (stored | changed).items()

    visitor.page.reload(wait_until="domcontentloaded")
    expect(visitor["#players"]).to_have_value("2")
    expect(visitor["#rules-classic"]).to_be_checked()
    expect(visitor["#level-expert"]).to_be_checked()
    expect(visitor["#sound"]).to_have_text(words("menu.sound_true"))
    visitor.page.evaluate("key => { localStorage[key] = '[' }", SETTINGS_KEY)
    visitor.choose(level="greedy")
    assert stored_settings(visitor)["level"] == "greedy"


def test_a_damaged_save_can_be_downloaded(visit):
    visitor = visit().holding({OLD_KEY: "{oops"}).open()
    expect(visitor["#notice"]).to_contain_text(visitor.words("notice.save"))
    assert downloaded(visitor, "#download-kept") == "{oops"


def test_with_storage_blocked_the_game_plays_on(visit):
    visitor = visit(script=BLOCKED).open()
    visitor.sit_at(play_randomly(Match("quick", seed=7), plays=4), mode="local")
    visitor.play_round()
    expect(visitor["#download-unsaved"]).to_contain_text(visitor.words("files.refused"))
    assert Match.from_json(downloaded(visitor, "#download-unsaved")).turn is None


def test_two_tabs_keep_each_others_choices_and_take_turns_with_the_match(visit):
    visitor = visit().open_without_python()
    first, second = visitor.context.new_page(), visitor.page
    visitor.page = first
    visitor.open()
    visitor.page = second
    visitor.choose(language="en")
    visitor.page = first
    visitor.press("#sound")
    assert stored_settings(visitor).items() >= {"language": "en", "sound": False}.items()

    visitor.start(mode="local")
    visitor.play_card()
    visitor.press("#menu")
    place_of_resume = visitor["#resume"].bounding_box()
    visitor.press("#start")
    visitor["#confirm"].wait_for()
    visitor.page = second
    visitor.let_python_arrive().choose(mode="local")
    visitor.press("#resume")
    visitor.play_card()

    visitor.page = first
    expect(visitor["#notice"]).to_have_text(visitor.words("notice.other_tab"))
    expect(visitor["#ask"]).to_be_hidden()
    assert visitor["#resume"].bounding_box() == place_of_resume
    visitor.press("#resume")
    visitor.play_card()
    assert len(visitor.match().round.moves) == 3
