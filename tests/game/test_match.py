import random
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ronda
from ronda import Card, IllegalMove, Match, bot
from ronda.cards import DECK
from ronda.events import Played, Swept
from setups import GAMES, deck, play_randomly, seeds, state_of, with_other_hidden_cards


@given(st.sampled_from(GAMES), seeds)
def test_no_card_is_lost_or_doubled(game, seed):
    match = Match(*game, seed=seed)
    piles = [[] for _ in range(game[1])]
    chance = random.Random(seed)
    while match.turn is not None:
        for event in match.play(chance.choice(match.view(match.turn).hand)):
            if isinstance(event, Played) and event.taken:
                piles[event.seat] += [event.card, *event.taken]
            elif isinstance(event, Swept):
                piles[event.seat] += event.cards
        state = state_of(match)
        places = [state.stock, state.table, *state.hands, *piles]
        assert sorted(card for place in places for card in place) == sorted(DECK)
        assert state.captured == tuple(map(len, piles))


@given(st.sampled_from(GAMES), seeds, st.integers(0, 40), st.data())
def test_a_refused_move_changes_nothing(game, seed, plays, data):
    match = play_randomly(Match(*game, seed=seed), seed, plays)
    before = match.to_json(), match.view(0)
    held = () if match.turn is None else match.view(match.turn).hand
    wrong = [card for card in DECK if card not in held] + ["8s", "", None, 7]
    with pytest.raises(IllegalMove):
        match.play(data.draw(st.sampled_from(wrong)))
    if match.turn is not None:
        with pytest.raises(IllegalMove):
            match.next_round()
    assert (match.to_json(), match.view(0)) == before


@given(st.sampled_from(GAMES), seeds, st.data())
def test_a_view_does_not_change_when_hidden_cards_do(game, seed, data):
    plays = data.draw(st.integers(0, 35 if game[0] == "classic" else 5))
    match = play_randomly(Match(*game, seed=seed), seed, plays)
    for seat in range(game[1]):
        assert with_other_hidden_cards(match, seat, seed).view(seat) == match.view(seat)


def test_a_view_is_immutable():
    match = Match("classic", seed=1)
    view = match.view(0)
    fingerprint = hash(view)
    with pytest.raises(AttributeError):
        view.hand = ()
    play_randomly(match)
    assert hash(view) == fingerprint


def test_a_seed_fixes_every_round_and_leaves_the_global_generator_alone():
    before = random.getstate()
    first, second = (play_randomly(Match("classic", seed=9), plays=80) for _ in range(2))
    assert first.to_json() == second.to_json()
    assert random.getstate() == before


def test_a_card_has_rank_suit_and_notation():
    card = Card(12, "h")
    assert (card.rank, card.suit, card.id, str(card)) == (12, "h", "12h", "12h")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Match("poker"), "quick, classic"),
        (lambda: Match(players=3), "2 or 4"),
        (lambda: Match("classic", players=4), "must be 2"),
        (lambda: Match(leader=1), "leader in quick"),
        (lambda: Match(seed="7"), "seed"),
        (lambda: Match(decks=[deck()[:39]]), "39 cards"),
        (lambda: Match(decks=[["1s"] * 40]), "1s twice"),
        (lambda: Match(decks=5), "decks"),
        (lambda: Match().view(2), "seat"),
        (lambda: Card(8, "s"), "rank 8"),
        (lambda: bot("oracle"), "first-match, greedy, counter, expert"),
        (lambda: bot("expert").choose(Match().view(0)), "does not play quick"),
        (lambda: bot("greedy").choose(Match().view(1)), "not the turn"),
    ],
)
def test_a_bad_argument_names_its_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


def test_the_package_needs_only_the_standard_library():
    code = "import ronda; print(ronda.bot('expert').choose(ronda.Match('classic').view(0)).rank)"
    folder = ronda.__path__[0] + "/.."
    assert int(subprocess.check_output([sys.executable, "-S", "-c", code], cwd=folder)) > 0
