from ronda import Match
from ronda.cards import DECK
from ronda.events import Played, RoundEnded, Swept
from setups import cards, play, play_randomly, quick, state_of


def test_the_deck_is_forty_cards_without_8_9_or_13():
    ids = {f"{rank}{suit}" for rank in (1, 2, 3, 4, 5, 6, 7, 10, 11, 12) for suit in "shdc"}
    assert sorted(card.id for card in DECK) == sorted(ids)


def test_each_seat_gets_three_cards_from_the_front_and_then_the_table_four():
    hands = ["1s 2s 3s", "4s 5s 6s", "7s 10s 11s", "12s 1h 2h"]
    match = quick(*hands, table="3h 4h 5h 6h")
    assert [match.view(seat).hand for seat in range(4)] == [cards(hand) for hand in hands]
    assert match.view(0).table == cards("3h 4h 5h 6h")
    assert match.view(0).captured == (0, 0, 0, 0)


def test_a_card_captures_every_table_card_of_its_rank_and_counts_itself():
    match = quick("5s 1s 2s", "3s 4s 6s", table="5h 7h 5d 5c")
    match.play("5s")
    assert match.view(0).table == cards("7h")
    assert match.view(0).captured == (4, 0)


def test_a_card_with_no_match_is_added_to_the_table():
    match = quick("5s 1s 2s", "3s 4s 6s", table="5h 7h 10d 11c")
    match.play("1s")
    assert match.view(0).table == cards("5h 7h 10d 11c 1s")
    assert match.view(0).captured == (0, 0)


def test_there_are_no_runs():
    match = quick("5s 1s 2s", "3s 4s 6s", table="5h 6h 7h 10h")
    assert match.play("5s")[0].taken == cards("5h")


def test_there_are_no_calls_este_or_mesa():
    match = quick("5s 1s 1h", "1d 4s 6s", table="7s 7h 7d 7c")
    assert match.view(0).calls == (None, None)
    assert play(match, "1s 1d") == (Played(1, *cards("1d"), cards("1s"), False, False),)
    match = quick("5s 1s 2s", "7c 4s 6s", table="5h 7s 7h 7d")
    assert not play(match, "5s 7c")[0].mesa
    assert play_randomly(match).view(0).points == (0, 0)


def test_turns_go_round_from_player_1():
    match = Match("quick", 4, seed=1)
    turns = []
    while match.turn is not None:
        turns.append(match.turn)
        match.play(match.view(match.turn).hand[0])
    assert turns == [0, 1, 2, 3] * 3


def test_the_table_goes_to_the_most_captures_and_not_to_the_last():
    match = quick("5s 1s 2s", "3s 4s 7s", table="5h 5d 7h 12c")
    events = play(match, "5s 3s 1s 4s 2s 7s")
    assert events[1:] == (Swept(0, cards("12c 3s 1s 4s 2s")), RoundEnded(0))
    view = match.view(0)
    assert (view.table, view.captured, view.wins, match.turn) == ((), (8, 2), (1, 0), None)


def test_a_tie_goes_to_the_lowest_seat():
    match = quick("1s 2s 3s", "5s 4s 6s", table="5h 1h 12h 11h")
    assert play(match, "1s 5s 2s 4s 3s 6s")[-1] == RoundEnded(0)


def test_player_1_wins_when_nobody_captured():
    match = quick("1s 2s 3s", "4s 5s 6s", table="7h 10h 11h 12h")
    play(match, "1s 4s 2s 5s 3s 6s")
    assert (match.view(0).captured, match.view(0).wins) == ((10, 0), (1, 0))


def test_a_new_round_keeps_the_wins_and_player_1_starts_it():
    match = play_randomly(Match(seed=3))
    wins, stock = match.view(0).wins, state_of(match).stock
    match.next_round()
    view = match.view(0)
    assert (view.wins, view.captured, view.hand_sizes, match.turn) == (wins, (0, 0), (3, 3), 0)
    assert state_of(match).stock != stock
