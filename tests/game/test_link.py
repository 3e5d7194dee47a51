import pytest
from hypothesis import given

from ronda import BadRecord
from ronda.link import from_fragment, to_fragment
from setups import classic_after, seeds

(ROUND,) = classic_after(36, seed=1).rounds
FRAGMENT = to_fragment(ROUND)


@given(seeds)
def test_a_link_carries_the_deck_the_lead_and_the_moves(seed):
    (played,) = classic_after(36, seed).rounds
    assert from_fragment(to_fragment(played)) == played


def test_a_version_1_link_opens():
    played = from_fragment(
        "#round=1-1-IqEQHlikefGDPAMNTgOtpSnKchbsaojRJFmrBLCd-IlqHEQDMPAGNTpOtgSchnsKbaFoJjRBLmdrC"
    )
    *_, end = played.states()
    assert (played.leader, str(played.deck[0]), end.captured) == (1, "11s", (22, 18))


def test_punctuation_from_the_sentence_around_a_link_is_ignored():
    assert from_fragment(FRAGMENT + ").") == ROUND


def test_every_cut_off_link_is_refused():
    for length in range(len("#round="), len(FRAGMENT)):
        with pytest.raises(BadRecord, match="cut off"):
            from_fragment(FRAGMENT[:length])


def test_an_altered_move_is_named():
    with pytest.raises(BadRecord, match="move 36"):
        from_fragment(FRAGMENT[:-1] + FRAGMENT[-2])


def test_a_newer_link_is_refused_by_name():
    with pytest.raises(BadRecord, match="version 2"):
        from_fragment(FRAGMENT.replace("=1-", "=2-"))
