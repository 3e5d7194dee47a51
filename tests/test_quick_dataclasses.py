"""The page's stand-in must act as the module on which all other tests run."""

import dataclasses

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
