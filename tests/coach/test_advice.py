from collections import Counter

import pytest

from coach_checks import ESTIMATES, Position, best_endings, holds, standing
from ronda import Match, bot
from ronda.bots.calibration import LOSS_SCALE
from ronda.bots.expert import appraise
from ronda.bots.forecast import Forecast, Reply, Take, Threat, forecasts
from ronda.coach.advice import advice_against, advise
from ronda.coach.choosing import explain
from ronda.slices import finish
from ronda.view import view_of
from setups import cards, classic, classic_after, play, state_of


def advice_for(match):
    return finish(advise(match.view(match.turn)))


def check_round(played, kinds):
    """The hint's reason at each move, and the review's for each card that might be played."""
    for state in played.states():
        if state.turn is not None:
            view, at = view_of(state, state.turn, (0, 0)), Position(state)
            found = finish(forecasts(view))
            best, *others = found
            rivals = [card for card in others if card.rank != best.rank]
            kinds["choices"] += bool(rivals)
            for rival in rivals or [best]:
                reason = finish(advice_against(view, found, rival)).reason
                assert (reason.card, reason.other) == (best, rival)
                assert holds(at, reason), (reason, state)
                kinds[reason.kind] += bool(rivals)


def test_the_reasons_of_a_round_are_true_and_favour_their_card():
    kinds = Counter()
    check_round(classic_after(36, seed=2).round, kinds)
    assert len(kinds) > 8


@pytest.mark.slow
def test_so_are_those_of_a_thousand_choices_and_few_are_mere_estimates():
    kinds, seed = Counter(), 0
    while kinds["choices"] < 1000:
        match, player = Match("classic", seed=(seed := seed + 1)), bot("counter", seed)
        while match.turn is not None:
            match.play(player.choose(match.view(match.turn)))
        check_round((match if seed % 2 else classic_after(36, seed)).round, kinds)
    del kinds["choices"]
    assert len(+kinds) >= 28
    assert sum(kinds[kind] for kind in ESTIMATES) < 0.1 * kinds.total()


@pytest.mark.parametrize(("seed", "move"), [(48, 1), (34, 3), (27, 3), (65, 15)])
def test_where_another_card_takes_more_or_drops_safer_the_reason_is_something_else(seed, move):
    match = Match("classic", seed=seed)
    for _ in range(move - 1):
        match.play(bot("expert").choose(match.view(match.turn)))
    options, reason, _ = advice_for(match)
    at = Position(state_of(match))
    assert holds(at, reason)
    if reason.kind in ("takes", "more"):
        assert len(options[0].taken) == max(len(option.taken) for option in options)
    if reason.kind in ("fewer", "este_risk", "gone", "held"):
        assert at.copies(reason.card) == min(at.copies(o.card) for o in options if not o.taken)


@pytest.mark.parametrize("plays", range(0, 36, 3))
def test_the_options_are_the_hand_as_the_expert_ranks_it(plays):
    match = classic_after(plays, seed=plays)
    view, at = match.view(match.turn), Position(state_of(match))
    (options, reason, exact), (best, losses) = advice_for(match), finish(appraise(view))
    assert exact == (plays >= 30)
    assert sorted(option.card for option in options) == sorted(view.hand)
    assert options[0].card == reason.card == best
    next_best = next((o.card for o in options if o.card.rank != best.rank), best)
    assert reason.other == next_best or len(view.takes(reason.other)) > len(view.takes(best))
    worths = [option.worth for option in options]
    assert worths == sorted(worths, reverse=True)
    for card, taken, este, mesa, worth in options:
        assert (taken, este, mesa) == (at.play(card).taken, at.play(card).este, at.play(card).mesa)
        assert worth == pytest.approx(-losses[card] * (1 if exact else LOSS_SCALE), abs=1e-5)


@pytest.mark.parametrize("seed", range(12))
def test_in_the_sixth_deal_worths_are_points_and_reasons_hold(seed):
    match = classic_after(30 + seed % 4, seed)
    state, advice = state_of(match), advice_for(match)
    margins = [standing(best_endings(state, o.card)[0], state.turn)[0] for o in advice.options]
    assert [option.worth for option in advice.options] == [m - max(margins) for m in margins]
    assert holds(Position(state), advice.reason)


@pytest.mark.parametrize(
    ("hands", "table", "moves", "kind"),
    [
        (("1s 5s 2s", "3s 4s 6s"), "5h 6h 7h 10h", "", "mesa"),
        (("5s 1s 2s", "3s 5d 4s"), "6h 7h 11h 12h", "5s", "este"),
        (("1s 1h 1d", "3s 4s 6s"), "5h 6h 7h 10h", "", "same"),
        (("1s 2s 3s", "4s 5s 6s"), "7h 10h 11h 12h", "1s 4s 2s 5s", "only"),
    ],
)
def test_a_plain_position_gets_the_plain_reason(hands, table, moves, kind):
    match = classic(*hands, table=table)
    if moves:
        play(match, moves)
    assert advice_for(match).reason.kind == kind


def forecast(cards=0, loss=0.0, kept=0.0, left=0.0):
    none, take = Threat(0, 0), Take(cards, False, False)
    reply = Reply(Threat(loss / 2, 2), none, Threat(loss / 2, 2), none)
    return Forecast(take.points - loss + kept + left, take, reply, kept, left, None)


@pytest.mark.parametrize(
    ("third", "other"), [(forecast(3, kept=-2), "10s"), (forecast(2, kept=-2), "1s")]
)
def test_the_hint_never_praises_a_capture_that_a_third_card_beats(monkeypatch, third, other):
    def search(view):
        yield
        return dict(zip(cards("5s 1s 10s"), (forecast(2), forecast(), third), strict=True))

    monkeypatch.setattr("ronda.coach.advice.forecasts", search)
    match = classic("1s 5s 10s", "3s 4s 6s", table="5h 3h 10h 11h")
    assert advice_for(match).reason.other.id == other


@pytest.mark.parametrize(
    ("found", "kind"),
    [
        ({"5s": forecast(2), "1s": forecast(loss=0.3)}, "takes"),
        ({"5s": forecast(2), "1s": forecast(loss=1.1)}, "takes"),
        ({"5s": forecast(2), "1s": forecast(loss=1.4)}, "no_este"),
        ({"5s": forecast(2, kept=0.2), "1s": forecast(loss=0.9), "10s": forecast(3, 1)}, "no_este"),
        ({"5s": forecast(2), "1s": forecast(loss=0.1), "10s": forecast(3, 2)}, "takes"),
        ({"5s": forecast(2, left=3), "1s": forecast()}, "table"),
        ({"5s": forecast(2, kept=3), "1s": forecast()}, "later"),
        ({"5s": forecast(2, kept=0.9, left=0.9), "1s": forecast(loss=0.1)}, "takes"),
        ({"5s": forecast(2), "1s": forecast(kept=0.99)}, "equal"),
        ({"5s": forecast(2), "1s": forecast(kept=0.8)}, "takes"),
        ({"1s": forecast(), "5s": forecast(2, loss=2)}, "reply"),
    ],
)
def test_the_reason_tells_the_part_that_differs_most_unless_a_third_card_has_more_of_it(
    found, kind
):
    view = classic("1s 5s 10s", "3s 4s 6s", table="5h 3h 10h 11h").view(0)
    found = {cards(card)[0]: each for card, each in found.items()}
    assert finish(explain(view, found, list(found)[1])).kind == kind
