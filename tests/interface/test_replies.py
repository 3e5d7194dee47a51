"""A challenge there and back: who is who, the names, the marks of help and the comparison."""

import re

import pytest

from ronda import Match
from ronda.coach.rivals import parting
from ronda.link import Shared, from_fragment, to_fragment
from setups import classic_after, play_randomly
from tabs import Player, Storage, as_file, seated_at, started
from ui.features.challenge import seen
from ui.kit.effects import Send, WriteText
from ui.kit.nodes import html
from ui.kit.words import with_halves
from ui.shell.language import words_for
from ui.shell.match.keys import OLD_KEY

WORDS = words_for("en")
YOU, FRIEND = WORDS("player.name", "you"), WORDS("challenge.friend")
CHALLENGER, ANSWERER = WORDS("challenge.challenger"), WORDS("challenge.answer")

FIRST = classic_after(36, seed=2)
SECOND = play_randomly(Match.from_round(FIRST.round.up_to(0)), 3)
CHALLENGE = Shared(FIRST.round, "greedy")
LINK = to_fragment(CHALLENGE)
SCORES = [WORDS("challenge.score", own=4, other=4), WORDS("challenge.score", own=0, other=3)]
RESULTS = [f"0 {SCORES[0]}", f"−3 {SCORES[1]}"]  # each after its margin
PARTED_BY_THE_COMPUTER = (
    "#round=3-reply-greedy-0-pEcSFmrfgABDhOaHLCPKTRNGlniQMoJIqstebjkd"
    "-r8fWE9nkgbfLof2-D4DZI8RaoptZnM-d22f4ebb"
)
TIED = (
    "#round=3-reply-greedy-0-bAgHIPGsDOfoFtRnkQeENMlSTjmaJcidCpKhLrqB"
    "-r8fWEFdSocSfo6a-D4DZNy9kMP8LdY-11413c3b"
)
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


def reply(challenger="", answerer=""):
    challenge = CHALLENGE._replace(name=challenger)
    return to_fragment(Shared(SECOND.round, "greedy", answerer, (), challenge))


def answered(link=LINK, match=SECOND, **settings):
    text = as_file(match, {"mode": "solo", "level": "greedy", "challenge": link})
    return Player(**settings).open_file(text)


def sign(player, name):
    return player.choose(**{"player-name": name})


def sent(player):
    """The fragment of the link that the share button makes."""
    link = player.press("share").text("link")
    player.press("sharing-close")
    return link[link.index("#") :]


def aids_of(player):
    return from_fragment(sent(player.play_round())).aids


def without_isolates(text):
    return re.sub("[\u2068\u2069]", "", text)


def results(player, mark="id"):
    tiles = [node for node in player.having(mark, "comparison") if node.id.startswith("game-")]
    return [without_isolates(player.visible(tile)) for tile in tiles]


def ahead(name):
    return WORDS("challenge.ahead", "you" if name == YOU else "", player=name)


def test_a_reply_opens_on_the_comparison_in_words_that_fit_each_reader():
    link = sent(answerer := answered())
    assert link == reply()
    for player, first, second, winner in [
        (seated_at(FIRST), f"{YOU} {RESULTS[0]}", f"{FRIEND} {RESULTS[1]}", YOU),
        (answerer, f"{YOU} {RESULTS[1]}", f"{FRIEND} {RESULTS[0]}", FRIEND),
        (Player(), f"{CHALLENGER} {RESULTS[0]}", f"{ANSWERER} {RESULTS[1]}", CHALLENGER),
    ]:
        saved, has_played = player.saved, winner != CHALLENGER
        assert results(player.open_link(link)) == [first, second]
        assert results(player, "data-won") == [f"{winner} {RESULTS[0]}"]
        assert player.text("comparison").startswith(ahead(winner))
        assert (player.offers("share"), player.offers("accept")) == (has_played, not has_played)
        assert player.saved == saved


