"""Sending a round as a link, and taking up the round that a link brings."""

import pytest

from friends import FIRST as SENDERS
from friends import LINK as CHALLENGE
from friends import WORDS, answered, follow, link, plain, rows, sent, sign, verdict
from ronda import Match
from ronda.link import Shared, from_fragment, to_fragment
from setups import classic_after
from tabs import Player, Storage, as_file, seated_at, started
from ui.kit.address import link_address
from ui.kit.effects import Copy, Send, WriteText
from ui.shell.language import words_for
from ui.shell.match.keys import OLD_KEY

OWN, OTHER = SENDERS.view(0).points
SCORE = WORDS("challenge.score", own=OWN, other=OTHER)
TWO_PEOPLE = to_fragment(Shared(SENDERS.round))
VERSION_1 = (
    "#round=1-0-DFsdKTQNCSbrmaMqnLROeIBAcHiGfklpJjPohtEg-DdFTsKrqbamMReLInOBicGAHlpfJkjPEothg"
)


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
    (message,) = player.effects(Send)
    assert message.url == player.text("link")
    assert WORDS(f"challenge.{key}", score=SCORE, level=WORDS("level.greedy")) in message.text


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


def test_a_name_is_given_once_and_signs_every_later_link():
    player = sign(seated_at(SENDERS).press("share"), "  عبد   الرحمن ")
    assert not player.effects(WriteText)
    again = Player(player.storage).press("resume")
    assert from_fragment(sent(again)).name == "عبد الرحمن"
    assert again.press("share").find("player-name").attributes["value"] == "عبد الرحمن"
    assert from_fragment(sent(again.back(), "")).name == ""


@pytest.mark.parametrize(
    ("typed", "arriving"),
    [
        ("ⵣ" * 16, "ⵣ" * 16),
        ("ⵣ" * 20, "ⵣ" * 16),
        ("a" * 22 + "🇲🇦",) * 2,
        ("a" * 23 + "🇲🇦", "a" * 23),
    ],
)
def test_a_name_arrives_as_the_field_shows_it(typed, arriving):
    player = sign(seated_at(SENDERS).press("share"), typed)
    cuts = [effect.text for effect in player.effects(WriteText)]
    assert cuts == ([] if typed == arriving else [arriving])
    assert from_fragment(sent(player.back())).name == arriving


def test_a_name_lasts_the_visit_where_it_cannot_be_stored():
    player = seated_at(SENDERS)
    player.storage.room = 0
    sent(player, "Sara")
    assert from_fragment(sent(player)).name == "Sara"


def test_the_chat_text_has_who_the_scores_the_level_and_the_help():
    player = answered(link("Amine", aids=("hinted",)), share_sheet=True)
    (message,) = sign(player.press("share"), "Sara").press("send").effects(Send)
    assert plain(message.text) == (
        "Ronda, from Sara: I scored 0 to 3 against the computer (Easy). "
        "With the same cards, Amine scored 4 to 4 (with hints)."
    )


def test_a_challenge_says_whom_to_beat_in_any_language():
    player = Player().open_link(link("Amine"))
    assert (rows(player), verdict(player)) == (["1 Amine 4 : 4 0"], "Can you beat Amine?")
    assert player.text("accept") == "Play the same cards against the computer (Easy)"
    assert words_for("fr")("challenge.play") in player.press("speak-fr").text("accept")


def test_a_link_stays_in_the_address_while_its_board_is_open():
    player = Player().open_link(CHALLENGE)
    assert player.press("watch").screen.fragment == CHALLENGE
    assert player.press("watch-close", "menu").screen.fragment == ""


@pytest.mark.parametrize("room", [Storage.room, 0])
@pytest.mark.parametrize("fragment", [CHALLENGE, TWO_PEOPLE])
def test_an_unanswered_link_is_found_again_from_the_menu(fragment, room):
    player = Player()
    player.storage.room = room
    offer = player.open_link(fragment).text("ranking")
    again = Player(player.storage) if room else player.back()
    assert again.press("last-comparison").text("ranking") == offer
    assert again.press("accept").game.match.round.same_cards(SENDERS.round)


@pytest.mark.parametrize("fragment", [VERSION_1, TWO_PEOPLE])
def test_a_round_for_two_has_no_score_to_beat_and_is_played_at_the_chosen_level(fragment):
    player = Player(level="greedy").open_link(fragment)
    assert (rows(player), WORDS("level.greedy") in player.text("accept")) == ([], True)
    assert player.press("accept").game.match.round == SENDERS.round.up_to(0)
    assert (player.game.person, player.game.level, player.find("to-beat")) == (0, "greedy", None)


def test_a_link_changes_no_match():
    player = started().play_round()
    saves = {key: text for key, text in player.storage.items() if ".match." in key}
    player.open_link(CHALLENGE).press("watch", "watch-close", "accept")
    assert saves.items() <= player.storage.items()


def test_the_computer_answers_as_it_did_then_even_across_a_reload():
    moves = SENDERS.round.moves
    player = follow(Player(level="expert").open_link(CHALLENGE).press("accept"), moves[:14])
    assert player.game.level == "greedy"
    player = follow(Player(player.storage, seed=99).press_where(match="challenge"), moves)
    assert player.game.match.round == SENDERS.round


@pytest.mark.parametrize("fragment", [CHALLENGE, TWO_PEOPLE])
def test_friends_who_play_alike_get_the_same_game_on_any_device(fragment):
    friends = [Player(seed=seed, level="greedy").open_link(fragment) for seed in (1, 2, None)]
    games = {friend.press("accept").play_round().game.match.round for friend in friends}
    assert len(games) == 1
    assert SENDERS.round not in games


def test_a_challenge_that_does_not_fit_its_match_is_ignored():
    for match, keys in [
        (classic_after(36, seed=4), {}),
        (SENDERS, {"mode": "local"}),
        (SENDERS, {"level": "expert"}),
        (SENDERS, {"challenge": "#round=1"}),
    ]:
        fitting = {"mode": "solo", "level": "greedy", "challenge": CHALLENGE}
        player = Player().open_file(as_file(match, fitting | keys))
        assert (player.game.over, player.find("to-board")) == (True, None)


def test_a_bad_link_is_reported_until_a_good_one_comes():
    player = started().open_link(CHALLENGE[:-5])
    assert player.text("notice") == f"{WORDS('notice.link')} {WORDS('fault.link')}"
    assert player.open_link("#top").dialog == "setup"
    assert player.open_link(CHALLENGE).press("menu").text("notice") == ""


def test_leaving_a_board_puts_the_focus_on_no_card():
    player = started(rules="classic").press("hand-0").open_link(CHALLENGE)
    assert player.back().screen.frame.focus == "rest"


def test_a_link_does_not_hide_the_report_of_a_damaged_save():
    assert WORDS("notice.save") in verdict(Player(Storage({OLD_KEY: "{"})).open_link(CHALLENGE))


def test_a_play_in_another_tab_leaves_a_watched_round_open():
    playing = started()
    watching = Player(playing.storage).press("resume").open_link(CHALLENGE).press("watch")
    playing.play()
    watching.app.catch_up()
    assert watching.press("pause", "watch-close", "menu").text("notice") == WORDS(
        "notice.other_tab"
    )
    assert len(Match.from_json(playing.saved).round.moves) == 1
