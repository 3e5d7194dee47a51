"""The hint, the review and practice, as the page shows them."""

import re
from functools import cache

import pytest

from coach_checks import GREED_AT_19, LOST_ON_CARDS, SLIP_IN_THE_SIXTH_DEAL, TRINGLA_AT_19
from faces import FACES
from ronda import Match
from ronda.cards import RANKS, as_card
from ronda.coach.advice import advise
from ronda.coach.reason import topic_of
from ronda.coach.review import review, weakness
from ronda.events import Played
from ronda.link import from_fragment
from ronda.slices import finish
from setups import classic, classic_after, deck, easy_against_medium, play, play_randomly
from sitebuild.page import languages
from tabs import Player, Storage, as_file, seated_at, started
from ui.kit.nodes import read_aloud
from ui.kit.words import with_halves
from ui.shell.match.saved import FinishedRound
from ui.shell.reasons import sentences
from ui.shell.seats import Seats
from ui.shell.wishes import LookAt


def finished(played):
    return play_randomly(Match.from_round(played)).round


@cache
def missed_mesa():
    match = classic("1s 5s 12s", "5d 4s 3s", table="5h 6h 7h 10h")
    play(match, "1s 5d")
    return finished(match.round)


@cache
def verdicts(played, seats=(0,)):
    """The costliest first."""
    return sorted(finish(review(played, seats)).verdicts, key=lambda verdict: -verdict.loss)


def reviewing(played=None, mode="solo", **settings):
    match = Match.from_round(played or missed_mesa())
    return seated_at(match, mode, **settings).press("review").wait()


def name(card):
    return FACES.name(as_card(card))


def worded(reason):
    return " ".join(read_aloud(sentences.reason(FACES, reason)).split())


def outcome(player):
    return player.find("answer").attributes["data-outcome"]


def move_of(player):
    return int(player.find("replay-slider").attributes["value"])


def unseen_shown(player):
    """By rank: the slot's attribute, which must be the number of marks drawn under it."""
    slots = player.having("data-unseen")
    counts = [int(slot.attributes["data-unseen"]) for slot in slots]
    assert counts == [len(slot.children[-1].children) for slot in slots]
    return dict(zip(RANKS, counts, strict=True))


def marked(player, mark):
    return [node.attributes.get("data-card") for node in player.having(f"data-{mark}")]


def lit(player):
    return [int(node.attributes["data-rank"]) for node in player.having("data-lit")]


def test_the_hint_marks_each_card_with_its_worth_and_says_why():
    match = Match("classic", leader=1, decks=[deck("5s 1s 2s", "3s 5d 11s", "6h 7h 10h 11h")])
    play(match, "5s")
    player, advice = seated_at(match).press("hint").wait(), finish(advise(match.view(0)))
    assert player.values("data-option", "options") == player.values("data-card", "hand")
    losses = [-advice.option(card).loss for card in match.view(0).hand]
    assert list(map(float, player.values("data-worth"))) == pytest.approx(losses, abs=0.001)
    assert len(re.findall(r"−\d+½? ", player.text("options"))) == 2
    assert player.text("status") == worded(advice.reason)
    assert player.screen.frame.aloud.startswith(read_aloud(sentences.reason(FACES, advice.reason)))
    assert (marked(player, "hint"), lit(player)) == (["5d"], [5, 6, 7, 10, 11])
    assert [node.attributes["data-option"] for node in player.having("data-best")] == ["5d"]
    assert (player.game.chosen, player.screen.frame.focus) == (None, "hint")


@pytest.mark.parametrize("language", languages())
def test_a_screen_reader_hears_each_option_as_a_sentence_with_no_signs(language):
    match = Match.from_round(missed_mesa().up_to(0))
    player = seated_at(match, language=language).press("hint").wait()
    heard = read_aloud([player.find("options")])
    names = [player.app.tab.faces.name(card) for card in match.view(0).hand]
    assert re.fullmatch("".join(rf"{each}: [^.−½]+\. " for each in names), heard)
    assert player.screen.frame.aloud.endswith(heard)


