"""What the releases stored opens whole. Their own code wrote the samples, as they were played."""

import json
from itertools import permutations
from pathlib import Path

import pytest

from ronda import Match
from ronda.slices import finish
from setups import classic_after
from tabs import Player, Storage, as_file
from ui.kit.effects import Download
from ui.shell import starting
from ui.shell.match.keys import OLD_KEY, OLD_PREFIX, PREFIX, SPARE

SAMPLES = {
    name: stored
    for path in sorted(Path(__file__).parent.glob("stored_by_*.json"))
    for name, stored in json.loads(path.read_text("utf-8")).items()
}
EASY = {"mode": "solo", "level": "greedy"}
EASY_KEY = f"{PREFIX}classic-solo-greedy"


def version_2_link(played):
    letters = "ABCDEFGHIJKLMNOPQRSTabcdefghijklmnopqrst"
    order = [f"{rank}{suit}" for suit in "shdc" for rank in (1, 2, 3, 4, 5, 6, 7, 10, 11, 12)]
    deck, moves = ("".join(letters[order.index(card.id)] for card in each) for each in played[3:])
    return f"#round=2-solo-greedy-{played.leader}-{deck}-{moves}"


def easy_save(plays, seed=2, **keys):
    return as_file(classic_after(plays, seed), EASY | keys)


# The first two releases kept one match, and the second could keep a challenge there.
SAMPLES["the first release's"] = {OLD_KEY: easy_save(36 * 16 + 2)}
SAMPLES["the second release's"] = {
    OLD_KEY: easy_save(4, challenge=version_2_link(classic_after(36, seed=2).round))
}


def old_saves(stored):
    return [text for key, text in stored.items() if key == OLD_KEY or key.startswith(OLD_PREFIX)]


def opened(player):
    """Every match, as it is downloaded after sitting down at it."""
    found = []
    for key in sorted(player.app.tab.session.keys()):
        if player.act(starting.resume, key).dialog:
            job = player.screen.frame.job
            player.act(job.then, finish(job.start()))
        (file,) = player.press("menu", "download").effects(Download)
        found.append(json.loads(file.text))
    return found


def in_order(saves):
    return sorted(json.dumps(save, sort_keys=True) for save in saves)


@pytest.mark.parametrize("spare_room", [0, 300, 700, 10**6])
@pytest.mark.parametrize("sample", SAMPLES)
def test_every_match_opens_with_all_its_keys_and_is_stored_once(sample, spare_room):
    storage = Storage(SAMPLES[sample])
    storage.room = storage.used + spare_room
    wanted = in_order(map(json.loads, old_saves(storage)))
    player = Player(storage)
    assert player.text("notice") == ""
    assert in_order(opened(player)) == wanted
    del storage.room
    player.app.catch_up()
    assert old_saves(storage) == []
    assert in_order(json.loads(storage[key]) for key in storage if PREFIX in key) == wanted


@pytest.mark.parametrize("room", [0, 10**6])
@pytest.mark.parametrize("sample", SAMPLES)
def test_the_match_that_was_in_play_is_one_press_away(sample, room):
    storage = Storage(SAMPLES[sample])
    storage.room = room
    player = Player(storage).wait()
    on_top = [node.id for node in player.nodes("top-row") if node.on]
    assert bool(on_top) == player.screen.form["elsewhere"]
    in_play = Match.from_json(SAMPLES[sample][OLD_KEY])
    assert player.press(*on_top or ["resume"]).game.match.to_json() == in_play.to_json()


def test_the_latest_of_a_kind_takes_its_key_and_the_other_is_listed_under_open():
    stored = SAMPLES["two of a kind"]
    player = Player(Storage(stored))
    assert player.storage[EASY_KEY] == stored[OLD_KEY]
    player.press("open-match", "spare-1")
    assert player.saved == stored[f"{OLD_PREFIX}1"]
    played_on = player.play().saved
    assert player.storage[EASY_KEY] == stored[OLD_KEY]
    later = Player(player.storage)
    assert later.press("last-spare").saved == played_on
    later.press("menu", "open-match", "delete-spare-1", "confirm")
    assert (later.find("spares"), played_on in later.storage.values()) == (None, False)


