import re
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ronda import BadRecord, Match
from ronda.link import Shared, as_name, from_fragment, name_fits, to_fragment
from ronda.players import AIDS, LEVELS
from setups import classic_after, play_randomly, seeds

CARDS = "1-IqEQHlikefGDPAMNTgOtpSnKchbsaojRJFmrBLCd-IlqHEQDMPAGNTpOtgSchnsKbaFoJjRBLmdrC"
VERSION_2 = f"#round=2-solo-counter-{CARDS}"
VERSION_3 = (
    "#round=3-reply-counter-1-IqEQHlikefGDPAMNTgOtpSnKchbsaojRJFmrBLCd-"
    "DItpKcXjFT5O251ZetOt7-15ijW6OeIWSntl1y-6ad1769e"
)
ADDRESS = "https://a-rather-long-name.github.io/ronda-al-maghribiya/"
names = st.text(st.characters(), max_size=40) | st.text("عبد الرحمن\u200d\u202e👩<>\n\ud800")
aids = st.sampled_from([(), AIDS[:1], AIDS[1:], AIDS])


def reply(seed, challenger="", answerer="", level="counter"):
    played = classic_after(36, seed).round
    answer = play_randomly(Match.from_round(played.up_to(0)), seed + 1).round
    return Shared(answer, level, answerer, AIDS[:1], Shared(played, level, challenger, AIDS[1:]))


@st.composite
def links(draw):
    level = draw(st.sampled_from([None, *LEVELS]))
    both = reply(draw(seeds), as_name(draw(names)), as_name(draw(names)), level)
    challenge = both.answers._replace(aids=draw(aids))
    is_reply = level and draw(st.booleans())
    return both._replace(aids=draw(aids), answers=challenge) if is_reply else challenge


@settings(max_examples=60)
@given(links())
def test_a_link_with_any_names_comes_back_whole_and_is_refused_if_cut_off(shared):
    fragment = to_fragment(shared)
    assert from_fragment(fragment) == shared
    assert re.fullmatch(r"#round=[0-9A-Za-z]+(-[0-9A-Za-z]+)+", fragment)
    assert len(ADDRESS + fragment) < 300
    for length in range(len("#round"), len(fragment)):
        for junk in ("", ").", "?fbclid=1"):
            with pytest.raises(BadRecord, match="cut off"):
                from_fragment(fragment[:length] + junk * (length > len("#round")))


def test_the_longest_names_leave_room_for_an_address():
    for name in ("عبدالرحمنالمغربي", "ي" * 24, "\U000e0100" * 12):
        fragment = to_fragment(reply(1, name, name))
        assert len(fragment) <= 226
        assert from_fragment(fragment) == reply(1, name, name)


@pytest.mark.parametrize("junk", ["abcdef12", "-abcdef12", "x-12345678"])
def test_junk_never_completes_a_cut_off_link(junk):
    for length in range(len("#round="), len(VERSION_3)):
        with pytest.raises(BadRecord):
            from_fragment(VERSION_3[:length] + junk)


def test_any_altered_or_lost_character_is_refused():
    for at in range(len("#round="), len(VERSION_3)):
        for other in {"", "0", "1", "2", "a", "B", "-"} - {VERSION_3[at]}:
            with pytest.raises(BadRecord):
                from_fragment(VERSION_3[:at] + other + VERSION_3[at + 1 :])
    with pytest.raises(BadRecord, match="characters have been changed"):
        from_fragment(VERSION_3.replace("counter", "greedy"))


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Sara \n\t El  Amrani ", "Sara El Amrani"),
        ("\u202eAmine\u2069\u200f\x00\x1b", "Amine"),
        ("<b>ⵢⴰⵙⵉⵏ</b>", "<b>ⵢⴰⵙⵉⵏ</b>"),
        ("👩\u200d🍳 علی\u200cرضا", "👩\u200d🍳 علی\u200cرضا"),
        ("\u200d \u200b\ud800", ""),
        ("x" * 100_000, "x" * 24),
        ("a" + "🌙" * 20, "a" + "🌙" * 11),
    ],
    ids=range(7),
)
def test_a_name_is_one_short_line_that_cannot_turn_other_words(typed, name):
    assert as_name(typed) == name


WHOLE_CHARACTERS = {
    "flag": "🇲🇦",
    "joined emoji": "👩\u200d👩\u200d👧",
    "skin tone": "👍🏽",
    "keycap": "1\ufe0f\u20e3",
    "accents": "e\u0323\u0301",
    "Arabic vowels": "م\u0651\u064e",
    "Tifinagh": "ⵣ",
    "Devanagari conjunct": "क्षि",
    "Hangul in parts": "\u1112\u1161\u11ab",
}


