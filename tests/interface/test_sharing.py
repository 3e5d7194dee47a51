"""Sending a round as a link, and the invitation that the link opens."""

import pytest

from ronda import Match
from ronda.link import Shared, from_fragment, to_fragment
from setups import classic_after
from tabs import Player, Storage, as_file, seated_at, started
from ui.kit.address import link_address
from ui.kit.effects import Copy, Send
from ui.kit.nodes import html
from ui.shell.language import words_for
from ui.shell.match.keys import OLD_KEY

WORDS = words_for("en")
SENDERS = classic_after(36, seed=2)
OWN, OTHER = SENDERS.view(0).points
SCORE = WORDS("challenge.score", own=OWN, other=OTHER)
CHALLENGE = to_fragment(Shared(SENDERS.round, "greedy"))
TWO_PEOPLE = to_fragment(Shared(SENDERS.round))
VERSION_1 = (
    "#round=1-0-DFsdKTQNCSbrmaMqnLROeIBAcHiGfklpJjPohtEg-DdFTsKrqbamMReLInOBicGAHlpfJkjPEothg"
)


def follow(player, plays):
    """Plays as the sender did, up to this many moves."""
    while (done := len(player.wait().game.match.round.moves)) < plays:
        player.play(SENDERS.round.moves[done])
    return player


@pytest.mark.parametrize(("mode", "level"), [("solo", "expert"), ("local", None)])
def test_a_link_holds_the_round_and_a_solo_games_level(mode, level):
    player = seated_at(SENDERS, mode, "expert").press("share")
    fragment = player.text("link").removeprefix("https://example.org/")
    assert from_fragment(fragment) == Shared(SENDERS.round, level)
    assert (WORDS("challenge.dare") in player.text("sharing")) == (mode == "solo")
    assert player.press("sharing-close").screen.frame.focus == "share"


def test_with_nowhere_to_point_there_is_no_link():
    player = seated_at(SENDERS, address="")
    assert not player.offers("share")
    assert not player.press("review").offers("share")


@pytest.mark.parametrize(("answer", "key"), [("done", "copied"), ("refused", "refused")])
def test_copying_says_how_it_went(answer, key):
    player = seated_at(SENDERS).press("share")
    assert (player.text("copied"), player.offers("send")) == ("", False)
    (copy,) = player.press("copy").effects(Copy)
    player.app.act(getattr(copy, answer))
    assert player.text("copied") == WORDS(f"challenge.{key}")
    assert (copy.element, player.screen.frame.in_view[0]) == ("link", "copied")


@pytest.mark.parametrize(("mode", "key"), [("solo", "boast"), ("local", "story")])
def test_the_share_sheet_gets_the_link_and_the_score(mode, key):
    player = seated_at(SENDERS, mode, share_sheet=True).press("share", "send")
    (sent,) = player.effects(Send)
    assert sent.url == player.text("link")
    assert WORDS(f"challenge.{key}", score=SCORE, level=WORDS("level.greedy")) in sent.text


@pytest.mark.parametrize(
    ("page", "host", "address"),
    [
        ("https://example.org/ronda/", "example.org", "https://example.org/ronda/"),
        ("http://example.org/", "example.org", "http://example.org/"),
        ("http://127.0.0.1:7663/", "127.0.0.1", "PUBLIC"),
        ("http://localhost:7663/", "localhost", "PUBLIC"),
        ("http://[::1]/", "[::1]", "PUBLIC"),
        ("http://0.0.0.0:8000/", "0.0.0.0", "PUBLIC"),
        ("file:///games/ronda.html", "", "PUBLIC"),
        ("content://com.chat.provider/item/7", "com.chat.provider", "PUBLIC"),
    ],
)
def test_links_point_where_a_friend_can_follow(page, host, address):
    assert link_address(page, host, "PUBLIC") == address


def test_a_challenge_says_what_to_beat_and_shows_no_card():
    player = Player().open_link(CHALLENGE)
    friend, level = WORDS("challenge.friend"), WORDS("level.greedy")
    assert WORDS("challenge.scored", name=friend, score=SCORE, level=level) in player.text("invite")
    assert "suit-" not in html(player.find("invite"))
    title = player.press("speak-fr").text("invite-title")
    assert title == words_for("fr")("challenge.challenge_title")


def test_a_watched_round_is_the_friends_and_its_link_stays_in_the_address():
    player = Player().open_link(CHALLENGE)
    assert player.press("watch").screen.fragment == CHALLENGE
    assert player.text("replay-title") == WORDS("review.shared")
    assert WORDS("challenge.friend") in player.press("replay-next").text("replay-story")
    assert not player.offers("share")
    assert player.press("replay-close", "invite-close").screen.fragment == ""


