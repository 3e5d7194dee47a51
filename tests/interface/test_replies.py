"""A board: whose results it holds, how it ranks them, and what it says to each reader."""

import json
import random
import re

import pytest

from faces import FACES
from friends import (
    CHALLENGE,
    FIRST,
    FRIEND,
    LINK,
    SECOND,
    WORDS,
    YOU,
    answered,
    follow,
    gold,
    link,
    plain,
    ranking,
    reply,
    rows,
    sent,
    sign,
    verdict,
)
from ronda import Match
from ronda.link import Shared, from_fragment, to_fragment
from ronda.slices import finish
from setups import classic_after, play_randomly
from tabs import Player, Storage, seated_at, started
from ui.features.challenge.board import outcome_of
from ui.kit.effects import Send
from ui.kit.nodes import html

THIRD = play_randomly(Match.from_round(FIRST.round.up_to(0)), 7)
TIED = (
    "#round=3-reply-greedy-0-bAgHIPGsDOfoFtRnkQeENMlSTjmaJcidCpKhLrqB"
    "-r8fWEFdSocSfo6a-D4DZNy9kMP8LdY-11413c3b"
)
PARTED_BY_THE_COMPUTER = (
    "#round=3-reply-greedy-0-pEcSFmrfgABDhOaHLCPKTRNGlniQMoJIqstebjkd"
    "-r8fWE9nkgbfLof2-D4DZI8RaoptZnM-d22f4ebb"
)
WON_BY_LUCK = (
    "#round=3-reply-greedy-1-tQcnBjPDKmLqhHMRkSgAGNIFfCirpOJbloasTEed"
    "-Crsexl5CAP3wrE-15ijW675UfysEwDk-a8545549"
)
READ_BY_HARD = (
    "#round=3-solo-expert-0-hbeQIjiAmqspRToaKtENSdfDJgkCrFMLPOHclBnG-3XPp0kIOcKkQc8ZQa-79a1921c"
)


def copied(player, name):
    shown = sign(player.press("share"), name).press("copy").text("link")
    player.press("sharing-close")
    return shown[shown.index("#") :]


def board_of(player):
    """After a restart."""
    return Player(player.storage).press("last-comparison")


def names(player):
    return player.values("data-name", "comparison")


@pytest.mark.parametrize("seed", range(6))
def test_a_group_that_opens_its_links_in_any_order_sees_one_ranking(seed, monkeypatch):
    monkeypatch.setattr(Player, "checks", ())
    chance = random.Random(seed)
    first = started(seed=seed, rules="classic", level="greedy").play_round()
    players, posted = [first], [sent(first, chance.choice(["Ali", ""]))]
    for _ in range(3):
        player = Player(seed=chance.randrange(99))
        for fragment in chance.choices(posted, k=2):
            player.open_link(fragment)
        if chance.random() < 0.2:
            player.press("watch").back()
        player.press("accept")
        if chance.random() < 0.4:
            follow(player, from_fragment(chance.choice(posted)).round.moves)
        while not player.wait().game.over:
            player.play(chance.choice(player.game.view.hand))
        posted.append(sent(player.press("to-board"), chance.choice(["Ali", "Sara", ""])))
        players.append(player)

    games = {from_fragment(fragment)._replace(answers=None) for fragment in posted}
    leads = sorted((own - other for own, other in (g.round.points() for g in games)), reverse=True)
    for player in players:
        for fragment in chance.sample(posted * 2, 8):
            player.open_link(fragment)
    expected = ranking(first)
    assert [int(row[-1][-1].replace("−", "-")) for row in expected] == leads
    for player in players:
        assert ranking(player) == ranking(board_of(player)) == expected
        assert len(player.having("data-own", "comparison")) == 1


def test_a_reply_opens_on_the_board_in_words_that_fit_each_reader():
    answerer = answered()
    assert sent(answerer) == reply()
    for player, first, second, said in [
        (seated_at(FIRST), YOU, FRIEND, "You beat your friend by 3 points!"),
        (answerer, FRIEND, YOU, "Your friend beat you by 3 points"),
        (Player(), "Player 1", "Player 2", "Player 1 did best, by 3 points. Can you do better?"),
    ]:
        saved = player.saved
        assert rows(player.open_link(reply())) == [f"1 {first} 4 : 4 0", f"2 {second} 0 : 3 −3"]
        assert verdict(player) == said
        assert player.text("table-label") == "Same cards · Easy"
        assert WORDS("challenge.legend") in player.text("ranking")
        assert player.saved == saved


