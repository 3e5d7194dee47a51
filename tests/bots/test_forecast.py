import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ronda import engine
from ronda.bots.compact import rank_of
from ronda.bots.expert import appraise
from ronda.bots.forecast import forecasts
from ronda.bots.search import search_from
from ronda.events import Played, Swept
from ronda.slices import finish
from setups import classic_after, seeds, state_of


def points_of(played):
    return played.captured / 2 + played.este + played.mesa


@settings(max_examples=60)
@given(st.integers(0, 35), seeds)
def test_the_parts_sum_to_the_worth_that_the_expert_plays_by(plays, seed):
    match = classic_after(plays, seed)
    view = match.view(match.turn)
    found, (best, losses) = finish(forecasts(view)), finish(appraise(view))
    assert next(iter(found)) == best
    for card, (worth, take, reply, kept, left, _) in found.items():
        assert found[best].worth - worth == pytest.approx(losses[card])
        assert take.points - reply.loss + kept + left == pytest.approx(worth, abs=1e-5)
        played = engine.play(state_of(match), card).history[len(view.history)]
        assert take == (played.captured, played.este, played.mesa)
        if plays % 6 >= 4:
            assert kept == pytest.approx(0)


@settings(max_examples=100)
@given(st.integers(30, 35), seeds)
def test_the_sixth_deals_line_gives_each_part_when_the_engine_plays_it(plays, seed):
    match = classic_after(plays, seed)
    view = match.view(match.turn)
    for card, forecast in finish(forecasts(view)).items():
        state = state_of(match)
        for move in forecast.ending.line:
            state = engine.play(state, move)
        events = state.history[len(view.history) :]
        side = {view.seat: 1, 1 - view.seat: -1}
        gains = [side[e.seat] * points_of(e) for e in events if isinstance(e, Played)]
        swept = sum(side[e.seat] * len(e.cards) for e in events if isinstance(e, Swept))
        assert (forecast.ending.line[0], state.turn) == (card, None)
        assert forecast.reply.loss == -sum(gains[1:2])
        assert (forecast.kept, forecast.left) == (sum(gains[2:]), swept / 2)
        assert forecast.ending.cards == sum(
            side[seat] * (state.captured[seat] - view.captured[seat]) for seat in side
        )


@settings(max_examples=30)
@given(st.integers(0, 4), seeds)
def test_the_threats_are_the_engines_replies_weighted_by_the_search(deal, seed):
    match = classic_after(6 * deal + 4, seed)
    view = match.view(match.turn)
    ((card, forecast),) = finish(forecasts(view)).items()
    hands, after = finish(search_from(view)).hands, engine.play(state_of(match), card)
    replies = []
    for (rank,), weight in hands.items():
        held = next(other for other in view.unseen if rank_of(other) == rank)
        state = engine.play(after._replace(hands=((held,),) * 2), held)
        replies.append((state.history[len(after.history)], weight / sum(hands.values())))
    kinds = [lambda p: p.taken, lambda p: len(p.taken) > 1, lambda p: p.este, lambda p: p.mesa]
    for threat, is_kind in zip(forecast.reply, kinds, strict=True):
        found = [(points_of(played), chance) for played, chance in replies if is_kind(played)]
        assert threat.chance == pytest.approx(sum(chance for _, chance in found))
        assert threat.chance * threat.size == pytest.approx(sum(p * chance for p, chance in found))