def test_the_hint_counts_the_unseen_cards_of_each_rank():
    player = seated_at(classic("1s 1h 5s", "3s 4s 6s", table="1d 5h 10h 12h"))
    assert player.having("data-unseen") == []
    shown = unseen_shown(player.press("hint").wait())
    assert shown == dict.fromkeys(RANKS, 4) | {1: 1, 5: 2, 10: 3, 12: 3}


def test_in_the_sixth_deal_the_unseen_cards_are_said_to_be_the_other_hand():
    hint = seated_at(Match.from_round(SLIP_IN_THE_SIXTH_DEAL.up_to(30))).press("hint").wait()
    for player in (hint, reviewing(SLIP_IN_THE_SIXTH_DEAL).press("mark-31")):
        assert unseen_shown(player) == dict.fromkeys(RANKS, 0) | {2: 1, 7: 1, 10: 1}
        assert player.text("legend") == player.says("reasons.unseen_is_held", pip="")


def test_cards_of_one_value_are_as_good_as_each_other_and_need_no_sentence():
    player = seated_at(classic("1s 1h 1d", "3s 4s 6s", table="5h 7h 10h 12h")).press("hint").wait()
    assert player.values("data-worth") == ["0"] * 3
    assert player.text("options").count(player.says("option.as_good")) == 2
    assert not player.find("hint-reason")


def test_the_hints_sentence_gives_way_to_a_choice_and_its_marks_go_with_the_play():
    player = seated_at(Match.from_round(missed_mesa().up_to(0))).press("hint").wait()
    assert player.press("hand-0").text("status") == player.says("choice.drop")
    assert player.find("options")
    assert player.press("hint").find("hint-reason")
    assert player.play().values("aria-disabled", "hint") == ["true"]
    assert player.press("hint").wait().having("data-hint") == player.having("data-option") == []


def test_only_solo_classic_has_hints():
    assert not started(rules="classic", mode="local").press("reveal").offers("hint")


def test_the_review_opens_on_who_won_while_it_works():
    match = Match.from_round(SLIP_IN_THE_SIXTH_DEAL)
    player = seated_at(match).press("review")
    won = player.says("review.won", "computer", score=player.says("review.score", own=6, other=1))
    assert player.text("replay-title") == player.says("review.title", number=1)
    assert player.text("replay-summary") == f"{won} {player.says('review.working')}"


@pytest.mark.parametrize("seed", [0, 2])
def test_the_summary_lists_the_players_mistakes_costliest_first_in_halves(seed):
    played = classic_after(36, seed).round
    player = reviewing(played)
    assert player.values("data-verdict") == [str(each.move) for each in verdicts(played)]
    for verdict in verdicts(played):
        assert player.text(f"mark-{verdict.move}").endswith(f"−{with_halves(verdict.loss)}")
    assert not re.search(r"\d[.,]\d", player.text("replay"))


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


def test_three_taps_lead_from_a_rounds_end_to_the_worst_moves_reason():
    player, worst = reviewing(), verdicts(missed_mesa())[0]
    player.press("next-mistake").press_where(card=worst.played)
    assert (move_of(player), player.text("answer")) == (worst.move, worded(worst.reason))


def test_a_question_is_the_same_whichever_wrong_card_was_played():
    def question(card):
        played = finished(missed_mesa().up_to(0)._replace(moves=(as_card(card),)))
        return reviewing(played).press("mark-1")

    one, other = question("1s"), question("12s")
    for part in ("opponents", "table-area", "own", "hand", "answer"):
        assert one.find(part) == other.find(part)
    assert one.text("status") == other.text("status")
    assert one.text("replay-story") == one.screen.frame.aloud == one.says("review.question", "you")
    assert (marked(one, "hint"), marked(one, "run"), lit(one)) == ([], [], [])
    assert "hidden" in one.find("options").attributes
    assert one.values("data-card", "replay") == ["5h", "6h", "7h", "10h", "1s", "5s", "12s"]
    assert (one.offers("try-again"), one.offers("to-lesson")) == (True, False)


