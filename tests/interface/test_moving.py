"""Taking a match to another browser, and what each kind of browser is told and asked."""

import pytest

from setups import as_file, classic_after
from tabs import Player, Storage, seated_at, started
from ui.kit.browsers import Browser
from ui.kit.effects import CopyText, KeepStorage, ReadText

MATCH = classic_after(40, seed=2)
WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
SAFARI = f"Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) {WEBKIT} Safari/604.1"
CHROME = "Mozilla/5.0 (Linux; Android 9) AppleWebKit/537.36 Chrome/130.0.0.0 Mobile Safari/537.36"


def paste(player, text):
    (field,) = player.press("open-pasted").effects(ReadText)
    return player.act(field.then, text).wait()


def copy(player):
    (asked,) = player.press("menu", "open-as-text", "copy-match").effects(CopyText)
    return asked


def test_a_copied_match_opens_whole_where_it_is_pasted():
    here = seated_at(MATCH, "local", "expert")
    asked = copy(here)
    assert here.act(asked.done.run).text("match-copied").startswith("Copied")
    assert '"deck"' not in here.text("as-text")
    there = paste(Player().press("open-as-text"), asked.text)
    assert (there.saved, there.screen.dialog) == (here.saved, None)


def test_without_a_clipboard_the_text_is_shown_to_copy_by_hand():
    player = seated_at(MATCH)
    asked = copy(player)
    assert player.act(asked.refused.run).text("match-text") == asked.text


def test_a_bad_paste_says_why_and_changes_nothing():
    player = seated_at(MATCH).press("menu", "open-as-text")
    saved = player.saved
    assert paste(player, "salam \ud83d").text("notice") == "This is not a Ronda match."
    assert player.saved == saved


def test_a_download_says_what_to_do_if_no_file_comes():
    in_menu = started().press("menu")
    assert "No file" not in in_menu.text("more")
    full = Storage()
    full.room = 0
    assert "No file" in in_menu.press("download").text(in_menu.screen.frame.focus)
    at_table = started(full).press("download-unsaved")
    assert "No file" in " ".join(map(at_table.text, at_table.screen.frame.regions))


def test_mode_and_level_are_read_in_any_case_and_with_spare_spaces():
    saved = seated_at(MATCH, "Local", " EXPERT ").saved
    assert saved == as_file(MATCH, {"mode": "local", "level": "expert"})


@pytest.mark.parametrize("terms", [{"mode": "duo"}, {"mode": ["x"]}, {"level": None}])
def test_an_unknown_mode_or_level_is_refused_by_name(terms):
    ((key, value),) = terms.items()
    player = Player().open_file(as_file(MATCH, terms))
    assert f'"{key}" = {value!r} ({key}: ' in player.text("notice")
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
    assert ("seven days" in player.press("menu").text("more")) == warned
