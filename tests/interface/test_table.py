"""The table shows what happened."""

import re

import pytest

from faces import FACES
from ronda import Match
from ronda.cards import DECK, RANKS, as_card
from ronda.events import CallPaid, CardsPaid, Dealt, Played, Swept
from ronda.rules import CALL_POINTS
from setups import GAMES, cards, classic, classic_after, play, quick, state_of
from sitebuild.page import languages
from tabs import Player, Storage, nodes, resumed, seated_at, started
from ui.kit.nodes import html
from ui.shell.faces import Faces
from ui.shell.language import words_for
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


def last_plays(player, *within):
    def taken(play):
        return [n.attributes["data-taken"] for n in nodes([play]) if "data-taken" in n.attributes]

    return {
        play.attributes["data-last"]: taken(play) for play in player.having("data-last", *within)
    }


def markup(player):
    return html(player.screen.frame.node)


def name(card):
    return FACES.name(as_card(card))


def points(player, count):
    return player.says("count.points", count=count)


def about(player, seat, key, **values):
    """A message about a numbered player."""
    number = seat + 1
    return player.says(
        key, player=player.says("player.name", number=number), number=number, **values
    )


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
        everything = repr((markup(player), player.screen.frame.aloud, player.heard()))
        names = [each for card in hidden for each in (card.id, FACES.name(card))]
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
        newest = [node.attributes["data-last"] for node in player.having("data-newest")]
        assert newest == [p.card.id for p in plays[-1:]]
        if player.game.covered or player.game.over:
            again = Player(Storage(player.storage)).press("resume")
            assert markup(again) == markup(player)


def test_a_last_play_names_its_deed_and_wears_its_points():
    player = seated_at(after(classic("5s 1s 2s", "5d 4s 3s", table="6h 7h 10h 11h"), "5s 5d"))
    theirs, own = (play.attributes["aria-label"] for play in player.having("data-last"))
    words, taken = player.words, FACES.names(cards("5s 6h 7h 10h 11h"))
    assert own == f"{words('last.label')}: {words('play.drop', 'you', card=name('5s'))}"
    assert words("play.trick", card=name("5d"), cards=taken) in theirs
    assert theirs.endswith(f"{words('score.este')} +1 {words('score.mesa')} +1")
    assert player.text("news").endswith(player.says("moment.scores", "computer", points="+2"))


def test_both_seats_show_their_pile_and_their_points():
    player = seated_at(after(classic("5s 1s 2s", "5d 4s 3s", table="6h 7h 10h 11h"), "5s 5d"))
    for seat, taken, scored in (("seats", 6, 2), ("own", 0, 0)):
        assert player.says("tally.cards", count=taken) in player.text(seat)
        assert player.says("tally.points", count=scored) in player.text(seat)
    assert player.values("data-held", "opponents") == ["2"]


@pytest.mark.parametrize("seed", range(6))
def test_the_news_is_the_newest_bonus_or_a_fresh_deals_calls_and_is_never_stale(seed):
    player = started(rules="classic", mode="local", seed=seed)
    for _ in moments(player):
        view = player.game.view
        plays = [event for event in view.history if isinstance(event, Played)]
        bonuses = list(plays[-1].bonuses) if plays else []
        told = player.values("data-term", "news")
        if player.game.over or 3 in view.hand_sizes:
            assert told == bonuses or set(CALL_POINTS) >= set(told) != set()
            assert told or not any(view.calls) or player.game.over
        else:
            assert told == bonuses


def test_seats_follow_in_playing_order_and_the_one_in_turn_is_marked():
    player = started(mode="local", players="4").play()
    names = [player.says("player.name", number=number) for number in (3, 4, 1)]
    assert sorted(names, key=player.text("seats").index) == names
    assert player.having("data-turn") == player.having("data-turn", "own") != []
    solo = started().play()
    assert solo.having("data-turn") == solo.having("data-turn", "seats") != []


def test_a_call_is_a_badge_for_the_whole_deal():
    match = classic("1s 1h 2s", "3s 3h 3d", table="5h 7h 10h 12h", then="4s 5s 6s 4h 6h 7s")
    for card in ["1s", "3s", "1h", "3h", "2s", "3d"]:
        player = resumed(match)
        assert player.values("data-term", "seats", "own") == ["tringla", "ronda"]
        match.play(card)
    assert seated_at(match).values("data-term", "seats", "own") == []


