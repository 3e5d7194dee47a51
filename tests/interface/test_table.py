"""The table shows what happened."""

import re

import pytest

from faces import FACES
from markup import nodes
from ronda import Match
from ronda.cards import RANKS
from ronda.events import CallPaid, Played, Swept
from setups import GAMES, classic, classic_after, play, quick, state_of
from tabs import Player, Storage, resumed, seated_at, started
from ui.shell.settings import Settings


def moments(player):
    """Stops before and after each hand is shown, for a whole round."""
    while not player.game.over:
        yield
        if player.offers("reveal"):
            player.press("reveal")
            yield
        player.play()
        yield
        player.wait()
    yield


def last_plays(player, *regions):
    return {
        node[1]["data-last"]: [n[1]["data-taken"] for n in nodes([node]) if "data-taken" in n[1]]
        for node in player.having("data-last", *regions)
    }


def after(match, moves):
    play(match, moves)
    return match


@pytest.mark.parametrize("mode", ["solo", "local"])
@pytest.mark.parametrize(("rules", "players"), GAMES)
def test_a_hidden_card_is_never_shown_or_heard(rules, players, mode):
    player = started(rules=rules, players=str(players), mode=mode, level="greedy")
    for _ in moments(player):
        game, state = player.game, state_of(player.game.match)
        hidden = {*state.stock, *(card for hand in state.hands for card in hand)}
        hidden -= set() if game.covered else set(game.view.hand)
        everything = repr((player.screen.frame.regions, player.screen.frame.aside, player.heard()))
        names = [name for card in hidden for name in (card.id, FACES.name(card))]
        assert not (hidden and re.search(rf"\b({'|'.join(names)})\b", everything))


@pytest.mark.parametrize(("rules", "players"), GAMES)
def test_each_seats_latest_play_stays_in_sight_and_is_rebuilt_on_resume(rules, players):
    player = started(rules=rules, players=str(players), mode="local")
    for _ in moments(player):
        plays = [event for event in player.game.view.history if isinstance(event, Played)]
        wanted = {p.card.id: [card.id for card in p.taken] for p in plays[-players:]}
        assert last_plays(player) == wanted
        own = [p.card.id for p in plays if p.seat == player.game.view.seat]
        assert list(last_plays(player, "own")) == own[-1:]
        newest = [node[1]["data-last"] for node in player.having("data-newest")]
        assert newest == [p.card.id for p in plays[-1:]]
        if player.game.covered or player.game.over:
            again = Player(Storage(player.storage)).press("resume")
            assert again.screen.frame.regions == player.screen.frame.regions


def test_a_last_play_names_its_deed_and_wears_its_points():
    player = seated_at(after(classic("5s 1s 2s", "5d 4s 3s", table="6h 7h 10h 11h"), "5s 5d"))
    theirs, own = player.having("data-last")
    assert own.attributes["aria-label"] == "Last play: You drop 5 of spades."
    assert theirs.attributes["aria-label"].startswith("Last play: The 5 of diamonds takes 5 of")
    assert theirs.attributes["aria-label"].endswith("11 of hearts. Este +1 Mesa +1")
    assert player.visible(own) == "5 dropped"
    assert player.visible(theirs) == "5 took 5 6 7 10 11"
    assert player.text("headline") == "Este! Mesa! +2 for the computer"
    assert player.visible(player.region("seats")[0]).startswith("Computer 6 /20 2 points")
    assert "0 cards taken; those above 20 score" in player.text("own")


def test_the_headline_is_never_stale():
    player = started(rules="classic", level="expert", seed=41)
    for card in [
        "5d",
        "5h",
        "2d",
        "11c",
        "10s",
        "7d",
        "7c",
        "1c",
        "6s",
        "4s",
        "4c",
        "2s",
        "7h",
        "2h",
        "6h",
        "1d",
    ]:
        player.wait().play(card)
    assert re.match(r"(Este! )?Mesa! \+\d for you", player.text("headline"))


@pytest.mark.parametrize("seed", range(6))
def test_the_headline_has_each_seats_latest_bonus_and_each_new_call_and_no_more(seed):
    player = started(rules="classic", mode="local", seed=seed)
    for _ in moments(player):
        view = player.game.view
        plays = [event for event in view.history if isinstance(event, Played)]
        wanted = [name for play in plays[:-3:-1] for name in play.bonuses]
        wanted += [call for call in view.calls if call and 3 in view.hand_sizes]
        assert re.findall(r"(\w+)!", player.text("headline").lower()) == wanted


