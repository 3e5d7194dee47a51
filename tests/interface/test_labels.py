"""Every control says what it does, on each screen that a player can reach."""

import re

import pytest
from ui.shell.match.store import MATCH_KEY

from coach_checks import LOST_ON_CARDS
from markup import PAGE, PAGE_IDS
from ronda import Match
from ronda.link import Shared, to_fragment
from setups import classic, play
from tabs import Player, Storage, seated_at, started
from ui.kit.effects import Download
from ui.kit.nodes import read_aloud

CHALLENGE = to_fragment(Shared(LOST_ON_CARDS, "greedy"))


def finished(**settings):
    return seated_at(Match.from_round(LOST_ON_CARDS), **settings)


def practising():
    return finished().press("review").wait().press("mark-31", "try-again")


def choosing():
    return seated_at(classic("5s 1s 2s", "3s 4s 6s", table="5h 7h 10h 11h")).press("hand-1")


def without_room():
    storage = Storage()
    storage.room = 0
    return started(storage)


SCREENS = {
    "a choice": choosing,
    "a covered hand": lambda: started(mode="local"),
    "a result": finished,
    "the menu": lambda: finished().press("menu"),
    "a question": lambda: finished().press("menu", "start"),
    "a warning": without_room,
    "a kept save": lambda: Player(Storage({MATCH_KEY: "{"})).wait(),
    "copy or paste": lambda: finished().press("menu", "open-as-text"),
    "sharing": lambda: finished(share_sheet=True).press("share"),
    "a challenge": lambda: Player().open_link(CHALLENGE),
    "a marked move": lambda: finished().press("review").wait().press("mark-31"),
    "practice": practising,
    "the end of practice": lambda: practising().play_round(),
}


@pytest.mark.parametrize("screen", SCREENS)
def test_buttons_and_headings_have_words_and_the_pages_labels_exist(screen):
    player = SCREENS[screen]()
    drawn = player.nodes()
    assert [n for n in drawn if n.tag in ("button", "h2", "h3") and not read_aloud([n])] == []
    ids = PAGE_IDS.union(player.values("id"))
    assert set(re.findall(r'aria-\w+by="([\w-]+)"', PAGE)) <= ids


def test_a_challenge_says_what_accepting_it_means():
    player = Player().open_link(CHALLENGE)
    assert player.app.tab.words("challenge.challenge_text") in player.text("invite")


def test_a_drop_shows_its_own_place_and_whose_turn_it_still_is():
    player = choosing()
    assert player.screen.live["place-1"].attributes["data-rank"] == "1"
    assert player.app.tab.words("turn.play", "you") in player.text("status")


def test_a_kept_save_downloads_under_a_name_of_its_own():
    player = SCREENS["a kept save"]().press("download-kept")
    assert player.effects(Download) == [Download("ronda-kept-1.json", "{")]


def test_without_a_seed_the_computer_varies_its_play():
    def first_drop():
        match = Match("classic", leader=1, decks=[choosing().game.match.round.deck])
        play(match, "5s 3s")
        return seated_at(match, seed=None).wait().game.match.round.moves[2]

    assert len({first_drop() for _ in range(30)}) == 2