def after_a_deal(own, other):
    player = seated_at(classic(own, other, table="5h 7h 10h 12h"), "local")
    for first, second in zip(own.split(), other.split(), strict=True):
        player.play(first).play(second)
    return player


def call(player, kind, rank):
    return player.says("call.of_rank", call=player.says(f"call.{kind}"), rank=rank)


def test_a_paid_call_is_told_until_both_have_played_again():
    player = after_a_deal("1s 1h 2s", "3s 4s 6s")
    told = about(player, 0, "calls.alone", call=call(player, "ronda", 1), points=points(player, 1))
    assert told in player.heard()[-1].speech
    assert player.text("news") == told
    assert told not in player.play().play().text("status")


def test_a_contested_call_says_why_it_paid_six():
    player = after_a_deal("2s 4s 4h", "3s 3h 3d")
    calls = {"call": call(player, "tringla", 3), "beaten": call(player, "ronda", 4)}
    told = about(player, 1, "calls.beat", both="5 + 1", points=points(player, 6), **calls)
    assert player.text("news") == told


def test_equal_rondas_are_told_together():
    player = after_a_deal("1s 1h 2s", "1d 1c 6s")
    told = player.says("calls.shared", call=call(player, "ronda", 1), points=points(player, 1))
    assert player.text("news") == told


@pytest.mark.parametrize(
    ("plays", "seed", "deal", "leader"),
    [(0, 0, 1, "you"), (1, 0, 1, ""), (6, 1, 2, "computer"), (9, 1, 2, ""), (32, 1, 6, "")],
)
def test_the_deal_says_who_starts_until_a_card_is_played(plays, seed, deal, leader):
    player = resumed(classic_after(plays, seed))
    leads = f" · {player.says('deal.leads', leader)}" if leader else ""
    assert player.text("deal") == player.says("deal.label", deal=deal, deals=6) + leads
    assert bool(player.having("data-last-deal")) == (deal == 6)


def totals(player):
    return [node for node in player.nodes("result") if node.tag == "li"]


@pytest.mark.parametrize(
    ("table", "counts", "level_at"),
    [("1h 4h 7h 12h", (8, 2), 2), ("7s 10h 7h 12h", (10, 0), 0), ("4h 4d 1h 12h", (2, 8), None)],
)
def test_quicks_result_marks_the_winner_with_one_total_each_and_a_ties_reason(
    table, counts, level_at
):
    player = seated_at(after(quick("1s 2s 3s", "4s 5s 6s", table=table), "1s 4s 2s 5s 3s 6s"))
    for box, who, count in zip(totals(player), ("you", "computer"), counts, strict=True):
        told = f"{player.says('player.name', who)} {player.says('tally.cards', count=count)}"
        assert player.visible(box) == told
        assert ("data-won" in box.attributes) == (count == max(counts))
        if count == max(counts):
            # Alone: the result has taken the place of the card that was just dropped.
            assert player.text("status") == player.says("quick.won", who)
            assert player.text("game").count(player.text("status")) == 1
    tie = player.says("result.tie", count=level_at or 0)
    assert (tie in player.text("result")) == (level_at is not None)


@pytest.mark.parametrize("seed", range(12))
def test_classics_result_explains_every_point_and_the_leftovers(seed):
    match = classic_after(36, seed)
    player, view = seated_at(match, "local"), match.view(0)
    for seat, (box, score) in enumerate(zip(totals(player), view.scores, strict=True)):
        told = player.visible(box)
        assert player.says("tally.points", count=sum(score)) in told
        assert player.says("tally.cards", count=view.captured[seat]) in told
        assert sum(map(int, re.findall(r"\+(\d+)", told))) == sum(score)
        for bonus, worth in (("este", score.este), ("mesa", score.mesa)):
            assert (f"{player.says(f'score.{bonus}')} +{worth}" in told) == bool(worth)
        assert ("data-won" in box.attributes) == bool(view.wins[seat])
    for swept in (event for event in view.history if isinstance(event, Swept)):
        rest = " ".join(FACES.name(card) for card in sorted(swept.cards))
        assert f"{about(player, swept.seat, 'result.rest')} {rest}" in player.text("result")
    assert re.findall(r"\d+", player.text("scores"))[1::2] == list(map(str, view.wins))
    assert player.values("data-card") == []