def test_a_comparison_over_a_finished_table_repeats_no_id():
    for player in (seated_at(FIRST), answered()):
        ids = [node.id for node in player.open_link(reply()).nodes() if node.id]
        assert sorted(ids) == sorted(set(ids))


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (("أمين", "Sara"), ["أمين", "Sara"]),
        (("", "Sara"), [CHALLENGER, "Sara"]),
        (("Sara", "Sara"), [f"{CHALLENGER} (Sara)", f"{ANSWERER} (Sara)"]),
    ],
)
def test_names_say_who_is_who(names, shown):
    told = results(Player().open_link(reply(*names)))
    assert told == [f"{name} {score}" for name, score in zip(shown, RESULTS, strict=True)]


def test_the_sender_is_known_after_the_match_is_gone_and_from_a_save_alone():
    sender = seated_at(FIRST).press("menu", "start", "confirm")
    for storage in (sender.storage, Storage.holding(FIRST)):
        told = results(Player(storage).open_link(reply("Amine", "Sara")))
        assert told == [f"{YOU} {RESULTS[0]}", f"Sara {RESULTS[1]}"]


def test_the_sender_is_known_once_a_long_save_has_been_read():
    player = Player(Storage.holding(classic_after(36 * 16, seed=2))).open_link(reply())
    assert results(player.wait())[0] == f"{YOU} {RESULTS[0]}"
    assert not player.back().offers("invitation")


def test_two_games_of_the_same_moves_are_told_apart_by_role():
    link = to_fragment(CHALLENGE._replace(name="B", answers=CHALLENGE._replace(name="A")))
    copier = answered(match=FIRST)
    assert results(seated_at(FIRST).open_link(link))[1].startswith("B ")
    assert results(copier.open_link(link))[1].startswith("A ")
    assert WORDS("challenge.same_game") in copier.text("comparison")
    assert not copier.find("decisive")


def test_either_game_can_be_reviewed_under_its_players_name():
    player = seated_at(FIRST).open_link(reply("Amine", "Sara"))
    assert "Sara" in player.press("game-1", "replay-next").text("replay")
    assert player.screen.fragment == reply("Amine", "Sara")
    told = player.press("replay-close", "game-0", "replay-next").text("replay")
    assert (YOU in told, "Amine" in told, "Sara" in told) == (True, False, False)


def test_the_move_where_the_games_parted_opens_with_each_players_card_and_the_gain():
    found = parting((FIRST.round, SECOND.round))
    player = Player().open_link(reply("Amine", "Sara"))
    assert player.text("decisive") == WORDS("challenge.parted", move=found.move)
    story = player.press("decisive").wait().text("replay-story")
    marks = next(node for node in player.nodes() if node.attributes.get("class") == "on-hand tags")
    *_, position = FIRST.round.up_to(found.move - 1).states()
    hand = FIRST.round.dealt(position.deal, 0)
    for name, match in (("Amine", FIRST), ("Sara", SECOND)):
        card = match.round.moves[found.move - 1]
        assert WORDS("challenge.chose", player=name, card=player.app.tab.faces.name(card)) in story
        assert name in player.visible(marks.children[hand.index(card)])
    key = "challenge.met_again" if found.until else "challenge.never_met"
    points = WORDS("challenge.points", count=found.gain, points=with_halves(found.gain))
    assert story.endswith(WORDS(key, player="Amine", move=found.until, points=points))


def test_a_parting_that_the_computer_opened_is_put_down_to_it():
    answer = from_fragment(PARTED_BY_THE_COMPUTER)
    player = Player().open_link(PARTED_BY_THE_COMPUTER)
    assert player.text("decisive") == WORDS("challenge.computer_parted", move=20)
    story = player.press("decisive").wait().text("replay-story")
    for game in (answer.answers, answer):
        card = player.app.tab.faces.name(game.round.moves[19])
        assert WORDS("challenge.computer_chose", player=game.name, card=card) in story


