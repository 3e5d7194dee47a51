"""A challenge there and back: who is who, the names, the marks of help and the comparison."""

import re

import pytest
from ui.shell.match.store import MATCH_KEY

from ronda import Match
from ronda.coach.rivals import decisive
from ronda.link import Shared, from_fragment, to_fragment
from ronda.slices import finish
from setups import as_file, classic_after, play_randomly
from tabs import Player, Storage, seated_at, started
from ui.kit.effects import Send
from ui.kit.nodes import html
from ui.shell.match import seen

FIRST = classic_after(36, seed=2)
SECOND = play_randomly(Match.from_round(FIRST.round.up_to(0)), 3)
CHALLENGE = Shared(FIRST.round, "greedy")
LINK = to_fragment(CHALLENGE)
SCORES = ["4 to 4", "0 to 3"]
RESULTS = ["0 4 to 4", "−3 0 to 3"]  # each after its margin
RELEASED_LINK = (
    "#round=2-solo-counter-1-IqEQHlikefGDPAMNTgOtpSnKchbsaojRJFmrBLCd"
    "-IlqHEQDMPAGNTpOtgSchnsKbaFoJjRBLmdrC"
)
RELEASED_SAVE = (
    '{"version": 1, "rules": "classic", "players": 2, "leader": 1, "mode": "solo", '
    f'"level": "counter", "challenge": "{RELEASED_LINK}", "rounds": [\n'
    ' {"deck": "11s 7c 5s 7h 10s 2c 11d 1c 5d 6d 7s 4s 6h 1s 3h 4h 12h 7d 5h 12c 6c 11h'
    ' 4c 1h 3d 10d 2d 11c 1d 5c 12d 10h 12s 6s 3c 10c 2s 2h 3s 4d",\n  "moves": "11s 2c"}]}\n'
)


def reply(challenger="", answerer="", aids=()):
    challenge = CHALLENGE._replace(name=challenger)
    return to_fragment(Shared(SECOND.round, "greedy", answerer, aids, challenge))


def answered(link=LINK, **settings):
    text = as_file(SECOND, {"mode": "solo", "level": "greedy", "challenge": link})
    return Player(**settings).open_file(text)


def sign(player, name):
    return player.choose(**{"player-name": name})


def sent(player):
    """The fragment of the link that the share pill makes."""
    link = player.press("share").text("link")
    player.press("sharing-close")
    return link[link.index("#") :]


def aids_of(player):
    return from_fragment(sent(player.play_round())).aids


def results(player, mark="id"):
    tiles = [
        node for node in player.having(mark, "comparison") if "rival" in node[1].get("class", "")
    ]
    return [re.sub("[\u2068\u2069]| Review$", "", player.visible(tile)) for tile in tiles]


def test_a_reply_opens_on_the_comparison_in_words_that_fit_each_reader():
    link = sent(answerer := answered())
    assert link == reply()
    for player, first, second, verdict in [
        (seated_at(FIRST), f"You {RESULTS[0]}", f"Your friend {RESULTS[1]}", "You"),
        (answerer, f"You {RESULTS[1]}", f"Your friend {RESULTS[0]}", "Your friend"),
        (Player(), f"The challenger {RESULTS[0]}", f"The answer {RESULTS[1]}", "The challenger"),
    ]:
        saved = player.saved
        assert results(player.open_link(link)) == [first, second]
        assert results(player, "data-won") == [f"{verdict} {RESULTS[0]}"]
        assert player.text("comparison").startswith(f"{verdict} did better!")
        assert (player.offers("accept"), player.saved) == (False, saved)


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (("أمين", "Sara"), ["أمين", "Sara"]),
        (("", "Sara"), ["The challenger", "Sara"]),
        (("Sara", "Sara"), ["The challenger (Sara)", "The answer (Sara)"]),
    ],
)
def test_names_say_who_is_who(names, shown):
    told = results(Player().open_link(reply(*names)))
    assert told == [f"{name} {score}" for name, score in zip(shown, RESULTS, strict=True)]


def test_the_sender_is_known_after_the_match_is_gone_and_from_a_save_alone():
    sender = seated_at(FIRST).press("menu", "start", "confirm")
    for storage in (sender.storage, Storage.holding(FIRST)):
        told = results(Player(storage).open_link(reply("Amine", "Sara")))
        assert told == [f"You (Amine) {RESULTS[0]}", f"Sara {RESULTS[1]}"]


def test_the_sender_is_known_once_a_long_save_has_been_read():
    player = Player(Storage.holding(classic_after(36 * 16, seed=2))).open_link(reply())
    assert results(player.wait())[0].startswith("You ")


