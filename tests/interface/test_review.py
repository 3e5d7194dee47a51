"""The review: its summary and chart, the way through the round, and playing on."""

import re
import zlib
from functools import cache

import pytest

from coach_checks import LOST_ON_CARDS, SLIP_IN_THE_SIXTH_DEAL
from faces import FACES
from ronda import Match
from ronda.cards import notation
from ronda.coach.advice import advise
from ronda.coach.reason import topic_of
from ronda.coach.review import review
from ronda.events import Played
from ronda.link import from_fragment
from ronda.slices import finish
from setups import classic, classic_after, play, play_randomly
from tabs import Player, Storage, as_file, seated_at
from ui.features.review.lead import deciding_deal
from ui.kit.nodes import read_aloud
from ui.kit.words import with_halves
from ui.shell.match.saved import FinishedRound
from ui.shell.seats import Seats
from ui.shell.wishes import Learn, LookAt


@cache
def missed_mesa():
    match = classic("1s 5s 12s", "5d 4s 3s", table="5h 6h 7h 10h")
    play(match, "1s 5d")
    return play_randomly(match).round


@cache
def verdicts(played, seats=(0,)):
    """The costliest first."""
    return sorted(finish(review(played, seats)).verdicts, key=lambda verdict: -verdict.loss)


def reviewing(played=None, mode="solo", **settings):
    match = Match.from_round(played or missed_mesa())
    return seated_at(match, mode, **settings).press("review").wait()


def outcome(player):
    return player.find("answer").attributes["data-outcome"]


def move_of(player):
    return int(player.find("replay-slider").attributes["value"])


def slid_to(player, move):
    assert player.app.change("replay-slider", str(move))
    return player


def drawn_line(player):
    """Its points, and the height at which the two sides are level."""
    paths = {
        node.attributes.get("class"): node.attributes["d"] for node in player.having("d", "chart")
    }
    numbers = list(map(float, paths["lead"][1:].split()))
    return numbers[::2], numbers[1::2], float(re.match(r"M0 (.+)H", paths["even"])[1])


def test_the_review_opens_on_who_won_and_the_chart_while_it_works():
    player = seated_at(Match.from_round(SLIP_IN_THE_SIXTH_DEAL)).press("review")
    won = player.says("review.won", "computer", score=player.says("review.score", own=6, other=1))
    assert player.text("replay-result") == won
    assert player.text("replay-title") == player.says("review.title", number=1)
    assert player.text("replay-summary").endswith(player.says("review.working"))
    assert player.find("chart")


def test_a_round_that_the_cards_decided_says_so():
    played = classic_after(36, 2).round
    end = played.last_state()
    player = reviewing(played)
    on_cards = player.says("review.on_cards", own=max(end.captured), other=min(end.captured))
    assert player.text("replay-result").endswith(on_cards)


def test_a_move_that_lost_only_the_tie_break_is_called_decisive():
    player = reviewing(LOST_ON_CARDS)
    assert player.text("mark-31").endswith(player.says("review.decides"))


@pytest.mark.parametrize("seed", range(4))
def test_the_chart_is_the_lead_in_points_plus_half_the_lead_in_cards(seed):
    played = classic_after(36, seed).round
    *states, _ = played.states()
    leads = [
        sum(state.scores[0]) - sum(state.scores[1]) + (state.captured[0] - state.captured[1]) / 2
        for state in states
    ]
    leads += [played.points()[0] - played.points()[1]] * 2
    player = reviewing(played)
    across, down, level = drawn_line(player)
    largest = max(leads, key=abs)
    scale = (level - down[leads.index(largest)]) / largest
    assert scale > 0
    assert [(level - y) / scale for y in down] == pytest.approx(leads, abs=0.1)
    assert across == sorted(across)
    for rank, verdict in enumerate(verdicts(played), 1):
        circle, label = player.find(f"dot-{verdict.move}").children
        spot = f"{across[verdict.move]}%", f"{down[verdict.move]}%"
        assert (circle.attributes["cx"], circle.attributes["cy"]) == spot
        assert label.children == (str(rank),)