def test_a_tie_names_no_move():
    player = Player().open_link(TIED)
    assert player.text("comparison").startswith(WORDS("challenge.level"))
    assert (player.find("decisive"), results(player, "data-won")) == (None, [])


def test_three_players_agree_on_who_did_best():
    amine = sign(seated_at(FIRST).press("share"), "Amine").back()
    sara = sign(answered(sent(amine)).press("share"), "Sara").back()
    saras_reply = sent(sara)
    omar = Player(seed=3).open_link(saras_reply).press("accept")
    assert omar.text("to-beat") == WORDS("challenge.to_beat", score=SCORES[0])
    omars_reply = sent(sign(omar.play_round().press("share"), "Omar").back())
    own, other = omar.game.view.points
    margins = {"Amine": 0, "Sara": -3, "Omar": own - other}
    for name, player in {"Amine": amine, "Sara": sara, "Omar": omar}.items():
        read = {}
        for link in (saras_reply, omars_reply):
            for result in results(player.open_link(link)):
                who, margin = result.replace("−", "-").split()[:2]
                read[name if who == YOU else who] = int(margin)
            assert from_fragment(sent(player)).name == name
        assert read == margins
    assert sent(omar.open_link(saras_reply)) == omars_reply
    assert WORDS("challenge.score", own=own, other=other) in omar.text("own-score")


def test_a_challenge_has_one_ending():
    player = answered()
    assert player.find("comparison") in player.nodes("result")
    assert player.text("status") == ahead(FRIEND)
    assert player.text(player.screen.name).count(ahead(FRIEND)) == 1
    styles = {name: node.attributes.get("class") for name, node in player.screen.live.items()}
    assert [name for name, style in styles.items() if style == "gold"] == ["share"]
    assert {styles[name] for name in ("review", "rematch", "new-round")} == {"link"}
    assert player.text("share") == WORDS("challenge.send_back")


def test_a_rematch_has_fresh_cards_the_same_level_and_the_challenges_place():
    sender = started(rules="classic", level="greedy").play_round()
    mine = sender.game.match.round
    link = to_fragment(Shared(mine, "greedy", answers=Shared(mine, "greedy")))
    sender.open_link(link).press("rematch")
    assert not sender.game.match.round.same_cards(mine)
    assert (sender.game.level, sender.find("to-beat")) == ("greedy", None)
    fresh = from_fragment(sent(sender.play_round()))
    assert (fresh.answers, fresh.aids) == (None, ())
    assert Player(sender.storage).press_where(match="solo").game.match.round == mine
    assert Player(sender.storage).values("data-match") == ["challenge"]


@pytest.mark.parametrize("match", [SECOND, FIRST], ids=["other moves", "the sender's moves"])
def test_after_a_rematch_the_score_can_still_be_sent(match):
    player = answered(match=match)
    link, told = sent(player), results(player)
    assert player.press("rematch").dialog is None
    assert Player(player.storage).values("data-match") == []
    for way in (
        Player(player.storage).open_link(LINK),
        Player(player.storage).open_link(link),
        Player(player.storage).press("last-comparison"),
    ):
        assert (results(way), sent(way)) == (told, link)


def test_a_rematch_puts_aside_a_challenge_that_has_gone_on():
    player = answered().press("new-round").wait().play()
    saved = player.saved
    player.open_link(reply()).press("rematch", "menu")
    assert player.press_where(match="challenge").saved == saved


def test_a_rematch_puts_aside_a_challenge_that_the_rounds_seen_do_not_hold():
    player = answered()
    saved = player.saved
    del player.press("menu").choose(rules="quick").press("start").storage[seen.SEEN_KEY]
    player = Player(player.storage).open_link(reply()).press("rematch", "menu")
    assert player.press_where(match="challenge").saved == saved