@pytest.mark.parametrize("character", WHOLE_CHARACTERS.values(), ids=WHOLE_CHARACTERS)
def test_a_name_keeps_as_many_whole_characters_as_fit(character):
    for start in ("x" * length for length in range(25)):
        typed = [start + character * count for count in range(26)]
        fitting = [each for each in typed if len(each) <= 24 and len(each.encode()) <= 48]
        assert as_name(typed[-1]) == fitting[-1]
        assert [each for each in typed if name_fits(each)] == fitting


def test_only_length_keeps_a_name_from_fitting():
    assert name_fits(f"{' ' * 3000}{'x' * 12}  \u200f {'x' * 11}\u200d  ")
    assert not name_fits(f"x{' ' * 3000}{'x' * 23}")


def test_a_name_that_a_release_cut_in_half_opens_as_it_did():
    name = "x" * 23 + "🇲🇦"[0]
    assert from_fragment(to_fragment(reply(1, name))).answers.name == name


@given(names)
def test_a_name_once_made_stays_as_it_is(typed):
    assert as_name(as_name(typed)) == as_name(typed)


def test_a_link_made_elsewhere_gets_no_more_into_a_name(monkeypatch):
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr("ronda.link.as_name", str)
        fragment = to_fragment(reply(1, "\u202eSara\n", "x" * 40))
    assert from_fragment(fragment) == reply(1, "Sara", "x" * 24)


def test_a_link_made_elsewhere_must_keep_to_the_rules():
    text = f"solo-greedy-{CARDS[:42]}-0"
    with pytest.raises(BadRecord, match="move 3"):
        from_fragment(f"#round=3-{text}-{zlib.crc32(text.encode()):08x}")


@pytest.mark.parametrize(
    ("start", "level"), [("1", None), ("2-solo-counter", "counter"), ("2-local-expert", None)]
)
def test_a_link_of_an_earlier_version_opens(start, level):
    shared = from_fragment(f"#round={start}-{CARDS}")
    end = (played := shared.round).last_state()
    assert (played.leader, str(played.deck[0]), end.captured) == (1, "11s", (22, 18))
    assert shared == Shared(played, level)


def test_a_version_3_reply_opens():
    shared = from_fragment(VERSION_3)
    assert shared.answers == from_fragment(VERSION_2)._replace(name="أمين", aids=("seen",))
    assert (shared.name, shared.aids, shared.round.points()) == ("Sara", ("hinted",), (4, 1))
    assert to_fragment(shared) == VERSION_3


@pytest.mark.parametrize("fragment", [VERSION_2, VERSION_3], ids=["2", "3"])
class TestInAChat:
    @pytest.mark.parametrize(
        "tail",
        [").", "?", "\u200f", "%E2%80%8F", "?fbclid=1&a=%zz", " abc", "abc", "-1", "x" * 9_999],
        ids=range(9),
    )
    def test_whatever_follows_a_complete_link_is_no_part_of_it(self, fragment, tail):
        assert from_fragment(fragment + tail) == from_fragment(fragment)

    @pytest.mark.parametrize(
        ("plain", "delivered"),
        [("=", "%3D"), ("=", "%3d"), ("=", "%253D"), ("-", "%2D"), ("-", "-%E2%80%8B\xad")],
    )
    def test_a_link_opens_as_it_is_delivered(self, fragment, plain, delivered):
        assert from_fragment(fragment.replace(plain, delivered)) == from_fragment(fragment)


def test_every_cut_off_version_2_link_is_refused():
    for length in range(len("#round"), len(VERSION_2)):
        with pytest.raises(BadRecord, match="cut off"):
            from_fragment(VERSION_2[:length])


@pytest.mark.parametrize("fragment", ["", "#top", "#rounds=1"])
def test_another_fragment_is_no_link(fragment):
    assert from_fragment(fragment) is None


def test_an_earlier_versions_altered_move_or_deck_is_named():
    with pytest.raises(BadRecord, match="move 36"):
        from_fragment(VERSION_2[:-1] + VERSION_2[-2])
    with pytest.raises(BadRecord, match="11s twice"):
        from_fragment(f"#round=1-{CARDS.replace('q', 'I', 1)}")


def test_a_newer_link_is_refused_by_name():
    with pytest.raises(BadRecord, match="version 4"):
        from_fragment(VERSION_3.replace("=3-", "=4-"))
