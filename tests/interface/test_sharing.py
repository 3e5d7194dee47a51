import re

import pytest
from ui.shell.match.store import MATCH_KEY

from ronda import Match
from ronda.link import Shared, from_fragment, to_fragment
from setups import as_file, classic_after
from tabs import Player, Storage, seated_at, started
from ui.kit.address import link_address
from ui.kit.effects import Copy, Send

SENDERS = classic_after(36, seed=2)
OWN, OTHER = SENDERS.view(0).points
CHALLENGE = to_fragment(Shared(SENDERS.round, "greedy"))
TWO_PEOPLE = to_fragment(Shared(SENDERS.round))
VERSION_1 = (
    "#round=1-0-DFsdKTQNCSbrmaMqnLROeIBAcHiGfklpJjPohtEg-DdFTsKrqbamMReLInOBicGAHlpfJkjPEothg"
)


def link_of(player):
    return from_fragment(player.text("link").removeprefix("https://example.org/"))


def follow(player, plays):
    """Plays as the sender did, up to this many moves."""
    while (done := len(player.wait().game.match.round.moves)) < plays:
        player.play(SENDERS.round.moves[done])
    return player


@pytest.mark.parametrize(("mode", "level"), [("solo", "expert"), ("local", None)])
def test_a_link_holds_the_round_and_a_solo_games_level(mode, level):
    player = seated_at(SENDERS, mode, "expert").press("share")
    assert link_of(player) == Shared(SENDERS.round, level)
    assert ("Can you do better" in player.text("sharing")) == (mode == "solo")
    assert player.press("sharing-close").screen.frame.focus == "share"


def test_with_nowhere_to_point_there_is_no_link():
    player = seated_at(SENDERS, address="")
    assert not player.offers("share")
    assert not player.press("review").offers("share")


@pytest.mark.parametrize(
    ("answer", "told"), [("done", "Link copied."), ("refused", "would not copy")]
)
def test_copying_says_how_it_went(answer, told):
    player = seated_at(SENDERS).press("share")
    assert (player.text("copied"), player.offers("send")) == ("", False)
    (copy,) = player.press("copy").effects(Copy)
    player.app.act(getattr(copy, answer))
    assert told in player.text("copied")
    assert (copy.element, player.screen.frame.in_view[0]) == ("link", "copied")


@pytest.mark.parametrize(
    ("mode", "tail"), [("solo", " against the computer (Easy)"), ("local", ".")]
)
def test_the_share_sheet_gets_the_link_and_the_score(mode, tail):
    player = seated_at(SENDERS, mode, share_sheet=True).press("share", "send")
    (sent,) = player.effects(Send)
    assert sent.url == player.text("link")
    assert f"{OWN} to {OTHER}{tail}" in sent.text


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
    told = f"A challenge Close Your friend scored {OWN} to {OTHER} against the computer (Easy)."
    assert player.text("invite").startswith(told)
    assert not re.search("suit-", repr(player.screen.frame.regions))
    assert player.press("speak-fr").text("invite-title") == "Un défi"


def test_a_link_stays_in_the_address_until_it_is_answered_and_in_the_menu_after():
    player = Player().open_link(CHALLENGE)
    assert player.press("watch").screen.fragment == CHALLENGE
    assert player.text("replay-title") == "Round review"
    player.press("replay-next")
    assert re.findall("Computer|Your friend", player.text("replay-position"))[0] == "Computer"
    assert player.text("replay-story").startswith("Your friend ")
    assert not player.offers("share")
    assert player.press("replay-close", "invite-close").screen.fragment == ""
    assert player.press("invitation").screen.dialog == "invite"


@pytest.mark.parametrize("fragment", [VERSION_1, TWO_PEOPLE])
def test_any_other_round_is_no_challenge_and_is_played_at_the_chosen_level(fragment):
    player = Player(level="greedy").open_link(fragment)
    assert "A shared round" in player.text("invite")
    assert "scored" not in player.text("invite")
    assert player.press("accept").game.match.round == SENDERS.round._replace(moves=())
    assert (player.game.person, player.game.level) == (0, "greedy")
    assert player.play_round().region("comparison") == []


def test_a_link_never_replaces_a_saved_match_unasked():
    saved = started().play_round().storage
    player = Player(Storage(saved)).open_link(CHALLENGE).press("watch", "replay-close", "accept")
    assert (player.screen.dialog, player.saved) == ("ask", saved[MATCH_KEY])
    assert player.press("confirm").game.match.round.same_cards(SENDERS.round)


@pytest.mark.parametrize("fragment", [CHALLENGE, VERSION_1])
def test_an_accepted_round_cannot_be_watched_until_it_ends(fragment):
    player = Player(level="greedy").open_link(fragment).press("accept").play()
    assert not player.press("menu").offers("invitation")
    for again in (player, Player(player.storage)):
        assert not again.open_link(fragment).offers("watch")
    assert player.press("carry-on").play_round().press("menu", "invitation").offers("watch")


def test_the_computer_answers_as_it_did_then_even_across_a_reload():
    player = follow(Player(level="expert").open_link(CHALLENGE).press("accept"), 14)
    assert player.game.level == "greedy"
    player = follow(Player(player.storage, seed=99).press("resume"), 36)
    assert player.game.match.round == SENDERS.round
    assert player.text("comparison").startswith("It’s a tie!")
    assert player.press("menu").offers("invitation")
    assert player.press("resume", "new-round").play_round().region("comparison") == []


def test_a_challenge_that_does_not_fit_its_match_is_ignored():
    for match, mode in ((classic_after(36, seed=4), "solo"), (SENDERS, "local")):
        text = as_file(match, {"mode": mode, "challenge": CHALLENGE})
        assert Player().open_file(text).region("comparison") == []


def test_a_bad_link_is_reported_until_a_good_one_comes():
    player = started().open_link(CHALLENGE[:-5])
    assert player.text("notice").startswith("This link could not be opened. It is cut off")
    assert player.open_link("#top").screen.dialog == "setup"
    assert player.open_link(CHALLENGE).press("invite-close", "menu").text("notice") == ""


def test_closing_an_invitation_leaves_the_focus_on_no_card():
    player = started(rules="classic").press("hand-0").open_link(CHALLENGE)
    assert player.press("invite-close").screen.frame.focus == "hand"


def test_a_link_does_not_hide_the_report_of_a_damaged_save():
    player = Player(Storage({MATCH_KEY: "{"})).open_link(CHALLENGE)
    assert "could not be opened" in player.text("invite")


def test_a_play_in_another_tab_leaves_a_shared_round_open():
    playing = started()
    watching = Player(playing.storage).press("resume").open_link(CHALLENGE).press("watch")
    playing.play()
    watching.app.catch_up()
    assert watching.press("replay-next").text("replay-steps").count("Move 1")
    watching.press("replay-close", "invite-close")
    assert "another tab" in watching.text("notice")
    assert len(Match.from_json(watching.saved).round.moves) == 1
