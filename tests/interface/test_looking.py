"""Looking at a challenge's cards: what is hidden, what is marked, and watching a round."""

import pytest

from friends import FIRST, LINK, SECOND, WORDS, aids_of, gold, link, reply, rows, sent
from ronda.controller import COMPUTER_PAUSE
from ronda.link import Shared, from_fragment, to_fragment
from setups import classic_after
from tabs import Player, Storage, as_file, started
from ui.features.challenge import seen
from ui.kit.nodes import html

FOR_TWO = to_fragment(Shared(FIRST.round))
WARNING, MARK = WORDS("challenge.looking_marks"), WORDS("challenge.seen")


def shows_a_card(player):
    return "suit-" in html(player.screen.frame.node)


@pytest.mark.parametrize("fragment", [LINK, reply(), FOR_TWO])
def test_whatever_shows_a_newcomer_a_card_has_said_so_and_marks_the_score(fragment):
    board = Player().open_link(fragment)
    assert not shows_a_card(board)
    looks = set()
    for control in filter(board.offers, board.screen.live):
        player = Player().open_link(fragment).press(control)
        is_look = control != "accept" and player.screen.name != "setup" and shows_a_card(player)
        looks |= {control} if is_look else set()
        if control != "accept":
            assert (MARK in Player(player.storage).open_link(fragment).text("accept")) == is_look
    _, _, after_warning = html(board.find("ranking")).partition(WARNING)
    assert "watch" in looks
    assert all(f'id="{control}"' in after_warning for control in looks)


@pytest.mark.parametrize("fragment", [LINK, reply(), FOR_TWO, link(level="expert")])
@pytest.mark.parametrize("away", [[], ["menu", "start"]], ids=["at it", "at another match"])
def test_a_link_to_cards_in_play_leads_back_to_them_and_shows_none(fragment, away):
    playing = Player().open_link(LINK).press("accept", "hint").wait().play().wait()
    so_far = playing.game.match.round
    player = Player(playing.press(*away).storage).open_link(fragment)
    assert gold(player) == ["carry-on"]
    assert not any(map(player.offers, ["accept", "decisive", "watch", "result-1"]))
    assert not shows_a_card(player)
    assert player.press("carry-on").game.match.round == so_far
    assert aids_of(player) == ("hinted",)


def test_a_link_to_the_cards_of_an_ordinary_round_in_play_leads_back_to_it():
    player = Player(Storage.holding(classic_after(6, seed=2))).open_link(LINK).press("carry-on")
    assert player.game.match.round == FIRST.round.up_to(6)
    assert len(rows(player.play_round().press("menu", "last-comparison"))) == 2


@pytest.mark.parametrize(
    "look",
    [
        lambda player: player.open_link(LINK).press("watch"),
        lambda player: player.open_link(reply()).press("decisive"),
        lambda player: player.open_file(as_file(SECOND, {"mode": "local"})),
        lambda player: player.open_file(as_file(classic_after(6, 2), {})).press(
            "menu", "start", "confirm"
        ),
        lambda player: (
            player.open_link(LINK)
            .press("accept")
            .play()
            .press("menu", "last-comparison", "all-boards", "delete-1", "confirm")
        ),
    ],
    ids=["watched", "where they parted", "played by two", "begun and replaced", "deleted"],
)
def test_cards_seen_before_mark_the_score_after_a_reload(look):
    player = Player(look(Player()).storage).open_link(LINK)
    assert (MARK in player.text("accept"), player.find("looking-marks")) == (True, None)
    player = Player(player.press("accept").storage).press_where(match="challenge")
    assert aids_of(player) == ("seen",)
    assert [MARK in row for row in rows(Player().open_link(sent(player)))].count(True) == 1


def test_watching_marks_the_score_where_nothing_can_be_stored():
    player = Player()
    player.storage.room = 0
    assert aids_of(player.open_link(LINK).press("watch").back().press("accept")) == ("seen",)


def test_a_hint_marks_that_round_alone_through_a_reload_and_a_move():
    player = started(rules="classic", level="greedy").press("hint").wait()
    moved = Player().open_file(player.saved)
    assert aids_of(moved) == ("hinted",)
    assert WORDS("challenge.hinted") in rows(Player().open_link(sent(moved)))[0]
    assert aids_of(moved.press("new-round")) == ()


def test_looking_after_playing_marks_nothing():
    player = Player().open_link(LINK).press("accept").play_round()
    player.open_link(LINK).press("watch").back().press("review")
    assert from_fragment(sent(Player(player.storage).press_where(match="challenge"))).aids == ()


def test_a_second_tab_that_only_follows_the_match_marks_nothing():
    player = Player().open_link(LINK).press("accept")
    idle = Player(player.storage).press_where(match="challenge")
    for _ in range(3):
        player.play().wait()
        idle.app.catch_up()
    assert aids_of(player) == ()


def test_a_round_that_another_tab_takes_up_is_watched_no_further():
    watcher = Player().open_link(LINK).press("watch")
    Player(watcher.storage).open_link(LINK).press("accept")
    watcher.app.catch_up()
    assert gold(watcher) == ["carry-on"]


def test_only_the_latest_rounds_watched_are_remembered_but_every_result_is(monkeypatch):
    monkeypatch.setattr(seen, "MOST_ROUNDS", 3)
    player = Player(Storage({seen.SEEN_KEY: "junk\n\n#round=3"}))
    player.open_link(LINK).press("accept").play_round()
    links = [link(match=classic_after(36, seed)) for seed in range(4, 8)]
    for fragment in links:
        player.open_link(fragment).press("watch")
    known = [MARK in player.open_link(fragment).text("accept") for fragment in links]
    assert known == [False, True, True, True]
    assert aids_of(player.open_link(LINK).press("accept")) == ("seen",)


@pytest.mark.parametrize("fragment", [link("Amine"), FOR_TWO])
def test_a_watched_round_plays_itself_from_the_first_card_and_then_offers_its_review(fragment):
    player = Player().open_link(fragment).press("watch")
    assert player.values("data-card", "hand") == [card.id for card in FIRST.round.dealt(1, 0)]
    landed, pauses = [], []
    while job := player.screen.frame.job:
        assert not player.offers("review")
        landed += player.values("data-last") if player.values("data-beat") == ["play"] else []
        pauses.append(job.pause)
        player.act(job.then, None)
    assert landed == [card.id for card in FIRST.round.moves]
    assert (min(pauses), len(player.heard())) == (COMPUTER_PAUSE, len(pauses) + 1)
    assert ("Amine" in player.text("result")) == (fragment != FOR_TWO)
    assert player.press("review").screen.fragment == fragment
    assert not player.wait().offers("share")


def test_a_watched_round_can_be_paused():
    player = Player().open_link(LINK).press("watch")
    player.act(player.screen.frame.job.then, None)
    shown = player.values("data-last")
    assert (player.press("pause").screen.frame.job, player.values("data-last")) == (None, shown)
    assert player.press("pause").wait().find("result")
    assert player.press("watch").values("data-last") == []
