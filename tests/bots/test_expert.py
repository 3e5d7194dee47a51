from collections import Counter
from itertools import combinations
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ronda import Match, bot, engine
from ronda.bots.compact import CARD, ESTE, MESA, hand_of, outcomes, rank_of, table_of
from ronda.bots.counting import counted_hands, holding_chances
from ronda.bots.expert import appraise
from ronda.bots.search import search_from
from ronda.slices import finish
from setups import classic, classic_after, play, seeds, state_of


def best_margin(state, seat):
    """Brute force through the engine."""
    if state.turn is None:
        return sum(state.scores[seat]) - sum(state.scores[1 - seat])
    margins = [best_margin(engine.play(state, card), seat) for card in state.hands[state.turn]]
    return max(margins) if state.turn == seat else min(margins)


@settings(max_examples=200)
@given(st.integers(30, 35), seeds)
def test_the_sixth_deal_always_reaches_the_best_points_margin(plays, seed):
    match = classic_after(plays, seed)
    state, view = state_of(match), match.view(match.turn)
    margins = {card: best_margin(engine.play(state, card), view.seat) for card in view.hand}
    best = max(margins.values())
    assert margins[bot("expert").choose(view)] == best
    assert finish(appraise(view)).losses == {card: best - m for card, m in margins.items()}


@settings(max_examples=150)
@given(st.integers(0, 34), seeds)
def test_the_compact_rules_agree_with_the_engine(plays, seed):
    state = state_of(classic_after(plays, seed))
    for card in state.hands[state.turn]:
        after = engine.play(state, card)
        played = after.history[len(state.history)]
        table, gain, dropped = outcomes(table_of(state.table))[rank_of(card)]
        gain += ESTE * (rank_of(card) == rank_of(state.dropped))
        assert table == table_of(after.table)
        assert gain == CARD * played.captured + ESTE * played.este + MESA * played.mesa
        assert dropped == rank_of(None if played.taken else card)


@given(st.sampled_from([0, 6, 12, 18, 24, 30]), seeds)
def test_counted_hands_are_the_ways_to_deal_the_call_from_the_unseen_cards(plays, seed):
    match = classic_after(plays, seed)
    state, view = state_of(match), match.view(match.turn)
    ranks_in_hand = {None: 3, "ronda": 2, "tringla": 1}[view.calls[1 - view.seat]]
    hands = map(hand_of, combinations(state.stock + state.hands[1 - view.seat], 3))
    assert counted_hands(view) == Counter(h for h in hands if len(set(h)) == ranks_in_hand)


@given(st.integers(0, 28).filter(lambda plays: plays % 6 != 5), seeds)
def test_odd_play_never_rules_out_the_true_hand(plays, seed):
    match = classic_after(plays, seed)
    hands = finish(search_from(match.view(match.turn))).hands
    assert hands[hand_of(match.view(1 - match.turn).hand)] > 0


def test_a_capture_passed_up_makes_that_card_less_likely():
    match = classic("1s 2s 3s", "4s 11s 12s", table="5h 6h 7h 10h")
    play(match, "1s")
    view, five = match.view(1), 4
    counted = holding_chances(counted_hands(view))[five]
    assert 0 < holding_chances(finish(search_from(view)).hands)[five] < counted / 3


@pytest.mark.parametrize("seed", range(3))
def test_the_expert_needs_no_luck_of_its_own(seed):
    match = classic_after(8, seed)
    assert len({bot("expert", own).choose(match.view(match.turn)) for own in range(4)}) == 1


def standings(state, seat):
    """Brute force: the margins in points and cards, and in points if the opponent picks blindly."""
    if state.turn is None:
        margin = sum(state.scores[seat]) - sum(state.scores[1 - seat])
        return margin, state.captured[seat] - state.captured[1 - seat], margin
    hand = {card.rank: card for card in state.hands[state.turn]}.values()
    found = [standings(engine.play(state, card), seat) for card in hand]
    return max(found) if state.turn == seat else (*min(found)[:2], fmean(f[2] for f in found))


def test_of_cards_level_on_points_the_sixth_deal_prefers_more_cards_and_then_more_hope():
    deciders = Counter()
    # Cards seldom decide, so the last seeds are chosen.
    for seed in (*range(60), 124, 133, 279, 435, 473, 555):
        match = classic_after(30 + seed % 3, seed)
        state, view = state_of(match), match.view(match.turn)
        found = {card: standings(engine.play(state, card), view.seat) for card in view.hand}
        best = max(found.values())
        assert found[bot("expert").choose(view)] == pytest.approx(best)
        for margin, cards, hope in found.values():
            deciders["cards"] += margin == best[0] and cards < best[1]
            deciders["hope"] += (margin, cards) == best[:2] and hope < best[2] - 0.01
    assert min(deciders.values()) >= 5


@pytest.mark.parametrize(("plays", "style"), [(24, "wary"), (25, "grabbing")])
def test_the_search_expects_the_style_that_the_other_seat_has_shown(plays, style):
    match, bots = Match("classic", seed=3), [bot("greedy", 0), bot("counter", 0)]
    for _ in range(plays):
        match.play(bots[match.turn].choose(match.view(match.turn)))
    styles = finish(search_from(match.view(match.turn))).styles
    assert max(styles, key=styles.get) == style