def test_a_third_players_rematch_takes_the_place_of_their_finished_challenge():
    player = Player().open_link(reply()).press("accept").play_round()
    link = sent(player)
    assert player.open_link(reply()).press("rematch", "menu").values("data-match") == []
    assert sent(player.open_link(reply())) == link


def test_an_ordinary_link_to_finished_cards_adds_the_comparison_unless_it_is_ones_own():
    player = seated_at(SECOND).press("menu", "start", "confirm").open_link(LINK)
    assert results(player) == [f"{YOU} {RESULTS[1]}", f"{FRIEND} {RESULTS[0]}"]
    assert all(map(player.offers, ["accept", "watch", "decisive", "share"]))
    for other in (seated_at(FIRST), seated_at(SECOND, "local"), Player()):
        assert not other.open_link(LINK).find("comparison")


def test_a_reply_shows_no_card_of_a_round_in_play():
    playing = Player().open_link(LINK).press("accept").play()
    for player in (Player(playing.storage), playing):
        assert len(results(player.open_link(reply()))) == 2
        assert not any(map(player.offers, ["game-0", "game-1", "decisive", "watch"]))
        assert "suit-" not in html(player.find("invite"))
    assert aids_of(playing.press("carry-on")) == ()


def test_the_table_shows_the_score_to_beat_and_the_menu_keeps_the_comparison():
    player = Player().open_link(LINK).press("accept")
    assert player.text("to-beat") == WORDS("challenge.to_beat", score=SCORES[0])
    assert not player.press("menu").offers("last-comparison")
    told, link = results(player.press("resume").play_round()), sent(player)
    assert not player.press("new-round").find("to-beat")
    assert results(player.press("menu", "last-comparison")) == told
    later = Player(player.press("compared-close", "start").storage).press("last-comparison")
    assert (results(later), sent(later)) == (told, link)


def test_a_challenge_saved_with_a_version_2_link_carries_on():
    player = Player(Storage({OLD_KEY: VERSION_2_SAVE})).press("resume")
    challenge = from_fragment(VERSION_2_LINK)
    assert player.wait().game.match.round == challenge.round.up_to(3)
    answer = from_fragment(sent(player.play_round()))
    assert (answer.answers, answer.aids) == (challenge, ())
    assert player.press("menu", "start", "menu").values("data-match") == ["challenge"]


def test_a_name_is_given_once_and_signs_every_later_link():
    player = sign(seated_at(FIRST).press("share"), "  عبد   الرحمن ")
    assert not player.effects(WriteText)
    again = Player(player.storage).press("resume")
    assert from_fragment(sent(again)).name == "عبد الرحمن"
    assert again.press("share").find("player-name").attributes["value"] == "عبد الرحمن"
    assert "عبد الرحمن" in Player().open_link(sent(again.back())).text("invite")
    assert from_fragment(sent(sign(again.press("share"), "").back())).name == ""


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
    player = sign(seated_at(FIRST).press("share"), typed)
    cuts = [effect.text for effect in player.effects(WriteText)]
    assert cuts == ([] if typed == arriving else [arriving])
    assert from_fragment(sent(player.back())).name == arriving


def test_a_name_lasts_the_visit_where_it_cannot_be_stored():
    player = seated_at(FIRST)
    player.storage.room = 0
    assert from_fragment(sent(sign(player.press("share"), "Sara").back())).name == "Sara"


@pytest.mark.parametrize(
    "name", ["<img src=x>", "\u202eSara\u2069", "{level} [Este]", '"><b', "🌙"]
)
def test_a_name_stays_text_in_the_page_and_in_the_chat(name):
    plain = re.sub("[\u202e\u2069]", "", name)
    player = answered(to_fragment(CHALLENGE._replace(name=name)), share_sheet=True)
    (message,) = sign(player.press("share"), name).press("send").effects(Send)
    assert re.findall("\u2068(.*?)\u2069", message.text) == [plain, plain]
    reader = Player().open_link(message.url[message.url.index("#") :])
    for each in (player, reader, Player().open_link(reply(name)).press("decisive")):
        assert not re.search('<img|"><b[^>a-z ]|\u202e', html(each.screen.frame.node))
        assert plain in each.text(each.screen.name)