def test_two_games_of_the_same_moves_are_told_apart_by_role():
    link = to_fragment(CHALLENGE._replace(name="B", answers=CHALLENGE._replace(name="A")))
    copier = Player().open_file(as_file(FIRST, {"level": "greedy", "challenge": LINK}))
    assert results(seated_at(FIRST).open_link(link))[0].startswith("You (A)")
    assert results(copier.open_link(link))[0].startswith("You (B)")
    assert "The same choices" in copier.text("comparison")
    assert not copier.offers("decisive")


def test_either_game_can_be_reviewed_under_its_players_name():
    player = seated_at(FIRST).open_link(reply("Amine", "Sara"))
    assert "Sara" in player.press("game-1").wait().text("replay")
    assert player.screen.fragment == reply("Amine", "Sara")
    told = player.press("replay-close", "game-0").wait().text("replay")
    assert ("You" in told, "Amine" in told, "Sara" in told) == (True, False, False)


@pytest.mark.parametrize("patient", [True, False])
def test_the_decisive_choice_is_named_and_opens_the_review_there(patient):
    move, side = finish(decisive((FIRST.round, SECOND.round)))
    player = Player().open_link(reply("Amine", "Sara"))
    if patient:
        cards = [player.app.tab.faces.name(each.round.moves[move - 1]) for each in (FIRST, SECOND)]
        told = f"Amine {cards[0]} Decided at move {move} Sara {cards[1]}"
        assert player.wait().text("decisive") == told
    assert f"Move {move} " in player.press("decisive").text("replay-steps")
    assert (side, player.app.tab.dialog.shared.round) == (1, SECOND.round)


def test_a_rematch_has_fresh_cards_the_same_level_and_the_challenges_place():
    sender = started(rules="classic", level="greedy").play_round()
    mine = sender.game.match.round
    link = to_fragment(Shared(mine, "greedy", answers=Shared(mine, "greedy")))
    sender.open_link(link).press("rematch", "confirm")
    assert not sender.game.match.round.same_cards(mine)
    assert (sender.game.level, sender.region("to-beat")) == ("greedy", [])
    fresh = from_fragment(sent(sender.play_round()))
    assert (fresh.answers, fresh.aids) == (None, ())
    assert Player(sender.storage).press("match-solo").values("data-match") == []
    assert Player(sender.storage).values("data-match") == ["challenge"]


def test_an_ordinary_link_to_finished_cards_adds_the_comparison_if_the_games_differ():
    player = seated_at(SECOND).press("menu", "start", "confirm").open_link(LINK)
    assert results(player) == [f"You {RESULTS[1]}", f"Your friend {RESULTS[0]}"]
    assert all(map(player.offers, ["accept", "watch", "decisive"]))
    for other in (seated_at(FIRST), seated_at(SECOND, "local"), Player()):
        assert other.open_link(LINK).region("comparison") == []


def test_a_reply_shows_no_card_of_a_round_in_play():
    player = Player().open_link(LINK).press("accept").play().open_link(reply()).wait()
    assert len(results(player)) == 2
    assert not any(map(player.offers, ["game-0", "game-1", "decisive"]))
    assert aids_of(player.press("carry-on")) == ()


def test_the_table_shows_the_score_to_beat_and_the_menu_keeps_the_comparison():
    player = Player().open_link(LINK).press("accept")
    assert player.text("to-beat") == f"To beat: {SCORES[0]}"
    assert not player.press("menu").offers("last-comparison")
    told, link = results(player.press("resume").play_round()), sent(player)
    assert all(map(player.offers, ["new-round", "rematch", "review"]))
    assert player.press("new-round").region("to-beat") == []
    assert results(player.press("menu", "last-comparison")) == told
    player.press("compared-close", "start", "confirm")
    later = Player(player.storage).press("last-comparison")
    assert (results(later), sent(later)) == (told, link)


def test_a_challenge_saved_by_the_first_release_carries_on():
    player = Player(Storage({MATCH_KEY: RELEASED_SAVE})).press("resume")
    challenge = from_fragment(RELEASED_LINK)
    assert player.wait().game.match.round == challenge.round.up_to(3)
    answer = from_fragment(sent(player.play_round()))
    assert (answer.answers, answer.aids) == (challenge, ())
    assert player.press("menu", "start", "confirm", "menu").values("data-match") == ["challenge"]


def test_a_name_is_given_once_and_signs_every_later_link():
    player = sign(seated_at(FIRST).press("share"), "  عبد   الرحمن ")
    again = Player(player.storage).press("resume")
    assert from_fragment(sent(again)).name == "عبد الرحمن"
    assert again.press("share").screen.live["player-name"].attributes["value"] == "عبد الرحمن"
    assert "عبد الرحمن scored" in Player().open_link(sent(again.back())).text("invite")
    assert from_fragment(sent(sign(again.press("share"), "").back())).name == ""


