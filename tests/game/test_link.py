import pytest
from hypothesis import given
from hypothesis import strategies as st

from ronda import BadRecord
from ronda.link import Shared, from_fragment, to_fragment
from ronda.players import LEVELS
from setups import classic_after, seeds

SHARED = Shared(classic_after(36, seed=1).round, "expert")
FRAGMENT = to_fragment(SHARED)
CARDS = "1-IqEQHlikefGDPAMNTgOtpSnKchbsaojRJFmrBLCd-IlqHEQDMPAGNTpOtgSchnsKbaFoJjRBLmdrC"


@given(seeds, st.sampled_from([None, *LEVELS]))
def test_a_link_carries_the_deck_the_lead_the_moves_and_a_solo_rounds_level(seed, level):
    shared = Shared(classic_after(36, seed).round, level)
    assert from_fragment(to_fragment(shared)) == shared


@pytest.mark.parametrize(
    ("start", "level"), [("1", None), ("2-solo-counter", "counter"), ("2-local-expert", None)]
)
def test_a_link_of_each_version_opens(start, level):
    played, found = from_fragment(f"#round={start}-{CARDS}")
    *_, end = played.states()
    assert (played.leader, str(played.deck[0]), end.captured, found) == (1, "11s", (22, 18), level)


@pytest.mark.parametrize(
    "tail", [").", "?", "\u200f", "%E2%80%8F", "?fbclid=1&a=%zz", " abc", "abc", "-1", "x" * 9_999]
)
def test_whatever_follows_a_complete_link_is_no_part_of_it(tail):
    assert from_fragment(FRAGMENT + tail) == SHARED


@pytest.mark.parametrize(
    ("plain", "delivered"),
    [("=", "%3D"), ("=", "%3d"), ("=", "%253D"), ("-", "%2D"), ("-", "-%E2%80%8B"), ("-", "\xad-")],
)
def test_a_link_opens_as_chat_apps_deliver_it(plain, delivered):
    assert from_fragment(FRAGMENT.replace(plain, delivered)) == SHARED


def test_every_cut_off_link_is_refused():
    for length in range(len("#round"), len(FRAGMENT)):
        with pytest.raises(BadRecord, match="cut off"):
            from_fragment(FRAGMENT[:length])


@pytest.mark.parametrize("fragment", ["", "#top", "#rounds=1"])
def test_another_fragment_is_no_link(fragment):
    assert from_fragment(fragment) is None


def test_an_altered_move_or_deck_is_named():
    with pytest.raises(BadRecord, match="move 36"):
        from_fragment(FRAGMENT[:-1] + FRAGMENT[-2])
    with pytest.raises(BadRecord, match="11s twice"):
        from_fragment(f"#round=1-{CARDS.replace('q', 'I', 1)}")


def test_a_newer_link_is_refused_by_name():
    with pytest.raises(BadRecord, match="version 3"):
        from_fragment(FRAGMENT.replace("=2-", "=3-"))