def level_on_points(drawn):
    ends = (classic_after(36, seed) for seed in range(2000))
    views = ((match, match.view(0)) for match in ends)
    return next(m for m, v in views if len(set(v.points)) == 1 and (sum(v.wins) == 0) == drawn)


def test_a_win_on_cards_and_a_draw_are_explained():
    won, drawn = (seated_at(level_on_points(drawn)) for drawn in (False, True))
    on_cards = won.says("result.on_cards")
    assert on_cards in won.text("result")
    assert drawn.text("status").endswith(drawn.says("round.drawn"))
    assert not drawn.having("data-won")
    assert on_cards not in drawn.text("result") + seated_at(classic_after(36, 1)).text("result")


def test_a_win_on_cards_is_explained_in_the_reviews_summary_too():
    player = seated_at(level_on_points(drawn=False)).press("review")
    most, fewest = sorted(player.app.tab.session.seated.game.view.captured, reverse=True)
    assert player.says("review.on_cards", own=most, other=fewest) in player.text("replay-summary")


def test_classics_darija_has_no_latin_letter():
    player = started(rules="classic", language="ary", level="greedy")
    for _ in moments(player):
        assert not re.search("[A-Za-z]", player.text("status"))


def test_the_phone_is_passed_on_only_after_the_matchs_first_play():
    player = started(mode="local")
    assert player.text("status") == f"{about(player, 0, 'turn.play')} {player.says('hand.reveal')}"
    assert about(player, 1, "turn.pass") in player.play().text("status")
    assert player.press("reveal").text("status").endswith(about(player, 1, "turn.play"))
    assert about(player, 0, "turn.pass") in player.play_round().press("new-round").text("status")


def test_the_classic_table_is_in_rank_order_with_a_dot_on_the_dropped_card():
    player = seated_at(after(classic("5s 1s 2s", "3s 4s 6s", table="7h 12h 6h 2h"), "1s"), "local")
    places = [node.attributes for node in player.nodes("table")]
    ranks = [each.get("data-rank") or each.get("data-card", "")[:-1] for each in places]
    assert list(filter(None, ranks)) == list(map(str, RANKS))
    assert [node.attributes["data-card"] for node in player.having("data-new")] == ["1s"]


@pytest.mark.parametrize("language", languages())
def test_classic_has_the_spanish_deck_until_french_suits_are_chosen(language):
    match = classic("12d 1s 2s", "3s 4s 6s", table="7h 12h 6h 2h")
    player = seated_at(match, language=language, deck=Settings().deck)
    king = player.words("card.spanish_d", rank=player.words("card.rank", count=12))
    assert player.values("aria-label", "hand")[0] == king
    assert player.values("href", "hand") == ["#card-12d", "#card-1s", "#card-2s"]
    player.press("menu").choose(deck="french")
    assert player.values("data-deck", "game") == ["french"]
    assert player.values("href", "hand", "table") == []


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("deck", ["spanish", "french"])
def test_every_card_has_a_name_of_its_own(language, deck):
    faces = Faces(words_for(language), deck)
    assert len(set(map(faces.name, DECK))) == len(DECK)


def test_quick_keeps_its_own_cards_and_its_single_tap():
    player = started(deck="spanish").play().wait()
    assert player.values("href", "game") == player.values("data-drag") == []
    assert player.screen.frame.keys == {}
    assert player.values("data-deck", "game") == ["french"]


def test_nothing_of_classic_shows_in_quick():
    player = started()
    for _ in moments(player):
        assert not re.search(
            'data-(term|word|new=|rank)|"(deal|hint|review|share)"', markup(player)
        )
        assert not any("point" in cue.beeps for cue in player.heard())
        assert player.says("tally.points", count=0) not in player.text("game")
    assert not player.press("menu").find("rounds")


