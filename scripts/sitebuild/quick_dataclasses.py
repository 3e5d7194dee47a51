"""Stands for `dataclasses` in the page, with only what the game uses: frozen values.

The real module writes and compiles source for each class, at every visit.
"""

import operator
from collections.abc import Callable
from typing import Any, NoReturn

_COMPARISONS = ("__eq__", "__lt__", "__le__", "__gt__", "__ge__")


def dataclass(*, frozen: bool, order: bool = False, repr: bool = True) -> Callable[[Any], Any]:
    if not frozen:
        raise TypeError("the page has only frozen dataclasses")

    def complete(cls: Any) -> Any:
        inherited = getattr(cls, "__match_args__", ())
        names = tuple(dict.fromkeys([*inherited, *cls.__annotations__]))
        members: dict[str, object] = {"__match_args__": names, "__hash__": _hash}
        members |= {"__init__": _initialiser(cls, names)}
        members |= {name: _comparison(name) for name in _COMPARISONS[: None if order else 1]}
        members |= {"__repr__": _repr} if repr else {}
        members |= {"__setattr__": _refuse, "__delattr__": _refuse}
        for name, member in members.items():
            if not cls.__dict__.get(name):
                setattr(cls, name, member)
        return cls

    return complete


def replace(value: Any, /, **changes: object) -> Any:
    return type(value)(**dict(zip(value.__match_args__, value._values, strict=True)) | changes)


def _initialiser(cls: type, names: tuple[str, ...]) -> Callable[..., Any]:
    defaults = {name: getattr(cls, name) for name in names if hasattr(cls, name)}
    check = getattr(cls, "__post_init__", None)

    def initialise(self: Any, /, *values: object, **named: object) -> None:
        for name in names[len(values) :]:
            if name in named:
                values += (named.pop(name),)
            elif name in defaults:
                values += (defaults[name],)
        if named or len(values) != len(names):
            raise TypeError(f"{cls.__name__} takes {names}")
        self.__dict__.update(zip(names, values, strict=True), _values=values)
        if check:
            check(self)

    return initialise


def _comparison(name: str) -> Callable[..., Any]:
    compare = getattr(operator, name)
    return lambda a, b: compare(a._values, b._values) if type(a) is type(b) else NotImplemented


def _hash(self: Any) -> int:
    return hash(self._values)


def _repr(self: Any) -> str:
    fields = (f"{name}={getattr(self, name)!r}" for name in self.__match_args__)
    return f"{type(self).__qualname__}({', '.join(fields)})"


def _refuse(self: object, name: str, *_: object) -> NoReturn:
    raise AttributeError(f"cannot change {name!r}")