def test_the_cards_are_offered_first_and_a_rematch_after_them():
    player = Player().open_link(reply())
    assert (gold(player), player.offers("rematch"), player.offers("share")) == (["accept"], 0, 0)
    player.press("accept").play_round()
    assert (gold(player), player.find("comparison")) == (["to-board"], None)
    assert player.find("result")
    assert gold(player.press("to-board")) == ["share"]
    assert player.text("rematch") == "Rematch new cards to send"
    assert player.text("new-round") == "New round your own match"


def test_the_board_waits_for_the_last_card_and_the_sweep():
    player = follow(Player().open_link(LINK).press("accept"), FIRST.round.moves[:34]).play()
    pictures = []
    while job := player.screen.frame.job:
        assert not player.offers("to-board")
        pictures += player.values("data-beat")
        player.act(job.then, FIRST.round.moves[-1])
    assert (pictures[-1], player.offers("to-board")) == ("sweep", True)


def test_a_third_player_is_set_against_the_friend_whose_reply_they_joined_from():
    player = Player().open_link(reply("Amine", "Sara")).press("accept")
    answer = from_fragment(sent(player.play_round().press("to-board")))
    assert sorted(names(player)) == ["", "Amine", "Sara"]
    assert "Sara" in player.visible(player.find("status").children[0])
    # Everybody must meet the first game's computer.
    assert answer.answers == CHALLENGE._replace(name="Amine")


def test_the_crown_and_the_score_to_beat_are_the_best_that_is_known():
    player = Player().open_link(link("Sara", SECOND)).press("accept")
    assert player.text("to-beat") == "To beat: 0 to 3"
    player.open_link(link("Amine"))
    assert [row.attributes["data-name"] for row in player.having("data-won")] == ["Amine"]
    assert player.press("carry-on").text("to-beat") == "To beat: 4 to 4"


def test_equal_results_share_a_place_and_help_keeps_its_mark():
    player = Player().open_link(reply("Amine", "Sara")).open_link(link("Zoé", aids=("hinted",)))
    assert rows(player) == ["1 Amine 4 : 4 0", "1 Zoé with hints 4 : 4 0", "3 Sara 0 : 3 −3"]
    assert (len(player.having("data-won")), len(player.having("data-aided"))) == (2, 1)
    assert verdict(player).startswith("2 players share first place.")


def test_friends_with_one_name_are_told_apart():
    assert rows(Player().open_link(reply("Sara", "Sara"))) == [
        "1 Sara (1) 4 : 4 0",
        "2 Sara (2) 0 : 3 −3",
    ]


def test_no_link_of_ones_own_adds_a_row_under_any_name_that_it_was_sent_with():
    player = seated_at(FIRST)
    links = [copied(player, ""), sent(player, "Ali"), sent(player, "Ali B")]
    player.press("share", "copy")
    links.append(sent(sign(player, "Zed").back()))
    own = [f"1 {YOU}{name} 4 : 4 0" for name in ("", " (Ali)", " (Ali B)", "")]
    assert rows(board_of(player)) == own
    for fragment in links:
        assert rows(Player(player.storage).open_link(fragment)) == own


@pytest.mark.parametrize("name", ["Sara", "A", ""])
def test_a_friend_who_played_the_very_same_moves_has_a_row(name):
    player = seated_at(FIRST).press("share")
    for typed in ("A", "Al", "Ali"):
        sign(player, typed)
    player.open_link(reply("Ali", name, FIRST))
    assert sorted(rows(player)) == sorted(f"1 {who} 4 : 4 0" for who in (YOU, name or FRIEND))
    assert verdict(player).startswith("A tie with")
    assert WORDS("challenge.same_game") in player.press_where(name=name).text("pair")


def test_an_unsigned_challenge_answered_move_for_move_is_a_tie():
    player = answered(match=FIRST).press("to-board")
    assert verdict(player).startswith(WORDS("challenge.level"))


def test_a_later_try_gets_a_marked_row_and_the_first_still_counts():
    player = answered(link("Amine"))
    first_try = sent(player)
    follow(player.open_link(link("Amine")).press("accept"), FIRST.round.moves)
    assert from_fragment(sent(player)).aids == ("seen",)
    player = board_of(player)
    assert rows(player) == [
        "1 Amine 4 : 4 0",
        "1 Your later try cards seen before 4 : 4 0",
        f"3 {YOU} 0 : 3 −3",
    ]
    assert verdict(player).startswith("Amine beat you by 3 points")
    assert sent(player) == first_try


def test_the_board_says_how_two_friends_stand_over_all_their_boards():
    player, tally = Player(), [0, 0]
    for seed in range(7):
        theirs = classic_after(36, seed)
        own = play_randomly(Match.from_round(theirs.round.up_to(0)), 50)
        answered(link("Youssef", theirs), own, player.storage)
        leads = [each.view(0).points[0] - each.view(0).points[1] for each in (own, theirs)]
        assert leads[0] != leads[1]
        tally[leads[0] < leads[1]] += 1
    told = f"You {tally[0]}, Youssef {tally[1]}, in all your challenges"
    assert verdict(board_of(player).wait()).endswith(told)
    assert "in all" not in verdict(player.open_link(link("", theirs)).wait())