def test_an_unanswered_invitation_survives_back_and_a_reload():
    player = Player().open_link(CHALLENGE)
    offer = player.text("invite")
    assert player.back().press("invitation").text("invite") == offer
    assert player.back().dialog == "setup"
    reloaded = started(player.storage).press("menu", "invitation")
    assert (reloaded.text("invite"), reloaded.screen.fragment) == (offer, CHALLENGE)
    assert not Player(reloaded.press("accept").storage).offers("invitation")


def test_an_invitation_survives_back_where_nothing_can_be_stored():
    player = Player()
    player.storage.room = 0
    assert player.open_link(CHALLENGE).back().press("invitation").offers("accept")


@pytest.mark.parametrize("fragment", [VERSION_1, TWO_PEOPLE])
def test_any_other_round_is_no_challenge_and_is_played_at_the_chosen_level(fragment):
    player = Player(level="greedy").open_link(fragment)
    assert player.text("invite-title") == WORDS("challenge.invite_title")
    assert SCORE not in player.text("invite")
    assert player.press("accept").game.match.round == SENDERS.round.up_to(0)
    assert (player.game.person, player.game.level) == (0, "greedy")
    assert not player.play_round().find("comparison")


def test_a_link_changes_no_match_until_it_is_accepted():
    player = started().play_round()
    saved = player.saved
    assert player.open_link(CHALLENGE).press("watch", "replay-close").saved == saved
    assert player.press("accept").game.match.round.same_cards(SENDERS.round)
    assert player.press("menu").press_where(match="solo").saved == saved


@pytest.mark.parametrize("fragment", [CHALLENGE, VERSION_1])
def test_an_accepted_round_cannot_be_watched_until_it_ends(fragment):
    player = Player(level="greedy").open_link(fragment).press("accept").play()
    for again in (player, Player(player.storage)):
        assert not again.open_link(fragment).offers("watch")
    assert not player.back().press("menu").offers("invitation")
    player.open_link(fragment).press("carry-on").play_round().open_link(fragment)
    assert player.offers("watch")


def test_the_computer_answers_as_it_did_then_even_across_a_reload():
    player = follow(Player(level="expert").open_link(CHALLENGE).press("accept"), 14)
    assert player.game.level == "greedy"
    player = follow(Player(player.storage, seed=99).press("resume"), 36)
    assert player.game.match.round == SENDERS.round
    assert player.text("status") == WORDS("challenge.level")
    assert not player.press("new-round").play_round().find("comparison")


def test_friends_who_play_alike_get_the_same_game_on_any_device():
    friends = [Player(seed=seed).open_link(CHALLENGE).press("accept") for seed in (1, 2)]
    first, second = (friend.play_round().game.match.round for friend in friends)
    assert first == second != SENDERS.round


def test_a_challenge_that_does_not_fit_its_match_is_ignored():
    for match, mode, link in [
        (classic_after(36, seed=4), "solo", CHALLENGE),
        (SENDERS, "local", CHALLENGE),
        (SENDERS, "solo", "#round=1"),
    ]:
        player = Player().open_file(as_file(match, {"mode": mode, "challenge": link}))
        assert (player.game.over, player.find("comparison")) == (True, None)


def test_a_bad_link_is_reported_until_a_good_one_comes():
    player = started().open_link(CHALLENGE[:-5])
    assert player.text("notice") == f"{WORDS('notice.link')} {WORDS('fault.link')}"
    assert player.open_link("#top").dialog == "setup"
    assert player.open_link(CHALLENGE).press("invite-close", "menu").text("notice") == ""


def test_closing_an_invitation_leaves_the_focus_on_no_card():
    player = started(rules="classic").press("hand-0").open_link(CHALLENGE)
    assert player.press("invite-close").screen.frame.focus == "hand"


def test_a_link_does_not_hide_the_report_of_a_damaged_save():
    player = Player(Storage({OLD_KEY: "{"})).open_link(CHALLENGE)
    assert WORDS("notice.save") in player.text("invite")


def test_a_play_in_another_tab_leaves_a_shared_round_open():
    playing = started()
    watching = Player(playing.storage).press("resume").open_link(CHALLENGE).press("watch")
    playing.play()
    watching.app.catch_up()
    watching.press("replay-next", "replay-close", "invite-close")
    assert watching.text("notice") == WORDS("notice.other_tab")
    assert len(Match.from_json(watching.saved).round.moves) == 1
