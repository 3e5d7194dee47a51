"""The words and the pause that the game was asked for with. No other test holds them.

If you have changed one on purpose, change it here too.
"""

import pytest

from setups import quick
from tabs import Player, seated_at, started

PAUSE_MS = 700
WORDS = "py/ui/shell/locales/ary.json"
MENU_WORDS = "py/ui/shell/menu/locales/ary.json"


def first_menu():
    return Player(language="ary")


def muted():
    return first_menu().press("sound")


def solo():
    return seated_at(quick("5s 1s 2s", "3s 4s 6s", table="5h 5d 7h 12c"), language="ary")


def after_a_capture():
    return solo().play()


def after_a_miss():
    return solo().play("1s")


def after_the_round():
    return solo().play_round()


def passing_the_phone():
    return started(language="ary", mode="local").play()


# The words, the screen and the part of it that show them, and where they are written.
BRIEF = [
    ("روندا المغربية", first_menu, "setup-title", "name", WORDS),
    ("بوحدك ضد الكمبيوتر", first_menu, "mode", "mode.solo", WORDS),
    ("Multiplayer ف نفس الجهاز", first_menu, "mode", "mode.local", WORDS),
    ("جوج لاعبين", first_menu, "players", "players.2", WORDS),
    ("ربعة لاعبين", first_menu, "players", "players.4", WORDS),
    ("بدا اللعب", first_menu, "start", "menu.start_false", MENU_WORDS),
    ("🔊 الصوت شاعل", first_menu, "sound", "menu.sound_true", MENU_WORDS),
    ("🔇 الصوت طافي", muted, "sound", "menu.sound_false", MENU_WORDS),
    ("كيفاش كتتلعب؟", first_menu, "help", "menu.help", MENU_WORDS),
    ("روندا", solo, "title", "title", WORDS),
    ("اللعبة المغربية — Ronda المغربية", solo, "subtitle", "subtitle", WORDS),
    ("الطابلة", solo, "table-label", "table.label", WORDS),
    ("يدك", solo, "hand-label", "hand.yours", WORDS),
    ("نتا", solo, "scores", "player.name", WORDS),
    ("الكمبيوتر", solo, "scores", "player.name", WORDS),
    ("لاعب 1", passing_the_phone, "scores", "player.name", WORDS),
    ("لاعب 2", passing_the_phone, "scores", "player.name", WORDS),
    ("نتا شد 3 ورقات!", after_a_capture, "status", "quick.capture", WORDS),
    ("ماكاينش match — زيدنا الورقة للطابلة", after_a_miss, "status", "quick.miss", WORDS),
    ("الكمبيوتر كيلعب…", after_a_miss, "status", "turn.computer", WORDS),
    ("دور لاعب 2 — عطيو التليفون", passing_the_phone, "status", "turn.pass", WORDS),
    ("الجولة سالات — نتا ربح!", after_the_round, "status", "quick.won", WORDS),
]
# These parts hold other words besides.
SHARED_PARTS = ("mode", "players", "scores", "status")


def test_the_game_has_the_words_and_the_pause_of_its_brief():
    changes = []
    for words, screen, part, key, file in BRIEF:
        shown = screen().text(part)
        if not (f" {words} " in f" {shown} " if part in SHARED_PARTS else words == shown):
            changes.append(f'"{words}" is gone, and the page shows "{shown}": "{key}" in {file}')
    pause_ms = round(1000 * after_a_miss().screen.frame.job.pause)
    if pause_ms != PAUSE_MS:
        changes.append(
            f"The computer waits {pause_ms} ms, not {PAUSE_MS}: "
            "COMPUTER_PAUSE in py/ronda/controller.py"
        )
    if changes:
        advice = "If you meant this, edit BRIEF or PAUSE_MS in tests/test_brief.py to match."
        pytest.fail("\n".join([*changes, advice]), pytrace=False)