def test_a_name_lasts_the_visit_where_it_cannot_be_stored():
    player = seated_at(FIRST)
    player.storage.room = 0
    assert from_fragment(sent(sign(player.press("share"), "Sara").back())).name == "Sara"


@pytest.mark.parametrize(
    "name", ["<img src=x>", "\u202eSara\u2069", "{level} [Este]", '"><b', "🌙"]
)
def test_a_name_stays_text_in_the_page_and_in_the_chat(name):
    plain = re.sub("[\u202e\u2069]", "", name)
    player = sign(
        answered(to_fragment(CHALLENGE._replace(name=name)), share_sheet=True).press("share"), name
    )
    (message,) = player.press("send").effects(Send)
    assert re.findall("\u2068(.*?)\u2069", message.text) == [plain, plain]
    reader = Player().open_link(message.url[message.url.index("#") :])
    for each in (player, reader, Player().open_link(reply(name)).press("game-0").wait()):
        markup = html(each.region(each.screen.dialog)[0])
        assert not re.search('<img|"><b[^>a-z ]|\u202e', markup)
        assert plain in each.text(each.screen.dialog)


def test_the_chat_text_has_who_the_scores_the_level_and_the_help():
    link = to_fragment(CHALLENGE._replace(name="Amine", aids=("hinted",)))
    player = sign(answered(link, share_sheet=True).press("share"), "Sara")
    (message,) = player.press("send").effects(Send)
    assert re.sub("[\u2068\u2069]", "", message.text) == (
        f"Ronda, from Sara: I scored {SCORES[1]} against the computer (Easy). "
        f"With the same cards, Amine scored {SCORES[0]} (with hints)."
    )


def test_a_first_challengers_hint_marks_that_round_alone_through_a_reload_and_a_move():
    player = started(rules="classic", level="greedy").press("hint").wait()
    player = Player(player.storage).choose(mode="local").press("start", "menu", "match-solo")
    moved = Player().open_file(player.saved)
    assert aids_of(moved) == ("hinted",)
    invited = Player().open_link(sent(moved))
    assert "with hints" in invited.visible(*invited.having("data-aided", "invite"))
    assert results(invited.press("accept").play_round(), "data-aided")[0].endswith("with hints")
    assert len(results(invited, "data-aided")) == 1
    assert aids_of(moved.press("new-round")) == ()


@pytest.mark.parametrize(
    "look",
    [
        lambda player: player.open_link(LINK).press("watch"),
        lambda player: player.open_link(reply()).press("game-1"),
        lambda player: player.open_link(reply()).press("decisive"),
        lambda player: player.open_link(LINK).press("accept").play(),
        lambda player: player.open_file(as_file(SECOND, {"mode": "local"})),
    ],
    ids=["watched", "an answer watched", "its decisive move", "begun", "played by two"],
)
def test_cards_seen_before_mark_the_score_after_a_reload(look):
    player = Player(look(Player()).storage).open_link(LINK)
    player.press("accept").app.press("confirm")
    player = Player(player.storage).press("resume")
    assert aids_of(player) == ("seen",)
    (mark,) = results(Player().open_link(sent(player)), "data-aided")
    assert re.fullmatch("The answer .* cards seen before", mark)


def test_watching_marks_the_score_where_nothing_can_be_stored():
    player = Player()
    player.storage.room = 0
    assert "seen these cards" in player.open_link(LINK).press("watch").back().text("invite")
    assert aids_of(player.press("accept")) == ("seen",)


@pytest.mark.parametrize(("watched", "aids"), [(False, ()), (True, ("seen",))])
def test_a_challenge_put_aside_is_marked_only_if_it_is_watched_meanwhile(watched, aids):
    player = Player().open_link(LINK).press("accept").play().wait()
    player.press("menu", "start", "confirm").open_link(LINK)
    if watched:
        player.press("watch")
    assert aids_of(Player(player.storage).press("match-challenge")) == aids


def test_accepting_twice_before_a_move_or_reviewing_afterwards_marks_nothing():
    player = Player().open_link(LINK).press("accept").open_link(LINK).press("accept")
    assert aids_of(player.play_round().press("game-0").back()) == ()
    assert from_fragment(sent(Player(player.storage).press("resume"))).aids == ()


def test_the_browser_remembers_only_its_latest_rounds(monkeypatch):
    monkeypatch.setattr(seen, "MOST_ROUNDS", 3)
    player = Player(Storage({seen.SEEN_KEY: "junk\n\n#round=3"}))
    links = [to_fragment(Shared(classic_after(36, seed).round, "greedy")) for seed in range(4)]
    for link in links:
        player.open_link(link).press("watch")
    known = ["seen these cards" in player.open_link(link).text("invite") for link in links]
    assert known == [False, True, True, True]