def test_seats_follow_in_playing_order_and_the_one_in_turn_is_marked():
    player = started(mode="local", players="4").play()
    assert re.findall(r"Player (\d) \d", player.text("seats")) == ["3", "4", "1"]
    assert player.having("data-turn") == player.having("data-turn", "own") != []
    solo = started().play()
    assert solo.having("data-turn") == solo.having("data-turn", "seats") != []


def test_a_call_is_a_badge_for_the_whole_deal():
    match = classic("1s 1h 2s", "3s 3h 3d", table="5h 7h 10h 12h", then="4s 5s 6s 4h 6h 7s")
    for card in ["1s", "3s", "1h", "3h", "2s", "3d"]:
        player = resumed(match)
        assert ("Tringla" in player.text("seats"), "Ronda" in player.text("own")) == (True, True)
        match.play(card)
    assert "badge" not in seated_at(match).values("class", "seats")


@pytest.mark.parametrize(
    ("own", "other", "on_the_seats", "told"),
    [
        ("1s 1h 2s", "3s 4s 6s", ["Ronda 1 1 +1"], "Player 1’s Ronda of 1 scores 1 point."),
        (
            "2s 4s 4h",
            "3s 3h 3d",
            ["Ronda 4 4 +0", "Tringla 3 3 3 +6"],
            "Player 2’s Tringla of 3 beats Player 1’s Ronda of 4: 6 points.",
        ),
        ("1s 1h 2s", "1d 1c 6s", ["Ronda 1 1 +1"] * 2, "Both had a Ronda of 1: 1 point each."),
    ],
)
def test_a_paid_call_lies_on_its_seat_until_both_have_played_again(own, other, on_the_seats, told):
    player = seated_at(classic(own, other, table="5h 7h 10h 12h"), "local")
    for cards in zip(own.split(), other.split(), strict=True):
        player.play(cards[0]).play(cards[1])
    assert told in player.heard()[-1].speech
    for plays in range(3):
        paid = [player.visible(node) for node in player.nodes() if node[1].get("class") == "paid"]
        assert sorted(paid) == (on_the_seats if plays < 2 else [])
        player.play()


@pytest.mark.parametrize(
    ("plays", "seed", "caption", "backs"),
    [
        (0, 0, "you first Deal 1/6", 5),
        (6, 0, "New deal · you first Deal 2/6", 4),
        (9, 1, "computer first Deal 2/6", 4),
        (32, 1, "Last deal · computer first", 0),
        (36, 1, "", 0),
    ],
)
def test_the_pack_shows_the_deals_to_come_beside_who_starts(plays, seed, caption, backs):
    player = resumed(classic_after(plays, seed))
    assert player.text("deal") == caption
    assert player.values("class", "deal").count("back") == backs
    assert player.text("game-name") == "Classic · Easy"


@pytest.mark.parametrize(
    ("table", "result"),
    [
        ("1h 4h 7h 12h", "You win You 8 cards 2 taken + 6 left over Computer 2 cards Level"),
        ("7s 10h 7h 12h", "You win You 10 cards 0 taken + 10 left over Computer 0 cards Nob"),
        (
            "4h 4d 1h 12h",
            "The computer wins You 2 cards Computer 8 cards 3 taken + 5 left over The computer",
        ),
    ],
)
def test_quicks_result_has_the_winner_the_counts_and_a_ties_reason(table, result):
    match = after(quick("1s 2s 3s", "4s 5s 6s", table=table), "1s 4s 2s 5s 3s 6s")
    assert seated_at(match).text("result").startswith(result)