@pytest.mark.parametrize(
    ("after_each_deal", "deal"),
    [
        ([-5, -6, -5, -6, -7, -8], 1),
        ([-1, -1, -1, -1, -9, -9], 5),  # a small lead that lingers decides nothing
        ([-6, -1, 1, 0, -4, -5], 5),  # nor does one that is caught up
        ([6, 1, 1, 1, 1, -1], 6),  # nor the largest fall, if it leaves the loser ahead
        ([0, -4, -4, -5, -5, -18], 2),  # nor a late one in a round that is already lost
        ([1, 3, -1, -1.5, -3.5, -7], 3),  # a lead that changes sides, and then only grows
        ([-1, -2.5, -4, -3.5, -6.5, -12], 5),  # nor a slow slide before a steep fall
        ([1, 2, 1, 1, 1, 0], 6),  # on cards
    ],
)
def test_the_deciding_deal(after_each_deal, deal):
    leads = [0, *(lead for lead in after_each_deal for _ in range(6))]
    assert deciding_deal(leads, winner=1) == deal
    assert deciding_deal([-lead for lead in leads], winner=0) == deal


def test_a_round_is_not_lost_before_the_loser_was_last_ahead():
    leads = [0, *[-4] * 31, 1, *[-4] * 4]
    assert deciding_deal(leads, winner=1) == 6


def test_the_chart_names_the_deal_for_the_eye_and_tells_every_deal_to_the_ear():
    player = reviewing(SLIP_IN_THE_SIXTH_DEAL)
    (band,) = player.having("data-fate")
    lost, deal = player.says("review.lost_here"), player.says("review.deal", deal=6)
    assert player.visible(band) == f"{lost} {deal}"
    standing = player.says("review.ahead_by", player="Computer", points="5 points")
    heard = read_aloud(player.find("chart").children[:1])
    verdict = player.says("review.lost_in", deal=6)
    assert heard.endswith(f"{deal}: {standing}. {verdict}")
    assert player.screen.frame.aloud.endswith(f"{player.text('replay-result')}. {verdict}")
    assert len(re.findall(r"Deal \d: ", heard)) == 6
    assert "½" not in heard
    where = slid_to(player, 36).find("replay-slider").attributes["aria-valuetext"]
    assert where == f"{player.says('review.move', move=36)}, {deal}, {standing}"


@pytest.mark.parametrize("seed", [0, 2])
def test_the_summary_lists_the_mistakes_costliest_first_each_with_its_hand(seed):
    played = classic_after(36, seed).round
    player, states = reviewing(played), list(played.states())
    assert player.values("data-verdict") == [str(each.move) for each in verdicts(played)]
    for verdict in verdicts(played):
        tile, hand = player.find(f"mark-{verdict.move}"), states[verdict.move - 1].hands[0]
        assert tile.children[0].children == tuple(map(FACES.picture, hand))
        assert ", ".join(str(card.rank) for card in hand) in read_aloud([tile])
        assert f"−{with_halves(verdict.loss)} " in player.visible(tile)


def test_on_a_shared_phone_both_players_mistakes_are_listed_by_name():
    player, found = reviewing(mode="local"), verdicts(missed_mesa(), (0, 1))
    assert {verdict.seat for verdict in found} == {0, 1}
    for verdict in found:
        seated = player.says("player.name", number=verdict.seat + 1)
        assert player.text(f"mark-{verdict.move}").startswith(seated)


def test_a_round_without_a_slip_says_so():
    match = Match("classic", seed=1)
    while match.turn is not None:
        view = match.view(match.turn)
        match.play(view.hand[0] if match.turn else finish(advise(view)).best)
    player = reviewing(match.round)
    assert player.says("review.no_mistake") in player.text("replay-summary")
    assert not any(map(player.offers, ["next-mistake", "to-lesson"]))