def test_one_tap_answers_and_only_the_right_card_hears_what_was_played():
    player = reviewing().press("mark-1")
    advice = next(each for each in verdicts(missed_mesa()) if each.move == 1).advice
    for card in ("12s", "1s"):
        player.press_where(card=card)
        assert (outcome(player), marked(player, "hint")) == ("wrong", [])
        assert player.text("answer") == worded(advice.against(as_card(card)))
        assert name(card) in player.text("answer")
    player.press_where(card="5s")
    assert (outcome(player), marked(player, "hint"), lit(player)) == (
        "right",
        ["5s"],
        [5, 6, 7, 10],
    )
    really = player.says("review.really", "you", card=name("1s"))
    assert player.text("answer").startswith(f"{worded(advice.reason)} {really}")


def test_show_me_gives_the_answer_and_each_cards_worth():
    player = reviewing().press("mark-1").press_where(card="1s").press("show-answer")
    assert (outcome(player), marked(player, "hint")) == ("right", ["5s"])
    assert "hidden" not in player.find("options").attributes
    assert player.offers("try-again")


def test_each_solved_move_leads_to_the_next_costliest_and_the_last_to_the_summary():
    player = reviewing()
    for verdict in verdicts(missed_mesa()):
        assert move_of(player.press("next-mistake")) == verdict.move
        player.press_where(card=verdict.advice.best)
    assert player.press("review-done").find("replay-summary")
    assert len(player.having("data-done")) == len(verdicts(missed_mesa()))
    assert not player.offers("next-mistake")


def test_a_solved_move_stays_solved_after_a_reload_and_a_failed_one_does_not():
    first, second, *_ = verdicts(missed_mesa())
    player = reviewing().press("next-mistake").press_where(card=first.advice.best)
    player.press("next-mistake").press_where(card=second.played)
    player = Player(player.storage).press("resume", "review").wait()
    assert [mark.id for mark in player.having("data-done")] == [f"mark-{first.move}"]
    assert move_of(player.press("next-mistake")) == second.move
    assert outcome(player.press(f"mark-{first.move}")) == "right"


def test_the_reason_holds_against_a_wrong_card_that_takes_more():
    player = reviewing(finished(GREED_AT_19)).press("mark-19")
    assert outcome(player.press_where(card="4h")) == "wrong"
    assert outcome(player.press_where(card="5h")) == "right"
    advice = finish(advise(Match.from_round(GREED_AT_19.up_to(18)).view(0)))
    assert (advice.reason.kind, advice.reason.other) == ("both", as_card("4h"))
    assert player.text("answer").startswith(worded(advice.against(as_card("3d"))))


def test_a_move_that_the_next_card_punished_says_so_and_counts_no_threat_that_a_call_rules_out():
    played = finished(TRINGLA_AT_19)
    (verdict,) = (each for each in verdicts(played) if each.move == 19)
    player = reviewing(played).press("mark-19").press_where(card="2s")
    assert (verdict.reason.kind, player.text("answer")) == ("called", worded(verdict.reason))
    haul = player.says("reasons.with_este", cards=player.says("count.cards", count=2))
    punished = player.says("review.punished", "computer", card=name("2h"), haul=haul)
    assert punished in player.press_where(card="12h").text("answer")


def test_a_punishment_that_the_reason_has_just_described_is_not_told_twice():
    player = reviewing(easy_against_medium(719).round).press("mark-34", "show-answer")
    haul = player.says("reasons.with_este_mesa", cards=player.says("count.cards", count=3))
    assert player.text("answer").count(haul) == 1
    assert player.says("review.as_told") in player.text("answer")


