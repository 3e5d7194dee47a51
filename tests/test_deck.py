"""The Spanish deck's sprite, as the page relies on it."""

import lzma
from pathlib import Path
from xml.etree import ElementTree

import pytest

SPRITE = (Path(__file__).parent.parent / "py/ui/shell/deck.svg").read_bytes()
ELEMENTS = list(ElementTree.fromstring(SPRITE).iter())
BY_ID = {element.get("id"): element for element in ELEMENTS if element.get("id")}
SUITS = "dhsc"
RANKS = (1, 2, 3, 4, 5, 6, 7, 10, 11, 12)
CARDS = [f"card-{rank}{suit}" for suit in SUITS for rank in RANKS]


def tag(element):
    return element.tag.partition("}")[2]


def used_by(element):
    return [use.get("href").removeprefix("#") for use in element.iter() if tag(use) == "use"]


def shapes_in(element):
    own = sum(tag(part) in ("path", "rect") for part in element.iter())
    return own + sum(shapes_in(BY_ID[name]) for name in used_by(element))


def test_there_is_a_symbol_for_each_card_and_each_sign():
    boxes = {name: part.get("viewBox") for name, part in BY_ID.items() if tag(part) == "symbol"}
    signs = {f"sign-{suit}": "0 0 20 20" for suit in SUITS}
    assert boxes == dict.fromkeys(CARDS, "0 0 61 95") | signs


def test_every_reference_resolves_and_every_part_is_used():
    assert set(used_by(ELEMENTS[0])) == {name for name in BY_ID if name.startswith("art-")}


@pytest.mark.parametrize("suit", SUITS)
def test_a_face_has_its_suits_frame_and_its_rank_twice(suit):
    for rank in RANKS:
        used = used_by(BY_ID[f"card-{rank}{suit}"])
        marks = sorted(name for name in used if name.startswith(("art-frame", "art-rank")))
        assert marks == [f"art-frame-{suit}", f"art-rank-{rank}", f"art-rank-{rank}"]


@pytest.mark.parametrize("suit", SUITS)
def test_two_to_seven_show_that_many_signs_and_a_figure_holds_one(suit):
    signs = [used_by(BY_ID[f"card-{rank}{suit}"]).count(f"art-{suit}") for rank in RANKS[1:]]
    assert signs == [2, 3, 4, 5, 6, 7, 1, 1, 1]


def test_the_sprite_cannot_clash_with_the_page_that_holds_it():
    names = [element.get("id") for element in ELEMENTS if element.get("id")]
    assert len(names) == len(set(names))
    assert all(name.startswith(("card-", "sign-", "art-")) for name in names)
    assert {tag(part) for part in ELEMENTS} <= {"svg", "defs", "symbol", "g", "use", "path", "rect"}
    assert not any({"style", "class"} & set(element.keys()) for element in ELEMENTS)


def test_the_sprite_is_light_to_send_and_to_paint():
    assert len(lzma.compress(SPRITE, preset=9 | lzma.PRESET_EXTREME)) <= 25_000
    assert max(shapes_in(BY_ID[card]) for card in CARDS) <= 70