@pytest.mark.parametrize("seed", range(12))
def test_classics_result_explains_every_point_and_the_leftovers(seed):
    match = classic_after(36, seed)
    player, view = seated_at(match, "local"), match.view(0)
    boxes = [node for node in player.nodes("result") if node.tag == "li"]
    for seat, (box, score) in enumerate(zip(boxes, view.scores, strict=True)):
        sources = {"": score.cards, "Ronda ": 0, "Tringla ": 0}
        for paid in (e for e in view.history if isinstance(e, CallPaid) and e.seat == seat):
            sources[f"{paid.call.capitalize()} "] += paid.points
        sources |= {"Este ": score.este, "Mesa ": score.mesa}
        parts = "".join(f" {name}+{points}" for name, points in sources.items() if points)
        told = rf"Player {seat + 1} {sum(score)} points? {view.captured[seat]} cards"
        assert re.fullmatch(told + re.escape(parts), player.visible(box))
        assert ("data-won" in box.attributes) == bool(view.wins[seat])
    for swept in (event for event in view.history if isinstance(event, Swept)):
        cards = " ".join(FACES.name(card) for card in sorted(swept.cards))
        assert player.text("result").endswith(f"Player {swept.seat + 1} gets the rest: {cards}")
    assert player.text("scores") == f"Player 1 {view.wins[0]} Player 2 {view.wins[1]}"
    assert player.values("data-card") == []


def level_on_points(drawn):
    ends = (classic_after(36, seed) for seed in range(2000))
    views = ((match, match.view(0)) for match in ends)
    return next(m for m, v in views if len(set(v.points)) == 1 and (sum(v.wins) == 0) == drawn)


def test_a_win_on_cards_and_a_draw_are_explained():
    assert "Level on points, so whoever has more cards wins." in seated_at(
        level_on_points(False)
    ).text("result")
    drawn = seated_at(level_on_points(True))
    assert drawn.text("result").startswith("A draw")
    assert drawn.text("status").endswith("Round over — a draw!")
    assert "Level" not in drawn.text("result") + seated_at(classic_after(36, 1)).text("result")


def test_quick_keeps_its_darija_word_for_word():
    match = quick("5s 1s 2s", "3s 4s 6s", table="5h 5d 7h 12c")
    player = seated_at(match, language="ary").play()
    assert player.text("status") == "نتا شد 3 ورقات! الكمبيوتر كيلعب…"
    assert player.wait().text("status") == "ماكاينش match — زيدنا الورقة للطابلة دورك"
    assert player.play_round().text("status").endswith("الجولة سالات — نتا ربح!")


def test_classics_darija_reads_as_people_speak():
    player = seated_at(classic("5s 1s 2s", "3s 4s 6s", table="5h 10d 7h 12c"), language="ary")
    assert player.play().heard()[-1].speech.startswith("شديتي جوج ورقات!")
    for _ in moments(player):
        assert not re.search("[A-Za-z]|ل الكمبيوتر|نتا (شد|ربح)", player.text("status"))


def test_the_phone_is_passed_on_only_after_the_matchs_first_play():
    player = started(language="ary", mode="local")
    assert player.text("status") == "دور لاعب 1 ضغط هنا تشوف يدك"
    assert "دور لاعب 2 — عطيو التليفون" in player.play().text("status")
    assert player.press("reveal").text("status").endswith("دور لاعب 2")
    assert "دور لاعب 1 — عطيو التليفون" in player.play_round().press("new-round").text("status")


def test_the_classic_table_is_in_rank_order_with_a_dot_on_the_dropped_card():
    player = seated_at(after(classic("5s 1s 2s", "3s 4s 6s", table="7h 12h 6h 2h"), "1s"), "local")
    (table,) = player.region("table")
    assert [n[1].get("data-rank") or player.visible(n) for n in table[2]] == list(map(str, RANKS))
    assert [node[1]["data-card"] for node in player.having("data-new")] == ["1s"]


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en", ["Rey (12) of coins", "1 of swords"]),
        ("fr", ["roi (12) de deniers", "1 d’épées"]),
        ("ary", ["الري (12) د الذهب", "1 د السيوف"]),
    ],
)
def test_classic_has_the_spanish_deck_until_french_suits_are_chosen(language, names):
    match = classic("12d 1s 2s", "3s 4s 6s", table="7h 12h 6h 2h")
    player = seated_at(match, language=language, deck=Settings().deck)
    assert player.values("aria-label", "hand")[:2] == names
    assert player.values("href", "hand") == ["#card-12d", "#card-1s", "#card-2s"]
    player.press("menu").choose(deck="french")
    assert player.screen.frame.marks["game"]["data-deck"] == "french"
    assert player.values("href", "hand", "table") == []