def test_the_sender_is_known_after_the_match_is_gone_and_from_a_save_alone():
    sender = seated_at(FIRST)
    sent(sender, "Amine")
    sender.press("menu", "start", "confirm")
    long_save = Storage.holding(classic_after(36 * 16, seed=2))
    own_round = classic_after(36 * 16, seed=2).rounds[0]
    assert rows(Player(sender.storage).open_link(reply("Amine", "Sara")))[0] == f"1 {YOU} 4 : 4 0"
    from_save = Player(long_save).open_link(to_fragment(Shared(own_round, "greedy")))
    assert len(rows(from_save)) == len(from_save.having("data-own")) == 1


def test_games_at_different_levels_are_never_ranked_together():
    for_two = to_fragment(Shared(FIRST.round))
    easy, hard = (Player(level=level).open_link(for_two) for level in ("greedy", "expert"))
    links = [sent(each.press("accept").play_round().press("to-board")) for each in (easy, hard)]
    assert [from_fragment(each).level for each in links] == ["greedy", "expert"]
    hard.open_link(links[0])
    assert (len(rows(hard)), hard.having("data-own"), gold(hard)) == (1, [], ["accept"])
    assert WORDS("challenge.seen") in hard.text("accept")
    assert len(rows(easy.open_link(links[0]))) == 1


def test_any_other_row_can_be_set_against_the_readers():
    player = answered(link("Amine")).open_link(reply("Amine", "Omar", THIRD))
    for name in ("Amine", "Omar"):
        told = plain(player.press_where(name=name).text("pair"))
        assert re.search(f"{name} played .* gained .*(better play|luckier card)", told)
        assert "You played" in told
        assert player.press("position").screen.name == "replay"
        assert name in player.back().press("watch-row").text("hand-label")
        player.back().back()


def test_a_winning_card_that_the_review_marks_wrong_is_called_the_luckier_one():
    player = Player().open_link(WON_BY_LUCK)
    assert player.text("decisive") == "Where Sara got ahead of Ali"
    assert re.search(
        r"Sara played 3 of \w+\. Ali played 10 of \w+\. Sara gained 5 points from there\. "
        r"3 of \w+ was the luckier card: 10 of \w+ was the better play\.",
        player.press("decisive").wait().text("replay"),
    )


def test_a_parting_that_the_computer_opened_is_put_down_to_it():
    answer = from_fragment(PARTED_BY_THE_COMPUTER)
    player = Player().open_link(PARTED_BY_THE_COMPUTER).press("decisive").wait()
    for game in (answer.answers, answer):
        card = player.app.tab.faces.name(game.round.moves[19])
        told = WORDS("challenge.computer_chose", player=game.name, card=card)
        assert told in player.text("replay")
    assert "Hard reads" not in player.text("replay")


def test_the_board_says_when_hard_answered_two_friends_differently():
    def friend(name, ranks):
        player = Player().open_link(READ_BY_HARD).press("accept")
        for rank in ranks:
            player.play(next(card for card in player.wait().game.view.hand if card.rank == rank))
        return player, sent(player.play_round(), name)

    (one, _), (_, other) = friend("A", [10, 2, 5, 11]), friend("B", [5, 10, 2, 11])
    assert not one.press("to-board").find("about-hard")
    told = WORDS("challenge.hard_reads", move=8)
    assert one.open_link(other).text("about-hard") == told
    assert told in one.press_where(name="B").text("pair")


def test_a_tie_names_no_move():
    assert not Player().open_link(TIED).find("decisive")


def test_a_rematch_has_fresh_cards_the_same_level_and_a_board_of_its_own():
    player = answered()
    before = ranking(player.press("to-board"))
    player.press("rematch")
    assert not player.game.match.round.same_cards(FIRST.round)
    assert (player.game.level, player.find("to-beat")) == ("greedy", None)
    fresh = from_fragment(sent(player.play_round().press("to-board")))
    assert (fresh.answers, fresh.aids, len(rows(player))) == (None, (), 1)
    assert ranking(board_of(player).press("all-boards", "board-2")) == before


@pytest.mark.parametrize("way", [["new-round"], ["to-board", "new-round"]])
def test_new_round_goes_to_the_ordinary_match_at_that_level(way):
    ordinary = started(rules="classic", level="greedy").play().wait()
    player = answered(storage=ordinary.storage)
    key, challenge = player.app.tab.session.last_key, player.saved
    assert player.press(*way).game.match.round == ordinary.game.match.round
    assert player.storage[key] == challenge


