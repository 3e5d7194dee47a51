"""Taking a match to another browser, and what each kind of browser is told and asked."""

import json
import re
import textwrap

import pytest

from ronda.link import Shared, to_fragment
from screens.menu import all_seven
from setups import classic_after
from tabs import Player, as_file, seated_at, started
from ui.kit.browsers import Browser
from ui.kit.effects import CopyText, Download, KeepStorage, PickFile, ReadText
from ui.shell.match.keys import every_match

LINK = to_fragment(Shared(classic_after(36, seed=2).round, "expert", "Ali"))
MATCH = classic_after(40, seed=2)
SAVE = as_file(MATCH, {"mode": "local", "level": "expert"})
WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
SAFARI = f"Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) {WEBKIT} Safari/604.1"
CHROME = "Mozilla/5.0 (Linux; Android 9) AppleWebKit/537.36 Chrome/130.0.0.0 Mobile Safari/537.36"


def paste(player, text):
    (field,) = player.press("open-pasted").effects(ReadText)
    return player.act(field.then, text).wait()


def copy(player):
    (asked,) = player.press("menu", "open-match", "copy-match").effects(CopyText)
    return asked


@pytest.mark.parametrize("seats", [{"mode": "local"}, {"level": "expert"}])
@pytest.mark.parametrize("plays", [1, 36, 75])
def test_a_downloaded_file_brings_the_whole_match_to_another_device(plays, seats):
    here = seated_at(classic_after(plays, seed=1), **seats).press("menu")
    (download,) = here.press("download").effects(Download)
    there = Player(level="counter").open_file(download.text)
    assert there.saved == here.saved
    assert (here.words("files.hidden") in here.press("open-match").text("moving")) == (plays != 36)


def test_a_plain_record_carries_on_with_the_menus_mode_and_level():
    assert Player(mode="local", level="expert").open_file(MATCH.to_json()).saved == SAVE
    pasting = Player(mode="local", level="expert").press("open-match")
    assert paste(pasting, MATCH.to_json()).saved == SAVE


def test_mode_and_level_are_read_in_any_case_and_with_spare_spaces():
    assert seated_at(MATCH, "Local", " EXPERT ").saved == SAVE


@pytest.mark.parametrize(("key", "value"), [("mode", "duo"), ("mode", ["x"]), ("level", None)])
def test_an_unknown_mode_or_level_is_refused_by_name(key, value):
    player = Player().open_file(as_file(MATCH, {key: value}))
    assert f'"{key}" = {value!r} ({key}: ' in player.text("notice")
    assert player.saved is None


@pytest.mark.parametrize(
    ("data", "keys", "detail"),
    [
        (b"", ["fault.not_record"], ""),
        ('{"version": 3}', ["fault.not_record"], ""),
        (f"Ali: {SAVE}", ["fault.not_record"], ""),
        ('{"a": ' + "[" * 7000, ["fault.too_deep"], "100"),
        (None, ["notice.file"], ""),
        (as_file(MATCH, {"version": 2}), ["notice.file", "fault.newer"], "2"),
        (
            as_file(MATCH, {"rounds": [MATCH.rounds[0].entry() | {"moves": "12c"}]}),
            ["notice.file", "fault.round", "fault.move", "fault.not_in_hand"],
            "12c",
        ),
    ],
    ids=["empty", "another program's", "a chat", "too deep", "unread", "newer", "a wrong move"],
)
def test_a_bad_file_says_why_changes_nothing_and_is_forgotten_after_a_good_one(data, keys, detail):
    player = started().play_round()
    game, saved = player.game, player.saved
    told = " ".join(player.words(key, detail=detail, number=1) for key in keys)
    assert player.open_file(data).text("notice") == told
    assert (player.game, player.saved, player.screen.frame.in_view[0]) == (game, saved, "notice")
    assert player.open_file(SAVE).press("menu").text("notice") == ""


def test_a_file_is_picked_and_then_read_until_the_menu_closes():
    player = started().press("menu", "open-match", "pick-file")
    assert len(player.effects(PickFile)) == 1
    assert player.pick_file(SAVE).text("notice") == player.words("notice.loading")
    assert not player.press("resume").wait().game.classic