def test_quick_keeps_its_own_cards_and_its_single_tap():
    player = started(deck="spanish").play().wait()
    assert (player.values("href"), player.values("data-drag"), player.screen.frame.keys) == (
        [],
        [],
        {},
    )
    assert player.screen.frame.marks["game"]["data-deck"] == "french"


def test_nothing_of_classic_shows_in_quick():
    player = started()
    for _ in moments(player):
        shown = repr((player.screen.frame.regions, player.heard()))
        assert not re.search("Este|Mesa|Ronda|point|Deal|Hint|eview|data-new'|slot|hare", shown)
    assert player.text("game-name") == "Quick"
    assert player.press("menu").region("rounds") == []


@pytest.mark.parametrize("seed", range(3))
def test_every_play_is_announced_once_and_every_point_spoken_and_beeped(seed):
    player = started(rules="classic", seed=seed, level="greedy").play_round()
    opening, *cues = player.heard()
    view = player.game.view
    assert opening.announcement.startswith("Deal 1/6 · you first. On the table: ")
    plays = [event for event in view.history if isinstance(event, Played)]
    for played, cue in zip(plays, cues, strict=True):
        assert all(FACES.name(c) in cue.announcement for c in (played.card, *played.taken))
        assert cue.beeps[0] == ("capture" if played.taken else "miss")
        assert cue.interrupts == (played.seat == 0)
    for channel in ("speech", "announcement"):
        heard = " ".join(getattr(cue, channel) for cue in cues)
        told = re.findall(r"\+(1)|(\d+) points?( each)?", heard)
        points = [int(bonus or paid) for bonus, paid, each in told for _ in range(1 + bool(each))]
        assert sum(points) == sum(view.points)
        assert heard.count("call") == sum(len(set(h)) < 3 for h in dealt_ranks(player)[2:])
    assert sum(cue.beeps.count("point") for cue in cues) == len(points)
    assert cues[-1].beeps.count("win") == sum(view.wins)


def dealt_ranks(player):
    deck = player.game.match.round.deck
    ranks = [card.rank for card in deck[:6] + deck[10:]]
    return [ranks[start : start + 3] for start in range(0, 36, 3)]


def test_a_quick_round_is_heard_as_it_is_seen():
    player = seated_at(quick("1s 2s 3s", "4s 5s 6s", table="1h 4h 7h 12h"), "local").play_round()
    opening, capture, _, drop, *_, last = player.heard()
    assert opening[:3] == (
        "On the table: 1 of hearts, 4 of hearts, 7 of hearts, 12 of hearts. Player 1’s turn.",
        "Player 1’s turn.",
        (),
    )
    assert capture[:2] == (
        "Player 1 takes 2 cards! The 1 of spades takes 1 of hearts. "
        "Player 2’s turn — pass the phone.",
        "Player 1 takes 2 cards! Player 2’s turn — pass the phone.",
    )
    assert drop.announcement.startswith(
        "Player 1 drops 2 of spades. No match — added to the table."
    )
    assert last.announcement.endswith(
        "Player 1 gets the rest: 6 cards. Round over — Player 1 wins! "
        "Level at 2 cards. A tie goes to whoever plays first."
    )
    assert last[1:3] == ("Round over — Player 1 wins!", ("miss", "win"))


def test_the_voice_does_not_say_that_the_computer_is_playing():
    cue = started().play().heard()[-1]
    assert cue.announcement.endswith("The computer is playing…")
    assert "computer" not in cue.speech


@pytest.mark.parametrize(("plays", "told"), [(8, "On the table: .*Your turn"), (36, "Round over")])
def test_resuming_says_where_things_stand_and_sounds_no_old_play(plays, told):
    player = resumed(classic_after(plays, seed=2))
    (cue,) = player.heard()
    assert re.match(told, cue.announcement)
    assert (cue.beeps, cue.speech) == ((), "Your turn." if plays == 8 else "")
    assert player.press("menu", "resume").heard() == []


def test_a_seeded_game_is_the_packages_match():
    player = started(rules="classic", mode="local", seed=11)
    assert player.game.match.round == Match("classic", seed=11).round
    assert player.text("game-name") == "Classic"
