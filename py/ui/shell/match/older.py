"""Takes over the matches that earlier releases stored.

A save is removed only when its copy or a later state of it is stored, so no failed write loses one.
"""

from collections.abc import Callable
from contextlib import suppress
from itertools import count

from ronda import record
from ronda.errors import BadRecord
from ui.kit.storage import Storage
from ui.shell.match.keys import OLD_KEY, OLD_PREFIX, SPARE, key_of

_SPARES = key_of(SPARE)


def places(storage: Storage, key_in: Callable[[str], str | None]) -> dict[str, str]:
    """Where each save lies that is not under its own key, the latest first.

    `key_in` gives None for a save that cannot be read, which stays as it is.
    """
    found: dict[str, str] = {}

    def text_of(key: str) -> str | None:
        return storage.get(found.get(key, key))

    def free_spare() -> str:
        return next(key for n in count(1) if text_of(key := key_of(SPARE, n)) is None)

    for old in _old_keys(storage):
        text = storage.get(old)
        if text is None or not (key := key_in(text)):
            continue
        # A tab of an earlier release goes on saving a match that has been taken over.
        spares = sorted(name for name in {*storage.names(), *found} if name.startswith(_SPARES))
        for other in (key, *spares):
            if _goes_on_from(text, text_of(other)):
                storage.remove(found.get(other, other))
                found[other] = old
                break
            if _goes_on_from(text_of(other), text):
                storage.remove(old)
                break
        else:
            if key in found or key == _SPARES:
                found[free_spare()] = old
            elif text_of(key) is None:
                found[key] = old
            else:
                found |= {key: old, free_spare(): key}
    return found


def move(storage: Storage, waiting: dict[str, str]) -> None:
    """The oldest go first, as far as there is room. So what stays is later than what has moved."""
    with suppress(OSError):
        for key, place in reversed(list(waiting.items())):
            if (text := storage.get(place)) is not None:
                storage.set(key, text)
                storage.remove(place)
            del waiting[key]


def _old_keys(storage: Storage) -> list[str]:
    """The latest first. One that ends in a word is older than any with a number."""

    def number(key: str) -> int:
        ending = key.removeprefix(OLD_PREFIX)
        return int(ending) if ending.isdecimal() else 0

    aside = sorted(name for name in storage.names() if name.startswith(OLD_PREFIX))
    return [OLD_KEY, *sorted(aside, key=number, reverse=True)]


def _goes_on_from(later: str | None, earlier: str | None) -> bool:
    """Whether the later save has all that the earlier one has, such as its names and its marks."""
    try:
        now, before = record.parse(later or ""), record.parse(earlier or "")
    except BadRecord:
        return False

    def is_kept(name: str) -> bool:
        old, new = before[name], now.get(name)
        return bool(old == (new[: len(old)] if type(old) is type(new) is list else new))

    return record.goes_on_from(now, before) and all(map(is_kept, before.keys() - {"rounds"}))
