"""Results stay until their board is deleted, those of earlier releases too."""

import json
from pathlib import Path

import pytest

from friends import FIRST, LINK, WORDS, YOU, aids_of, answered, gold, link, reply, rows, sent
from ronda import Match
from ronda.link import Shared, from_fragment, to_fragment
from setups import classic_after, play_randomly
from tabs import Player, Storage, as_file, seated_at, started
from ui.features.challenge import seen
from ui.features.challenge.results import OLD_INVITATION_KEY, RESULTS_KEY
from ui.shell.match.keys import OLD_KEY

# That release's own code wrote it. Amine shared a round, answered Sara's challenge, began a
# rematch, and watched Omar's round without playing it.
RELEASED = json.loads(Path(__file__).with_name("challenges_by_b6ed0f2.json").read_text("utf-8"))
SHARED, ANSWER = (line.split()[1] for line in RELEASED[seen.SEEN_KEY].splitlines()[:2])
VERSION_2_LINK = (
    "#round=2-solo-counter-1-IqEQHlikefGDPAMNTgOtpSnKchbsaojRJFmrBLCd"
    "-IlqHEQDMPAGNTpOtgSchnsKbaFoJjRBLmdrC"
)
VERSION_2_SAVE = (
    '{"version": 1, "rules": "classic", "players": 2, "leader": 1, "mode": "solo", '
    f'"level": "counter", "challenge": "{VERSION_2_LINK}", "rounds": [\n'
    ' {"deck": "11s 7c 5s 7h 10s 2c 11d 1c 5d 6d 7s 4s 6h 1s 3h 4h 12h 7d 5h 12c 6c 11h'
    ' 4c 1h 3d 10d 2d 11c 1d 5c 12d 10h 12s 6s 3c 10c 2s 2h 3s 4d",\n  "moves": "11s 2c"}]}\n'
)


def released(is_full, keys=RELEASED):
    storage = Storage({key: RELEASED[key] for key in keys})
    storage.room = storage.used if is_full else Storage.room
    return storage


def every_board(storage):
    """The names on each, as a new visit finds them."""
    player = Player(storage)
    if not player.offers("last-comparison"):
        return []
    count = len(player.press("last-comparison", "all-boards").wait().nodes("boards")[3].children)
    boards = []
    for place in range(1, count + 1):
        boards.append(sorted(player.press(f"board-{place}").values("data-name")))
        player.press("all-boards")
    return boards


def test_cards_get_a_board_once_they_are_shared_or_opened():
    player = started(rules="classic", level="greedy").play_round()
    assert every_board(player.storage) == []
    sent(player, "Ali")
    player.open_link(reply("Amine", "Sara")).back()
    assert every_board(player.storage) == [["Amine", "Sara"], ["Ali"]]


def test_the_menu_names_the_board_behind_it():
    player = started().open_link(link("A")).press("menu")
    assert player.text("back-to-table") == "Back to: Ranking"
    assert player.press("back-to-table").values("data-name") == ["A"]


def test_the_latest_board_is_the_one_whose_link_was_opened_last():
    player = Player()
    for fragment in (link("A"), link("B", classic_after(36, 4)), link("A")):
        player.open_link(fragment)
    assert every_board(player.storage) == [["A"], ["B"]]
    assert len(player.storage[RESULTS_KEY].splitlines()) == 2


def test_no_number_of_other_rounds_pushes_a_result_out(monkeypatch):
    monkeypatch.setattr(seen, "MOST_ROUNDS", 2)
    player = answered(link("Amine"))
    for seed in (5, 6):
        player.open_file(as_file(classic_after(36 * 3, seed), {}))
        if player.offers("confirm"):
            player.press("confirm")
    assert every_board(player.storage) == [["", "Amine"]]


def test_a_board_is_deleted_only_after_a_question_and_alone():
    player = answered(link("Amine")).open_link(link("Omar", classic_after(36, 4)))
    player.press("all-boards", "delete-2")
    assert ("Amine" in player.text("ask"), gold(player)) == (True, ["decline"])
    assert len(every_board(player.press("decline").storage)) == 2
    assert every_board(player.press("delete-2", "confirm").storage) == [["Omar"]]
    assert player.press("delete-1", "confirm").dialog == "setup"
    assert every_board(player.storage) == []
    assert aids_of(player.open_link(LINK).press("accept")) == ("seen",)


def test_deleting_the_board_that_shows_brings_the_next():
    player = Player().open_link(link("A")).open_link(link("B", classic_after(36, 4)))
    player.press("all-boards", "delete-1", "confirm", "boards-close")
    assert (player.values("data-name"), player.screen.fragment) == (["A"], "")


def test_a_board_that_another_tab_deletes_closes():
    player = Player().open_link(LINK).press("all-boards")
    Player(player.storage).press("last-comparison", "all-boards", "delete-1", "confirm")
    player.app.catch_up()
    assert player.back().dialog == "setup"


def test_a_result_that_cannot_be_stored_says_so_and_undoes_no_other_tabs():
    player = Player()
    player.storage.room = 0
    assert len(rows(player.open_link(reply("Amine", "Sara")))) == 2
    assert WORDS("files.refused") in player.text("status")
    player.storage.room = Storage.room
    Player(player.storage).open_link(link("Omar"))
    player.app.catch_up()
    assert WORDS("files.refused") not in player.text("status")
    assert every_board(player.storage) == [["Amine", "Omar", "Sara"]]


def test_a_damaged_line_costs_no_other():
    good = Player().open_link(link("Amine")).storage[RESULTS_KEY]
    damaged = link("Omar", classic_after(36, 4))[:-1] + "x"
    lines = ["junk", good, f"opened {damaged}", f"later {link('Zoé')}", "opened #round=9"]
    assert every_board(Storage({RESULTS_KEY: "\n".join(lines)})) == [["Amine"]]