def test_a_copied_match_opens_whole_where_it_is_pasted():
    here = seated_at(MATCH, "local", "expert")
    asked = copy(here)
    assert here.act(asked.done.run).text("match-copied") == here.words("files.copied")
    assert '"deck"' not in here.text("moving")
    there = paste(Player().press("open-match"), asked.text)
    assert (there.saved, there.dialog) == (here.saved, None)


def test_without_a_clipboard_the_text_is_shown_to_copy_by_hand():
    player = seated_at(MATCH)
    asked = copy(player)
    assert player.act(asked.refused.run).text("match-text") == asked.text


@pytest.mark.parametrize(
    "chat",
    [
        "[29/12, 10:03] Ali: MATCH",
        "```json\nMATCH\n```",
        "\u200f[29/12, 10:03] \u202bعلي\u202c: \u200eMATCH\u200f yallah :-}",
    ],
)
def test_a_pasted_match_opens_with_a_chats_words_around_it(chat):
    text = chat.replace("MATCH", json.dumps(json.loads(SAVE)))
    assert paste(Player().press("open-match"), text).saved == SAVE


def test_a_pasted_match_asks_before_it_replaces_another():
    player = seated_at(classic_after(3, seed=4), "local").press("menu", "open-match")
    assert paste(player, SAVE).dialog == "ask"
    assert player.press("confirm").saved == SAVE


@pytest.mark.parametrize(
    ("text", "key"), [("salam \ud83d", "fault.not_record"), (SAVE[:-40], "files.not_opened")]
)
def test_a_bad_paste_says_why_and_leaves_the_box_as_it_is(text, key):
    player = seated_at(MATCH).press("menu", "open-match")
    saved, box = player.saved, player.find("pasted")
    assert paste(player, text).text("paste-notice").startswith(player.words(key))
    assert (player.saved, player.find("pasted"), player.app.tab.effects) == (saved, box, [])
    assert box.attributes["dir"] == "ltr"


def test_a_download_says_what_to_do_if_no_file_comes():
    in_menu = started().press("menu")
    advice = in_menu.words("files.no_file")
    assert advice not in in_menu.text("setup")
    assert in_menu.press("download").text(in_menu.screen.frame.focus) == advice
    assert advice not in in_menu.press("resume").play().press("menu").text("setup")


def test_each_match_is_downloaded_under_a_name_of_its_own():
    player, names = Player(all_seven()), []
    for key, choices in every_match().items():
        (file,) = player.choose(**choices).press("download").effects(Download)
        assert file.text == player.storage[key]
        names.append(file.name)
    names += [
        each.name for each in player.press("start", "confirm", "menu", "download").effects(Download)
    ]
    assert len(set(names)) == 8
    assert re.fullmatch(r"ronda-quick-solo-[0-9a-f]{8}\.json", names[0])


@pytest.mark.parametrize("width", [1000, 30])
def test_a_pasted_link_opens_as_one_in_the_address_does(width):
    message = f"[29/12] Ali: beat this! https://example.org/{LINK} yallah"
    quoted = "\n".join(f"> {line}" for line in textwrap.wrap(message, width))
    player = paste(Player().press("open-match"), quoted)
    assert (player.dialog, player.screen.fragment) == (Player().open_link(LINK).dialog, LINK)


@pytest.mark.parametrize("text", [LINK[:-3], as_file(MATCH, {"challenge": LINK[:-3]}), SAVE[:-40]])
def test_what_was_cut_off_is_to_be_sent_again(text):
    player = paste(Player().press("open-match"), text)
    assert re.findall("sen[dt](?: it)? again", player.text("paste-notice")) in (
        ["sent again"],
        ["send it again"],
    )
    assert player.saved is None


@pytest.mark.parametrize(
    ("browser", "warned", "asked"),
    [
        (Browser(SAFARI), True, True),
        (Browser(SAFARI, on_home_screen=True), False, True),
        (Browser(SAFARI.replace("Safari/", "FxiOS/130.0 Safari/")), True, True),
        (Browser(CHROME), False, True),
        (Browser("Mozilla/5.0 (Android 14; Mobile) Gecko/130.0 Firefox/130.0"), False, False),
    ],
)
def test_only_webkit_is_warned_of_seven_days_and_firefox_asks_no_question(browser, warned, asked):
    player = started(browser=browser)
    assert len(player.effects(KeepStorage)) == asked
    assert (player.words("files.seven_days") in player.press("menu").text("notes")) == warned