def test_a_challenge_that_went_on_is_listed_under_open():
    player = Player(Storage(SAMPLES["every slot, and a challenge that went on"]))
    assert "Round 2" in player.press("open-match").text("spares")
    assert len(player.app.tab.session.keys(SPARE)) == 1


def test_with_no_room_to_move_it_a_match_is_played_and_saved_where_it_lies():
    storage = Storage({OLD_KEY: easy_save(2)})
    storage.room = storage.used + 60
    player = Player(storage).press("resume").play()
    assert not player.app.tab.unsaved
    assert len(Match.from_json(storage[OLD_KEY]).round.moves) == 3


@pytest.mark.parametrize("room", [0, 10**6])
@pytest.mark.parametrize(
    ("saved", "matches"),
    [
        (easy_save(40), [easy_save(40)]),
        (easy_save(2), [easy_save(4)]),
        (easy_save(4, hinted=[1]), [easy_save(4, hinted=[1])]),
        (easy_save(2, hinted=[1]), [easy_save(2, hinted=[1]), easy_save(4)]),
        (easy_save(4, seed=4), [easy_save(4, seed=4), easy_save(4)]),
    ],
    ids=["later", "earlier", "marked", "earlier but marked", "another"],
)
def test_what_an_old_tab_saves_after_the_update_is_taken_over_too(saved, matches, room):
    player = Player(Storage({OLD_KEY: easy_save(4)})).press("resume")
    player.storage[OLD_KEY], player.storage.room = saved, room
    player.app.catch_up()
    session = player.app.tab.session
    assert [session.match(key).to_json() for key in sorted(session.keys())] == matches


def test_an_old_tab_that_goes_on_with_a_long_challenge_leaves_one_copy():
    player = Player()
    for plays in (38, 40, 42):
        player.storage[OLD_KEY] = easy_save(plays, challenge=True)
        player.app.catch_up()
    assert opened(player) == [json.loads(easy_save(42, challenge=True))]


def test_the_unreadable_save_is_still_there():
    stored = SAMPLES["a challenge in play"]
    (kept,) = Player(Storage(stored)).press("download-kept").effects(Download)
    assert kept.text == stored["ronda.kept.78159491"]


def with_four_of_a_kind():
    storage = Storage({f"{OLD_PREFIX}{seed}": easy_save(4, seed) for seed in range(1, 5)})
    storage.room = storage.used
    return storage


@pytest.mark.parametrize("is_elsewhere", [False, True])
@pytest.mark.parametrize(("seat", "gone"), list(permutations((1, 2, 3), 2)))
def test_discarding_one_spare_leaves_the_others_where_they_are(seat, gone, is_elsewhere):
    storage = with_four_of_a_kind()
    player = Player(storage).press("open-match", f"spare-{seat}").wait()
    game = player.game
    discarding = Player(storage) if is_elsewhere else player.press("menu")
    discarding.press("open-match", f"delete-spare-{gone}", "confirm")
    player.app.go_back(0)
    player.play().wait()
    assert (player.game, player.app.tab.unsaved) == (game, None)
    del storage.room
    Player(storage)
    player.play().wait()
    saves = opened(Player(storage))
    assert len(saves) == len({save["rounds"][0]["deck"] for save in saves}) == 3


def test_a_match_that_has_lost_its_key_keeps_its_number_as_a_spare():
    storage = Storage({OLD_KEY: easy_save(4, 1), EASY_KEY: easy_save(4, 2)})
    storage |= {f"{PREFIX}{SPARE}-1": easy_save(0, 3)}
    storage.room = storage.used
    player = Player(storage).press("open-match", "spare-2").wait()
    player.press("menu", "open-match", "delete-spare-1", "confirm").app.go_back(0)
    player.play().wait()
    del storage.room
    player.app.catch_up()
    assert len(opened(Player(storage))) == 2
