"""The page's stand-in must act as the module on which all other tests run."""

import dataclasses
import functools

import pytest

from sitebuild import quick_dataclasses


@pytest.fixture(params=[dataclasses, quick_dataclasses])
def module(request):
    return request.param


@pytest.fixture
def point(module):
    @module.dataclass(frozen=True, order=True)
    class Point:
        x: int
        y: int = 0

        def __post_init__(self):
            if self.x < 0:
                raise ValueError

    return Point


def test_values_compare_hash_and_match_by_their_fields(module, point):
    assert point(1) == point(y=0, x=1) != point(1, 1)
    assert hash(point(1, 2)) == hash((1, 2))
    assert point(1, 2) < point(2, 1) <= point(2, 1)
    assert point.__match_args__ == ("x", "y")
    assert repr(point(1, 2)).endswith("Point(x=1, y=2)")
    assert module.replace(point(1, 2), x=3) == point(3, 2)


def test_a_subclass_adds_fields_and_equals_only_its_own_kind(module, point):
    @module.dataclass(frozen=True)
    class Named(point):
        name: str = ""

    @module.dataclass(frozen=True)
    class Same(point):
        pass

    assert module.replace(Named(1, 2, "a"), y=3) == Named(1, 3, "a") != Named(1, 3, "b")
    assert Same(1) != point(1)


def test_a_class_with_no_fields_is_true_and_keeps_its_own_methods(module):
    @module.dataclass(frozen=True)
    class Empty:
        def __repr__(self):
            return "nothing"

    assert Empty()
    assert (Empty(), repr(Empty())) == (Empty(), "nothing")
    with pytest.raises(TypeError):
        sorted([Empty(), Empty()])


def test_a_field_that_post_init_sets_counts_everywhere(module):
    @module.dataclass(frozen=True, order=True)
    class Name:
        text: str
        seat: int = 0

        def __post_init__(self):
            object.__setattr__(self, "text", self.text.strip())

    assert Name(" a ") == Name("a") < Name(" b")
    assert hash(Name(" a ")) == hash(("a", 0))
    assert vars(module.replace(Name(" a "), seat=1)) == {"text": "a", "seat": 1}


def test_a_cached_property_is_no_field(module):
    @module.dataclass(frozen=True)
    class Word:
        text: str

        @functools.cached_property
        def letters(self):
            return list(self.text)

    word = Word("ab")
    assert word.letters is word.letters
    assert (word, hash(word)) == (Word("ab"), hash(("ab",)))
    assert module.replace(word, text="c").letters == ["c"]


def test_fields_come_from_every_base(module, point):
    @module.dataclass(frozen=True)
    class Named:
        name: str

    @module.dataclass(frozen=True)
    class Both(point, Named):
        pass

    assert vars(Both("a", 1)) == {"name": "a", "x": 1, "y": 0}


def test_a_plain_subclass_may_check_and_keep_more(point):
    class Doubled(point):
        def __post_init__(self):
            self.double = 2 * self.x

    assert Doubled(-2).double == -4
    with pytest.raises(AttributeError):
        Doubled(1).x = 2


@pytest.mark.parametrize(
    ("misuse", "error"),
    [
        (lambda point: point(), TypeError),
        (lambda point: point(y=1), TypeError),
        (lambda point: point(1, 2, 3), TypeError),
        (lambda point: point(1, x=1), TypeError),
        (lambda point: point(1, z=1), TypeError),
        (lambda point: point(-1), ValueError),
        (lambda point: setattr(point(1), "x", 2), AttributeError),
        (lambda point: delattr(point(1), "x"), AttributeError),
    ],
)
def test_misuse_is_refused(point, misuse, error):
    with pytest.raises(error):
        misuse(point)