def test_a_move_that_lost_only_the_tie_break_is_called_decisive():
    player = reviewing(LOST_ON_CARDS)
    assert player.text("mark-31").endswith(player.says("review.decides"))


@pytest.mark.parametrize(("seed", "result", "best"), [(29, "win", "1c"), (51, "draw", "2c")])
def test_a_move_that_threw_the_round_away_says_what_the_best_card_would_have_done(
    seed, result, best
):
    player = reviewing(classic_after(36, seed).round).press("mark-32", "show-answer")
    assert player.says(f"review.would_{result}", card=name(best)) in player.text("answer")


@pytest.mark.parametrize("language", languages())
def test_each_card_of_each_marked_move_has_a_reason_that_leads_to_its_lesson(language):
    player = reviewing(language=language)
    for verdict in verdicts(missed_mesa()):
        player.press(f"mark-{verdict.move}")
        for option in verdict.advice.options:
            told = player.press_where(card=option.card).text("answer")
            lesson = player.press("to-lesson").game.position.lesson
            assert lesson == topic_of(verdict.advice.against(option.card))
            assert player.press("leave-practice").text("answer") == told


def test_the_summary_names_the_costliest_habit_of_the_last_five_rounds_and_offers_its_lesson():
    match = classic_after(36 * 7 + 2, seed=2)
    player = Player(Storage.holding(match)).press("round-7").wait()
    topic = weakness(each for played in match.rounds[2:7] for each in verdicts(played)).topic
    kind = player.says(f"review.topic_{topic.replace('-', '_')}")
    assert player.text("habit") == player.says("review.habit", count=5, kind=kind)
    assert player.press("to-lesson").game.position.lesson == topic


def test_the_persons_best_find_is_praised_and_the_computers_is_not():
    assert {find.seat for find in finish(review(SLIP_IN_THE_SIXTH_DEAL)).finds} == {0, 1}
    player = reviewing(SLIP_IN_THE_SIXTH_DEAL)
    (button,) = player.having("data-find")
    praise = player.says("review.found", "you")
    assert player.press(button.id).text("replay-story").startswith(praise)


def test_a_hinted_move_is_no_best_find():
    match = Match.from_round(SLIP_IN_THE_SIXTH_DEAL.up_to(24))
    hinted = seated_at(match).press("hint").wait().app.tab.session.seated
    keys = {"hinted": sorted(hinted.aided["hinted"])}
    player = Player().open_file(as_file(Match.from_round(SLIP_IN_THE_SIXTH_DEAL), keys))
    assert player.press("review").wait().having("data-find") == []
    assert player.app.change("replay-slider", "25")
    assert player.says("review.found", "you") not in player.text("status")


def test_at_an_unmarked_move_each_cards_worth_is_one_tap_away():
    player = reviewing(SLIP_IN_THE_SIXTH_DEAL).press("replay-next")
    assert player.values("data-option") == []
    hand = list(map(str, SLIP_IN_THE_SIXTH_DEAL.dealt(1, 0)))
    assert player.press("show-answer").wait().values("data-option") == hand


def test_stepping_shows_each_position_and_none_of_the_computers_unplayed_cards():
    player, played = reviewing(SLIP_IN_THE_SIXTH_DEAL), SLIP_IN_THE_SIXTH_DEAL
    *states, end = played.states()
    plays = [event for event in end.history if isinstance(event, Played)]
    for each, state in zip(plays, states, strict=True):
        shown = [*sorted(state.table), *state.hands[0]]
        assert player.press("replay-next").values("data-card", "replay") == list(map(str, shown))
        is_question = player.offers("try-again")
        assert (FACES.name(each.card) in player.text("status")) != is_question
    result = seated_at(Match.from_round(played)).text("result")
    assert player.press("replay-next").text("result") == result