@pytest.mark.parametrize("way", ["found", "shown"])
def test_each_answered_move_leads_to_the_next_costliest_and_the_last_to_the_summary(way):
    player, found = reviewing(), verdicts(missed_mesa())
    for verdict in found:
        assert move_of(player.press("next-mistake")) == verdict.move
        if way == "shown":
            player.press("show-answer")
        else:
            player.press_where(card=verdict.advice.best)
    assert player.press("review-done").find("replay-summary")
    assert len(player.having("data-done")) == len(found) * (way == "found")
    assert not player.offers("next-mistake")
    assert player.press("replay-close", "review").offers("next-mistake") == (way == "shown")


def test_a_tick_that_an_earlier_release_stored_stays():
    played, (first, second, *_) = missed_mesa(), verdicts(missed_mesa())
    storage = Storage.holding(Match.from_round(played))
    checksum = zlib.crc32(notation(played.deck + played.moves).encode())
    storage["ronda.solved"] = f"{checksum:08x} {first.move}"
    player = Player(storage).press("resume", "review").wait()
    assert [mark.id for mark in player.having("data-done")] == [f"mark-{first.move}"]
    assert move_of(player.press("next-mistake")) == second.move


@pytest.mark.parametrize(("seed", "result"), [(29, "win"), (51, "draw")])
def test_a_move_that_threw_the_round_away_says_what_is_at_stake(seed, result):
    player = reviewing(classic_after(36, seed).round).press("mark-32")
    assert player.text("replay-story").startswith(player.says(f"review.could_{result}"))


def test_each_answer_leads_to_the_lesson_of_its_reason_and_back():
    player = reviewing()
    for verdict in verdicts(missed_mesa()):
        assert not player.press(f"mark-{verdict.move}").offers("to-lesson")
        for option in reversed(verdict.advice.options):
            told = player.press_where(card=option.card).text("answer")
            lesson = Learn(topic_of(verdict.advice.against(option.card)))
            assert player.find("to-lesson").on == player.app.tab.way_to(lesson)
            assert player.press("to-lesson", "leave-practice").text("answer") == told
        player.back()


def test_the_weakness_is_that_of_the_rounds_up_to_the_one_reviewed_and_says_its_cost():
    match = classic_after(36 * 6 + 2, seed=2)
    player = Player(Storage.holding(match))
    for first, last in [(1, 1), (1, 2), (2, 6)]:
        losses = {}
        for each in (each for r in match.rounds[first - 1 : last] for each in verdicts(r)):
            if each.loss and each.reason.kind != "estimate":
                losses.setdefault(topic_of(each.reason), []).append(each.loss)
        topic = max(losses, key=lambda topic: sum(losses[topic]))
        told = player.visible(player.press_where(round=last).wait().find("habit"))
        rounds = [str(first), str(last)] if last > 1 else []
        points, moves = with_halves(sum(losses[topic])), str(len(losses[topic]))
        figures = re.findall(r"\d*½|\d+", told)
        assert (figures[: len(rounds) + 1], figures[-1]) == ([*rounds, points], moves)
        assert player.says(f"review.topic_{topic.replace('-', '_')}") in told
        assert player.find("to-lesson").on == player.app.tab.way_to(Learn(topic))
        player.back()


def test_the_persons_best_find_is_praised_by_its_card_and_the_computers_is_not():
    assert {find.seat for find in finish(review(SLIP_IN_THE_SIXTH_DEAL)).finds} == {0, 1}
    player = reviewing(SLIP_IN_THE_SIXTH_DEAL)
    (button,) = player.having("data-find")
    card = SLIP_IN_THE_SIXTH_DEAL.moves[move_of(player.press(button.id)) - 1]
    assert player.text("replay-story").startswith(player.says("review.found", "you"))
    assert FACES.name(card) in player.text("replay-story")
    assert player.values("data-last") == [card.id]


def test_a_round_with_a_hint_has_no_best_find():
    save = as_file(Match.from_round(SLIP_IN_THE_SIXTH_DEAL), {"hinted": [1]})
    player = Player().open_file(save).press("review").wait()
    assert player.having("data-find") == []
    assert player.says("review.found", "you") not in slid_to(player, 25).text("status")