def test_one_challenge_never_replaces_another_and_the_latest_has_a_button():
    links = [link(match=classic_after(36, seed)) for seed in (2, 4)] + [link(level="counter")]
    player, rounds = Player(), []
    for fragment in links[:2]:
        rounds.append(player.open_link(fragment).press("accept").play().wait().game.match.round)
    assert Player(player.storage).press_where(match="challenge").game.match.round == rounds[1]
    earlier = board_of(player).press("all-boards", "board-2", "carry-on")
    assert earlier.game.match.round == rounds[0]
    assert not Player(earlier.press("menu", "start").storage).having("data-match")
    saves = [json.loads(text) for key, text in player.storage.items() if ".challenge-" in key]
    assert [save["challenge"] for save in saves] == links[:2]


@pytest.mark.parametrize(
    "name", ["<img src=x>", "\u202eSara\u2069", "{level} [Este]", '"><b', "🌙"]
)
def test_a_name_stays_text_in_the_page_and_in_the_chat(name):
    shown = re.sub("[\u202e\u2069]", "", name)
    player = answered(to_fragment(CHALLENGE._replace(name=name)), share_sheet=True)
    (message,) = sign(player.press("share"), name).press("send").effects(Send)
    assert re.findall("\u2068(.*?)\u2069", message.text) == [shown, shown]
    reader = Player().open_link(message.url[message.url.index("#") :])
    for each in (player, reader, Player().open_link(reply(name)).press("decisive")):
        assert not re.search('<img|"><b[^>a-z ]|\u202e', html(each.screen.frame.node))
        assert shown in each.text(each.screen.name)


@pytest.mark.parametrize("is_same_game", [False, True])
def test_the_score_to_beat_stays_through_the_last_pictures(is_same_game):
    games = (play_randomly(Match.from_round(FIRST.round.up_to(0)), seed) for seed in range(20))
    worst = min(games, key=lambda game: outcome_of(game.round).worth)
    player = Player().open_link(link("", worst)).press("accept").wait()
    to_beat = player.text("to-beat")
    while not player.offers("to-board"):
        assert player.text("to-beat") == to_beat
        if job := player.screen.frame.job:
            player.act(job.then, finish(job.start()))
        else:
            move = len(player.game.match.round.moves)
            player.play(worst.round.moves[move] if is_same_game else None)
    assert player.press("to-board").having("data-own") == player.having("data-won")


@pytest.mark.parametrize("opens_own", [False, True])
@pytest.mark.parametrize("signed", [("Ali", "Aly"), ("", "Ali"), ("Ali", "")])
def test_one_game_posted_under_two_names_is_ranked_alike_by_all(signed, opens_own):
    player, reader = answered(link("Sara")), Player()
    for fragment in [copied(player, name) for name in signed]:
        reader.open_link(fragment)
        if opens_own:
            player.open_link(fragment).back()
    assert ranking(player.press("to-board")) == ranking(reader)
    assert len(player.having("data-own")) == 2
    assert WORDS("challenge.later_try") not in player.text("ranking")


def test_a_look_at_the_unsigned_link_adds_no_row():
    player = answered(link("Sara")).press("share", "sharing-close")
    reader = Player().open_link(copied(player, "Ali"))
    assert ranking(player.press("to-board")) == ranking(reader)


def test_new_round_from_a_board_is_heard_as_it_is_from_the_score_sheet():
    heard = []
    for way in ([], ["menu", "last-comparison"]):
        player = Player(rules="classic", level="greedy").press("start").play_round()
        sent(player)
        player.press(*way).heard()
        heard.append((player.press("new-round").heard(), player.game.beats))
    assert heard[0] == heard[1]
    assert all(heard[0])


def test_a_comparison_names_no_card_that_neither_played():
    told = []
    for seed in range(12):
        own = play_randomly(Match.from_round(FIRST.round.up_to(0)), seed)
        player = answered(link("Sara"), own).press("to-board").press_where(name="Sara")
        if player.offers("position"):
            move = int(re.search(r"\d+", player.text("pair-title"))[0])
            played = {FACES.name(each.round.moves[move - 1]) for each in (own, FIRST)}
            pictures = [each for each in player.having("role", "pair") if each.tag != "p"]
            assert {each.attributes["aria-label"] for each in pictures} == played
            told.append(player.text("pair"))
    assert any(WORDS("challenge.neither_best") in each for each in told)


def test_no_card_of_a_board_or_a_summary_passes_for_one_that_can_be_taken():
    player = answered().press("to-board")
    assert player.values("data-card", "table-area") == []
    assert FACES.name(FIRST.round.dealt(1, 0)[0]) in player.text("ranking")
    assert player.press("review").wait().values("data-card", "table-area") == []