def test_the_review_moves_by_slider_and_by_key_and_stops_at_its_ends():
    player = reviewing()
    assert [node.id for node in player.having("aria-disabled", "replay")] == ["replay-previous"]
    assert move_of(player.press("replay-previous")) == 0
    assert player.app.change("replay-slider", "36")
    assert (move_of(player), player.screen.frame.focus) == (36, "replay-slider")
    assert move_of(player.press("replay-next", "replay-next")) == 37
    for key, move in [("3", 13), ("End", 37), ("Home", 0)]:
        player.app.key(key)
        assert move_of(player) == move
    player.app.key("Escape")
    assert (player.screen.name, player.screen.frame.focus) == ("game", "review")


@pytest.mark.parametrize(("language", "keys"), [("en", "Right Left"), ("ary", "Left Right")])
def test_arrow_keys_step_the_way_that_the_text_runs(language, keys):
    player, (onward, back) = reviewing(language=language), keys.split()
    for key, move in ((onward, 1), (onward, 2), (back, 1)):
        player.app.key(f"Arrow{key}")
        assert move_of(player) == move


def test_the_review_keeps_its_place_when_it_is_closed():
    player = reviewing().press("mark-1", "show-answer", "replay-close", "review")
    assert (move_of(player), player.screen.frame.job, outcome(player)) == (1, None, "right")


def test_another_feature_opens_it_at_a_move_with_its_own_names_and_remark():
    played = FinishedRound(missed_mesa(), Seats("solo", "greedy", names=("<Amina>",)))
    wish = LookAt(played, 3, remark=["They parted here."])
    player = Player()
    player.app.act(player.app.tab.way_to(wish))
    assert (move_of(player), player.wait().text("replay-story")) == (3, "They parted here.")
    assert "<Amina>" in player.press("mark-1").text("replay-story")


@pytest.mark.parametrize(("mode", "seat", "level"), [("solo", 0, "greedy"), ("local", 1, "expert")])
def test_practice_plays_on_from_the_marked_move_and_touches_nothing(mode, seat, level):
    player, verdict = reviewing(mode=mode), verdicts(missed_mesa(), (seat,))[0]
    stored = dict(player.storage)
    player.press(f"mark-{verdict.move}", "try-again")
    state = list(missed_mesa().states())[verdict.move - 1]
    assert player.game.level == level
    assert player.values("data-card") == [c.id for c in (*sorted(state.table), *state.hands[seat])]
    assert player.having("data-hint") == player.having("data-option") == []
    assert player.press("menu").text("resume-match") == player.says("review.practice")
    assert player.says("review.no_score") in player.press("resume").text("heading")
    points = missed_mesa().points()
    real = player.says("review.real_round", own=points[seat], other=points[1 - seat])
    assert player.play_round().text("status").endswith(real)
    assert not any(map(player.offers, ["new-round", "review", "share", "hint"]))
    assert player.storage == stored
    player.press("leave-practice")
    assert (player.screen.frame.focus, move_of(player)) == ("try-again", verdict.move)
    assert player.press("replay-close").game.match.round == missed_mesa()


@pytest.mark.parametrize(("card", "told"), [("5s", "right"), ("1s", "wrong")])
def test_practice_judges_its_first_card_until_the_next_is_played(card, told):
    player = reviewing().press("mark-1", "try-again").play(card)
    assert outcome(player) == outcome(player.wait()) == told
    assert not player.play().find("answer")
    assert player.back().screen.name == "replay"


def test_every_finished_round_can_be_reviewed_and_shared_from_the_menu():
    match = classic_after(36 * 3 + 5, seed=2)
    player = Player(Storage.holding(match))
    assert player.values("data-round") == ["3", "2", "1"]
    own, other = match.rounds[1].points()
    assert player.text("round-2") == f"{player.says('round.number', number=2)} {own} : {other}"
    assert player.press("round-2").text("replay-title") == player.says("review.title", number=2)
    link = player.press("share").text("link")
    assert from_fragment(link[link.index("#") :])[:2] == (match.rounds[1], "greedy")
    assert player.press("sharing-close", "replay-close").screen.frame.focus == "round-2"