@pytest.mark.parametrize("is_full", [False, True])
def test_all_that_the_last_release_kept_is_taken_over(is_full):
    storage = released(is_full)
    for _ in range(2):
        assert every_board(storage) == [["Omar"], ["Amine", "Sara"], []]
    player = Player(storage)
    assert player.app.tab.unsaved is None
    assert WORDS("challenge.seen") in player.press("last-comparison").text("accept")
    answer = from_fragment(sent(player.press("all-boards", "board-2")))
    assert answer == from_fragment(ANSWER)._replace(name="Amine")
    is_moved = "#round" not in storage[seen.SEEN_KEY], OLD_INVITATION_KEY not in storage
    assert is_full or all(is_moved)


@pytest.mark.parametrize("is_full", [False, True])
@pytest.mark.parametrize("signed", ["Amine", ""])
def test_a_round_that_a_release_shared_is_the_readers_when_its_reply_comes(is_full, signed):
    own = from_fragment(SHARED)._replace(name=signed)
    theirs = play_randomly(Match.from_round(own.round.up_to(0)), 1).round
    player = Player(released(is_full, [seen.SEEN_KEY, "ronda.name"]))
    player.open_link(to_fragment(Shared(theirs, "greedy", "Zoé", (), own)))
    assert sorted(row.split()[1] for row in rows(player)) == [YOU, "Zoé"]


def test_with_storage_full_no_round_pushes_out_a_releases_result(monkeypatch):
    monkeypatch.setattr(seen, "MOST_ROUNDS", 1)
    storage = released(True, [seen.SEEN_KEY])
    Player(storage).open_link(link("B", classic_after(36, 9))).press("watch")
    assert every_board(storage) == [["", "Sara"]]


def test_a_releases_board_can_be_deleted_with_storage_full():
    storage = released(True, [seen.SEEN_KEY, OLD_INVITATION_KEY])
    player = Player(storage).press("last-comparison", "all-boards")
    player.press("delete-1", "confirm", "delete-1", "confirm")
    assert every_board(storage) == []


def test_what_a_tab_of_the_last_release_keeps_after_the_update_is_shown():
    player = Player().open_link(link("Omar", classic_after(36, 4)))
    player.storage[seen.SEEN_KEY] = RELEASED[seen.SEEN_KEY]
    assert player.press("all-boards").offers("board-2")
    assert every_board(player.storage) == [["Omar"], ["", "Sara"]]


def test_a_challenge_that_only_a_save_holds_has_its_board():
    player = Player(Storage({OLD_KEY: VERSION_2_SAVE})).press("last-comparison", "carry-on")
    challenge = from_fragment(VERSION_2_LINK)
    assert player.wait().game.match.round == challenge.round.up_to(3)
    answer = from_fragment(sent(player.play_round()))
    assert (answer.answers, answer.aids) == (challenge, ())


def test_a_finished_challenge_from_a_file_joins_the_board():
    player = answered(link("Amine"))
    other = play_randomly(Match.from_round(FIRST.round.up_to(0)), 7)
    answered(link("Amine"), other, player.storage).press("confirm")
    assert every_board(player.storage) == [["", "", "Amine"]]


def test_a_result_outlives_the_match_that_it_was_played_in():
    player = seated_at(FIRST).open_link(link("Sara", aids=("hinted",))).back()
    player.press("menu", "start", "confirm")
    assert every_board(player.storage) == [["", "Sara"]]


@pytest.mark.parametrize("is_old_key", [False, True])
def test_a_first_try_that_only_its_save_holds_is_not_replaced_without_a_question(is_old_key):
    storage = Storage()
    player = Player(storage).open_link(link("Sara")).press("accept")
    storage.room = storage.used + 125
    first_try = player.play_round().saved
    if is_old_key:
        storage = Storage({OLD_KEY: first_try})
    storage.room = storage.used
    player = Player(storage).open_link(link("Sara")).press("accept")
    assert (player.dialog, gold(player)) == ("ask", ["decline"])
    player.press("decline")
    assert first_try in storage.values()
    assert every_board(storage) == [["", "Sara"]]
    assert aids_of(player.press("accept", "confirm")) == ("seen",)


@pytest.mark.parametrize(("plays", "aids"), [(3, ()), (3, ("hinted",)), (0, ("hinted",))])
def test_a_try_whose_board_another_tab_deletes_goes_on_unmarked(plays, aids):
    player = Player().open_link(link("Sara")).press("accept").wait()
    if aids:
        player.press("hint").wait()
    for _ in range(plays):
        player.play().wait()
    Player(player.storage).press("last-comparison", "all-boards", "delete-1", "confirm")
    afresh = Player(Storage(player.storage)).open_link(link("Sara")).press("accept")
    assert aids_of(afresh) == ("seen",)
    assert aids_of(player) == aids


@pytest.mark.parametrize("is_reloaded", [False, True])
@pytest.mark.parametrize(("plays", "aids"), [(2, ("seen",)), (8, ())])
def test_the_question_says_whether_a_copy_will_be_marked(plays, aids, is_reloaded):
    player = answered(match=classic_after(6, seed=2))
    player = Player(player.storage) if is_reloaded else player
    keys = {"mode": "solo", "level": "greedy", "challenge": LINK}
    player.open_file(as_file(classic_after(plays, seed=2), keys))
    assert (WORDS("challenge.seen") in player.text("ask")) == bool(aids)
    assert aids_of(player.press("confirm")) == aids


def test_keeping_the_match_over_an_older_copy_marks_nothing():
    player = answered(match=classic_after(6, seed=2))
    answered(match=classic_after(2, seed=2), storage=player.storage).press("decline")
    assert aids_of(player) == ()