@pytest.mark.parametrize("seed", range(3))
def test_every_play_is_announced_once_and_every_point_spoken_and_beeped(seed):
    player = started(rules="classic", seed=seed, level="greedy").play_round()
    opening, *cues = player.heard()
    assert opening.announcement.startswith(player.words("deal.label", deal=1, deals=6))
    # Each play, with the events that follow it.
    turns = []
    for event in player.game.view.history[1:]:
        turns += [[]] if isinstance(event, Played) else []
        turns[-1].append(event)
    for (played, *then), cue in zip(turns, cues, strict=True):
        assert all(FACES.name(c) in cue.announcement for c in (played.card, *played.taken))
        assert cue.beeps[0] == ("capture" if played.taken else "miss")
        assert cue.interrupts == (played.seat == 0)
        paid = [event.points for event in then if isinstance(event, CallPaid | CardsPaid)]
        told = [player.words("count.points", count=worth) for worth in paid]
        told += [f"{player.words(f'score.{bonus}')} +1" for bonus in played.bonuses]
        assert cue.beeps.count("point") == len(told)
        calls = [each.calls for each in then if isinstance(each, Dealt)]
        for who, kind in zip(("you", "computer"), calls[0] if calls else (), strict=False):
            if kind:
                told.append(player.words("deal.call", who, call=player.words(f"call.{kind}")))
        assert all(each in cue.speech and each in cue.announcement for each in told)
    assert cues[-1].beeps.count("win") == sum(player.game.view.wins)


def has_in_order(text, *sentences):
    """Whether it is these sentences and no more, whatever their full stops."""
    return re.fullmatch(r"\.? ".join(map(re.escape, sentences)) + r"\.?", " ".join(text.split()))


def test_a_quick_round_is_heard_as_it_is_seen():
    player = seated_at(quick("1s 2s 3s", "4s 5s 6s", table="1h 4h 7h 12h"), "local").play_round()
    opening, capture, _, drop, *_, last = player.heard()
    table = player.says("table.cards", cards=FACES.names(cards("1h 4h 7h 12h")))
    assert has_in_order(opening.announcement, table, about(player, 0, "turn.play"))
    assert has_in_order(opening.speech, about(player, 0, "turn.play"))

    takes, passes = about(player, 0, "quick.capture", count=2), about(player, 1, "turn.pass")
    trick = player.says("play.trick", card=name("1s"), cards=name("1h"))
    assert has_in_order(capture.announcement, takes, trick, passes)
    assert has_in_order(capture.speech, takes, passes)

    drops = about(player, 0, "play.drop", card=name("2s"))
    assert has_in_order(drop.announcement, drops, player.says("quick.miss"), passes)
    rest = about(player, 0, "round.sweep", cards=player.says("count.cards", count=6))
    assert rest in last.announcement
    assert last.announcement.endswith(player.words("result.tie", count=2))
    assert has_in_order(last.speech, about(player, 0, "quick.won"))
    assert last.beeps == ("miss", "win")


def test_the_voice_does_not_say_that_the_computer_is_playing():
    player = started().play()
    cue = player.heard()[-1]
    assert player.words("turn.computer") in cue.announcement
    assert player.words("turn.computer") not in cue.speech


def test_resuming_says_where_things_stand_and_sounds_no_old_play():
    player = resumed(classic_after(8, seed=2))
    (cue,) = player.heard()
    table = player.says("table.cards", cards=FACES.names(sorted(player.game.view.table)))
    assert has_in_order(cue.announcement, table, player.says("turn.play", "you"))
    assert has_in_order(cue.speech, player.says("turn.play", "you"))
    assert cue.beeps == ()
    assert player.press("menu", "resume").heard() == []


def test_resuming_a_finished_round_tells_its_end_to_the_screen_reader_alone():
    player = resumed(classic_after(36, seed=2))
    (cue,) = player.heard()
    assert player.text("status").endswith(" ".join(cue.announcement.split()))
    assert (cue.beeps, cue.speech) == ((), "")


def test_a_seeded_game_is_the_packages_match():
    player = started(rules="classic", mode="local", seed=11)
    assert player.game.match.round == Match("classic", seed=11).round