def test_the_chat_text_has_who_the_scores_the_level_and_the_help():
    link = to_fragment(CHALLENGE._replace(name="Amine", aids=("hinted",)))
    player = sign(answered(link, share_sheet=True).press("share"), "Sara")
    (message,) = player.press("send").effects(Send)
    with_hints = f"{SCORES[0]} ({WORDS('challenge.hinted')})"
    sentences = [
        WORDS("challenge.chat_from", name="Sara"),
        WORDS("challenge.boast", score=SCORES[1], level=WORDS("level.greedy")),
        WORDS("challenge.against_name", name="Amine", score=with_hints),
    ]
    assert without_isolates(message.text) == " ".join(sentences)


def test_a_first_challengers_hint_marks_that_round_alone_through_a_reload_and_a_move():
    player = started(rules="classic", level="greedy").press("hint").wait()
    player = Player(player.storage).press("start", "menu").press_where(game="classic")
    moved = Player().open_file(player.saved)
    assert aids_of(moved) == ("hinted",)
    invited, mark = Player().open_link(sent(moved)), WORDS("challenge.hinted")
    assert mark in invited.visible(*invited.having("data-aided", "invite"))
    (marked,) = results(invited.press("accept").play_round(), "data-aided")
    assert marked.endswith(mark)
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
    ids=["watched", "an answer watched", "where they parted", "begun", "played by two"],
)
def test_cards_seen_before_mark_the_score_after_a_reload(look):
    player = Player(look(Player()).storage).open_link(LINK).press("accept")
    if player.dialog == "ask":
        player.press("confirm")
    player = Player(player.storage).press("resume")
    assert aids_of(player) == ("seen",)
    (marked,) = results(Player().open_link(sent(player)), "data-aided")
    assert re.fullmatch(f"{ANSWERER} .* {WORDS('challenge.seen')}", marked)


def test_watching_marks_the_score_where_nothing_can_be_stored():
    player = Player()
    player.storage.room = 0
    player.open_link(LINK).press("watch").back()
    assert WORDS("challenge.seen_text") in player.text("invite")
    assert aids_of(player.press("accept")) == ("seen",)


@pytest.mark.parametrize(("watched", "aids"), [(False, ()), (True, ("seen",))])
def test_a_challenge_put_aside_is_marked_only_if_it_is_watched_meanwhile(watched, aids):
    player = Player().open_link(LINK).press("accept").play().wait()
    player.press("menu", "start").open_link(LINK)
    if watched:
        player.press("watch")
    assert aids_of(Player(player.storage).press_where(match="challenge")) == aids


def test_accepting_twice_before_a_move_or_reviewing_afterwards_marks_nothing():
    player = Player().open_link(LINK).press("accept").open_link(LINK).press("accept")
    assert aids_of(player.play_round().press("game-0").back()) == ()
    assert from_fragment(sent(Player(player.storage).press("resume"))).aids == ()


def test_a_second_tab_that_only_follows_the_match_marks_nothing():
    player = Player().open_link(LINK).press("accept")
    idle = Player(player.storage)
    for _ in range(3):
        player.play().wait()
        idle.app.catch_up()
    assert aids_of(player) == ()


def test_the_browser_remembers_only_its_latest_rounds(monkeypatch):
    monkeypatch.setattr(seen, "MOST_ROUNDS", 3)
    player = Player(Storage({seen.SEEN_KEY: "junk\n\n#round=3"}))
    links = [to_fragment(Shared(classic_after(36, seed).round, "greedy")) for seed in range(4)]
    for link in links:
        player.open_link(link).press("watch")
    warning = WORDS("challenge.seen_text")
    known = [warning in player.open_link(link).text("invite") for link in links]
    assert known == [False, True, True, True]