def test_at_an_unmarked_move_each_cards_worth_is_one_tap_away():
    player = reviewing(SLIP_IN_THE_SIXTH_DEAL).press("chart-1")
    assert player.values("data-option") == []
    hand = list(map(str, SLIP_IN_THE_SIXTH_DEAL.dealt(1, 0)))
    assert player.press("show-answer").wait().values("data-option") == hand
    assert player.values("data-card", "hand") == hand


def test_stepping_lands_each_card_that_is_no_question_and_shows_none_of_the_computers_hand():
    player, played = reviewing(SLIP_IN_THE_SIXTH_DEAL), SLIP_IN_THE_SIXTH_DEAL
    *states, end = played.states()
    plays = [event for event in end.history if isinstance(event, Played)]
    questions = [verdict.move for verdict in verdicts(played)]
    for move, (each, state) in enumerate(zip(plays, states, strict=True), 1):
        player.app.key("ArrowRight")
        held = [card.id for card in state.hands[0] if card != each.card or move in questions]
        assert player.values("data-card", "hand") == held
        landed = [node.attributes["data-last"] for node in player.having("data-landing")]
        assert landed == ([] if move in questions else [each.card.id])
        if landed:
            assert str(each.card.rank) in player.screen.frame.aloud
            assert player.values("data-taken") == list(map(str, each.taken))
        hidden = {card.id for card in (*state.hands[1], *state.stock) if card != each.card}
        assert not hidden & set(player.values("data-card", "replay"))
    sheet = seated_at(Match.from_round(played)).text("result")
    assert sheet.startswith(player.press("replay-next").text("result"))


def test_a_move_keeps_its_card_back_until_it_is_known_to_be_no_question():
    player = slid_to(seated_at(Match.from_round(missed_mesa())).press("review"), 1)
    assert player.values("data-last") == []
    assert player.wait().text("replay-story") == player.says("review.question", "you")


def test_the_review_moves_by_the_chart_and_by_key_and_stops_at_its_ends():
    player = slid_to(reviewing(), 36)
    assert (move_of(player), player.screen.frame.focus) == (36, "replay-slider")
    assert move_of(player.press("replay-next", "replay-next")) == 37
    assert move_of(player.press("chart-9")) == 9
    assert player.press_where(verdict=1).offers("try-again")
    for key, move in [("3", 13), ("End", 37), ("Home", 0), ("ArrowLeft", 0), ("2", 7)]:
        player.app.key(key)
        assert (move_of(player), player.screen.frame.focus) == (move, "replay-slider")
    player.app.key("Escape")
    assert (player.screen.name, player.screen.frame.focus) == ("game", "review")


@pytest.mark.parametrize(("language", "keys"), [("en", "Right Left"), ("ary", "Left Right")])
def test_the_chart_and_the_arrow_keys_run_the_way_that_the_text_does(language, keys):
    player, (onward, back) = reviewing(language=language), keys.split()
    across, _, _ = drawn_line(player)
    assert (across[0] < across[-1]) == (onward == "Right")
    for key, move in ((onward, 1), (onward, 2), (back, 1)):
        player.app.key(f"Arrow{key}")
        assert move_of(player) == move


def test_back_from_any_move_goes_to_the_summary_which_is_also_where_the_review_opens():
    player = reviewing().press("mark-1", "replay-next", "replay-next", "next-mistake")
    assert (move_of(player.back()), player.screen.frame.focus) == (0, "mark-1")
    assert move_of(player.press("mark-1", "to-summary")) == 0
    player.press("mark-1").app.key("Escape")
    assert move_of(player.press("review")) == 0
    assert player.back().screen.name == "game"


@pytest.mark.parametrize("part", ["chart-9", "dot-1"])
def test_back_from_a_tap_on_the_chart_leaves_the_focus_on_its_slider(part):
    assert reviewing().press(part).back().screen.frame.focus == "replay-slider"


