"""Stands for `dataclasses` in the page, with only what the game uses: frozen values.

The real module imports inspect, and writes and compiles source for each class at every visit. With
it the start takes 20% more CPU time under Node.
"""

import operator
from collections.abc import Callable
from typing import Any

Method = Callable[..., Any]

_COMPARISONS = ("__eq__", "__lt__", "__le__", "__gt__", "__ge__")


def dataclass(*, frozen: bool, order: bool = False, repr: bool = True) -> Callable[[Any], Any]:
    if not frozen:
        raise TypeError("the page has only frozen dataclasses")

    def complete(cls: Any) -> Any:
        names = cls.__dataclass_fields__ = _field_names(cls)
        values = _reader(names)
        members: dict[str, object] = {
            "__match_args__": names,
            "__init__": _initialiser(cls, names),
            "__hash__": lambda self: hash(values(self)),
            "__setattr__": _frozen(cls, "__setattr__"),
            "__delattr__": _frozen(cls, "__delattr__"),
        }
        for name in _COMPARISONS if order else ("__eq__",):
            members[name] = _comparison(getattr(operator, name), values)
        if repr:
            members["__repr__"] = _repr
        for name, member in members.items():
            if not cls.__dict__.get(name):
                setattr(cls, name, member)
        return cls

    return complete


def replace(value: Any, /, **changes: object) -> Any:
    fields = {name: getattr(value, name) for name in value.__dataclass_fields__}
    return type(value)(**fields | changes)


def _field_names(cls: type) -> tuple[str, ...]:
    names: list[str] = []
    for base in reversed(cls.__mro__):
        names += getattr(base, "__dataclass_fields__", ())
    return tuple(dict.fromkeys([*names, *cls.__annotations__]))


def _reader(names: tuple[str, ...]) -> Method:
    """Gives an instance's fields as a tuple, which `attrgetter` does only for two or more."""
    if len(names) > 1:
        return operator.attrgetter(*names)
    return lambda self: tuple([getattr(self, name) for name in names])


def _initialiser(cls: type, names: tuple[str, ...]) -> Method:
    defaults = {name: getattr(cls, name) for name in names if hasattr(cls, name)}
    has_post_init = hasattr(cls, "__post_init__")

    def initialise(self: Any, /, *values: object, **named: object) -> None:
        for name in names[len(values) :]:
            if name in named:
                values += (named.pop(name),)
            elif name in defaults:
                values += (defaults[name],)
        if named or len(values) != len(names):
            raise TypeError(f"{cls.__name__} takes {names}")
        self.__dict__.update(zip(names, values, strict=True))
        if has_post_init:
            self.__post_init__()

    return initialise


def _comparison(compare: Method, values: Method) -> Method:
    return lambda a, b: compare(values(a), values(b)) if type(a) is type(b) else NotImplemented


def _frozen(cls: Any, method: str) -> Method:
    """Refuses every change, except to what a plain subclass keeps besides the fields."""

    def change(self: object, name: str, *value: object) -> None:
        if type(self) is cls or name in cls.__dataclass_fields__:
            raise AttributeError(f"cannot change {name!r}")
        getattr(object, method)(self, name, *value)

    return change


def _repr(self: Any) -> str:
    fields = (f"{name}={getattr(self, name)!r}" for name in self.__dataclass_fields__)
    return f"{type(self).__qualname__}({', '.join(fields)})"
