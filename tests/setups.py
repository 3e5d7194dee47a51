"""Ways to reach a position."""

import random

from hypothesis import strategies as st

from ronda import Match, bot, engine, record
from ronda.cards import DECK, as_card
from ronda.rules import CLASSIC
from ronda.state import Score, State

GAMES = [("quick", 2), ("quick", 4), ("classic", 2)]
NO_POINTS = (Score(), Score())
seeds = st.integers(0, 2**32)


def cards(text):
    return tuple(map(as_card, text.split()))


def deck(*groups):
    """These cards from the top, then the rest."""
    top = cards(" ".join(groups))
    return [*top, *(card for card in DECK if card not in top)]


def quick(*hands, table):
    return Match("quick", len(hands), decks=[deck(*hands, table)])


def classic(*hands, table, then=""):
    return Match("classic", decks=[deck(*hands, table, then)])


def play(match, moves):
    """The events of the last of these moves."""
    return [match.play(card) for card in moves.split()][-1]


def play_randomly(match, seed=0, plays=None):
    """To the end of the round, or for so many plays over as many rounds as that takes."""
    chance = random.Random(seed)
    while match.turn is not None if plays is None else plays:
        if match.turn is None:
            match.next_round()
        match.play(chance.choice(match.view(match.turn).hand))
        plays = plays and plays - 1
    return match


def classic_after(plays, seed):
    return play_randomly(Match("classic", seed=seed, leader=seed % 2), seed, plays)


def as_file(match, terms):
    return record.write(match.to_record() | terms)


def state_of(match):
    return match.rounds[-1].last_state()


def ending(moves, table, captured, last_capturer=0, scores=NO_POINTS):
    """The state after a Classic round's last two cards, seat 0's first."""
    first, second = cards(moves)
    state = State(
        CLASSIC, 0, 0, (), cards(table), ((first,), (second,)), captured, scores, CLASSIC.deals
    )
    return engine.play(engine.play(state._replace(last_capturer=last_capturer), first), second)


def with_other_hidden_cards(match, seat, seed):
    """The same round, with the cards that this seat has not seen dealt otherwise."""
    played, state = match.rounds[-1], state_of(match)
    others = (card for other, hand in enumerate(state.hands) if other != seat for card in hand)
    hidden = [*others, *state.stock]
    chance = random.Random(seed)
    while True:
        swaps = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
        shuffled = [swaps.get(card, card) for card in played.deck]
        twin = Match(played.rules.name, played.players, decks=[shuffled], leader=played.leader)
        for card in played.moves:
            twin.play(card)
        # Calls are public, so the other hand must call the same.
        if twin.view(seat).calls == match.view(seat).calls:
            return twin


def easy_against_medium(seed):
    """A finished Classic round, with Easy in the first seat."""
    match = Match("classic", seed=seed, leader=seed % 2)
    bots = [bot("greedy", seed), bot("counter", seed)]
    while match.turn is not None:
        match.play(bots[match.turn].choose(match.view(match.turn)))
    return match