def test_another_feature_opens_it_at_a_move_with_its_own_names_and_remark():
    played = FinishedRound(missed_mesa(), Seats("solo", "greedy", names=("<Amina>",)))
    hand = missed_mesa().dealt(1, 0)
    wish = LookAt(played, 1, ["They parted here."], [(hand[0], "Sara")])
    player = Player()
    player.app.act(player.app.tab.way_to(wish))
    assert (move_of(player), player.wait().text("replay-story")) == (1, "They parted here.")
    assert player.values("data-card", "hand") == list(map(str, hand))
    assert read_aloud(player.having("data-tag")) == f"{FACES.name(hand[0])}: Sara. "
    assert "<Amina>" in player.press("dot-1").text("replay-story")
    assert player.back().dialog == "setup"


@pytest.mark.parametrize(("mode", "seat", "level"), [("solo", 0, "greedy"), ("local", 1, "expert")])
def test_practice_plays_on_from_the_marked_move_and_touches_nothing(mode, seat, level):
    player, verdict = reviewing(mode=mode), verdicts(missed_mesa(), (seat,))[0]
    stored = dict(player.storage)
    player.press(f"mark-{verdict.move}", "try-again")
    state = list(missed_mesa().states())[verdict.move - 1]
    assert player.game.level == level
    shown = [card.id for card in (*sorted(state.table), *state.hands[seat])]
    assert player.values("data-card") == shown
    assert player.having("data-hint") == player.having("data-option") == []
    assert player.says("review.no_score") in player.text("heading")
    points = missed_mesa().points()
    real = player.says("review.real_round", own=points[seat], other=points[1 - seat])
    assert player.play_round().text("status").endswith(real)
    assert not any(map(player.offers, ["new-round", "review", "share", "hint"]))
    assert player.storage == stored
    player.press("leave-practice")
    assert (player.screen.frame.focus, move_of(player)) == ("try-again", verdict.move)
    assert player.back().back().game.match.round == missed_mesa()


@pytest.mark.parametrize(("card", "told"), [("5s", "right"), ("1s", "wrong")])
def test_practice_judges_its_first_card_until_the_next_and_names_no_better_one(card, told):
    player = reviewing().press("mark-1", "try-again").play(card)
    assert outcome(player) == outcome(player.wait()) == told
    assert (FACES.name(missed_mesa().dealt(1, 0)[1]) in player.text("status")) == (told == "right")
    assert not player.play().find("answer")
    assert player.back().screen.name == "replay"


def test_every_finished_round_can_be_reviewed_and_shared_from_the_menu():
    match = classic_after(36 * 3 + 5, seed=2)
    player = Player(Storage.holding(match)).press_where(round=2)
    assert player.text("replay-title") == player.says("review.title", number=2)
    link = player.press("share").text("link")
    assert from_fragment(link[link.index("#") :])[:2] == (match.rounds[1], "greedy")
    assert player.back().press("replay-close").screen.frame.focus == "rounds-2"


@pytest.mark.parametrize("seed", range(3))
def test_on_a_passed_phone_the_weakness_is_one_named_players(seed):
    played, losses = classic_after(36, seed).round, {}
    for each in verdicts(played, (0, 1)):
        if each.loss and each.reason.kind != "estimate":
            losses.setdefault((each.seat + 1, topic_of(each.reason)), []).append(each.loss)
    player = reviewing(played, "local")
    seat, points, *_, moves = re.findall(r"\d*½|\d+", player.visible(player.find("habit")))
    most = max(map(sum, losses.values()))
    worst = [(str(key[0]), str(len(each))) for key, each in losses.items() if sum(each) == most]
    assert (points, (seat, moves) in worst) == (with_halves(most), True)


def test_a_best_find_is_not_listed_as_a_place_to_do_better():
    player = reviewing(SLIP_IN_THE_SIXTH_DEAL)
    assert player.having("data-find")
    assert player.having("data-verdict")
    assert player.says("review.mistakes", "you") not in player.text("replay-summary")
    assert player.says("review.mistakes_and_find", "you") in player.text("replay-summary")
