"""The table shows what happened."""

import re

import pytest

from faces import FACES
from ronda import Match
from ronda.cards import DECK, RANKS
from setups import GAMES, classic, classic_after, play, quick, state_of
from sitebuild.page import languages
from tabs import resumed, seated_at, started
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


def markup(player):
    return html(player.screen.frame.node)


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


def test_both_seats_show_their_pile_and_their_points():
    player = seated_at(after(classic("5s 1s 2s", "5d 4s 3s", table="6h 7h 10h 11h"), "5s 5d"))
    for seat, taken, scored in (("seats", 6, 2), ("own", 0, 0)):
        assert player.says("tally.cards", count=taken) in player.text(seat)
        assert player.says("tally.points", count=scored) in player.text(seat)
    assert player.values("data-held", "opponents") == ["2"]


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


@pytest.mark.parametrize(
    ("plays", "seed", "deal", "leader"),
    [(0, 0, 1, "you"), (1, 0, 1, ""), (6, 1, 2, "computer"), (9, 1, 2, ""), (32, 1, 6, "")],
)
def test_the_deal_says_who_starts_until_a_card_is_played(plays, seed, deal, leader):
    player = resumed(classic_after(plays, seed))
    leads = f" · {player.says('deal.leads', leader)}" if leader else ""
    assert player.text("deal") == player.says("deal.label", deal=deal, deals=6) + leads
    assert bool(player.having("data-last-deal")) == (deal == 6)


def sheet(player):
    """Its rows, each as the words of its cells."""
    rows = [node for node in player.nodes("result") if node.tag == "tr"]
    return [[player.visible(cell) for cell in row.children] for row in rows]


@pytest.mark.parametrize(
    ("table", "captures", "swept", "totals"),
    [
        ("1h 4h 7h 12h", ["2", "2"], ["+6", "–"], ["8", "2"]),
        ("7s 10h 7h 12h", ["0", "0"], ["+10", "–"], ["10", "0"]),
        ("4h 4d 1h 12h", ["2", "3"], ["–", "+5"], ["2", "8"]),
    ],
)
def test_quicks_sheet_tells_the_captures_from_the_table(table, captures, swept, totals):
    player = seated_at(after(quick("1s 2s 3s", "4s 5s 6s", table=table), "1s 4s 2s 5s 3s 6s"))
    assert [row[1:] for row in sheet(player)[1:]] == [captures, swept, totals]
    (winners_total,) = player.having("data-won")
    assert player.visible(winners_total) == max(totals, key=int)
    is_explained = player.says("result.tie", "you") in player.text("status")
    assert is_explained == (captures[0] == captures[1])


def test_a_tie_among_four_names_the_earlier_of_those_who_tied():
    match = quick("2s 3s 4s", "5s 6s 7s", "10s 11s 12s", "1s 1h 1d", table="5h 5d 10h 10d")
    player = seated_at(after(match, "2s 5s 10s 1s 3s 6s 11s 1h 4s 7s 12s 1d"))
    assert sheet(player)[1][1:] == ["0", "3", "3", "2"]
    assert about(player, 1, "result.tie") in player.text("status")


@pytest.mark.parametrize("seed", range(12))
def test_classics_sheet_adds_up_to_the_engines_points(seed):
    match = classic_after(36, seed)
    player, view = seated_at(match, "local"), match.view(0)
    _, cards_row, *calls, este, mesa, points = sheet(player)
    for seat, score in enumerate(view.scores):

        def gained(*rows, column=seat + 1):
            return sum(int(gain) for row in rows for gain in re.findall(r"\+(\d+)", row[column]))

        assert (gained(*calls), gained(este), gained(mesa), gained(cards_row)) == score
        assert cards_row[seat + 1].endswith(player.says("tally.cards", count=view.captured[seat]))
        assert points[seat + 1] == str(sum(score))
    assert player.values("data-card") == []


def test_each_round_under_the_sheet_is_marked_and_opens_its_review():
    match = classic_after(36 * 3, seed=2)
    player = seated_at(match)
    marks = [{0: "won", 1: "lost"}[each.winner] for each in match.results]
    assert player.values("data-mine", "result") == marks
    assert player.values("data-round", "result") == ["1", "2", "3"]
    player.press_where(round=2)
    assert player.words("review.title", number=2) in player.text("replay")


def level_on_points(drawn):
    ends = (classic_after(36, seed) for seed in range(2000))
    views = ((match, match.view(0)) for match in ends)
    return next(m for m, v in views if len(set(v.points)) == 1 and (sum(v.wins) == 0) == drawn)


def test_a_win_on_cards_and_a_draw_are_explained():
    won, drawn = (seated_at(level_on_points(drawn)) for drawn in (False, True))
    on_cards = won.says("result.on_cards")
    assert on_cards in won.text("status")
    assert drawn.text("status").endswith(drawn.says("round.drawn"))
    assert not drawn.having("data-won")
    assert on_cards not in drawn.text("status") + seated_at(classic_after(36, 1)).text("status")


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
            'data-(term|word|rank)|"(deal|hint|review|share|shout)"', markup(player)
        )
        assert not any({"point", "their-point", "call"} & set(cue.beeps) for cue in player.heard())
        assert player.says("tally.points", count=0) not in player.text("game")
    assert not player.press("menu").having("data-round")


def test_a_seeded_game_is_the_packages_match():
    player = started(rules="classic", mode="local", seed=11)
    assert player.game.match.round == Match("classic", seed=11).round
