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


def places(
    storage: Storage, key_in: Callable[[str], str | None], before: dict[str, str]
) -> dict[str, str]:
    """Where each save lies that is not under its own key, the latest first.

    `key_in` gives None for a save that cannot be read, which stays as it is. A spare that was
    among the places `before` keeps its key, since a tab may be playing in it.
    """
    found: dict[str, str] = {}
    old_keys = _old_keys(storage)
    held = {place: key for key, place in before.items() if key.startswith(_SPARES)}
    # By its own number, so that every tab gives it the same key, whatever happens to the others.
    numbered = {old: key_of(SPARE, _number(old)) for old in old_keys if _number(old)}
    reserved = numbered | held

    def text_of(key: str) -> str | None:
        return storage.get(found.get(key, key))

    def spare_for(place: str) -> str:
        if place in reserved and text_of(reserved[place]) is None:
            return reserved[place]
        keys = (key_of(SPARE, number) for number in count(1))
        return next(key for key in keys if text_of(key) is None and key not in reserved.values())

    for old in old_keys:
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
            if key in found or key == _SPARES or old in held:
                found[spare_for(old)] = old
            elif text_of(key) is None:
                found[key] = old
            else:
                found |= {key: old, spare_for(key): key}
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
    aside = sorted(name for name in storage.names() if name.startswith(OLD_PREFIX))
    return [OLD_KEY, *sorted(aside, key=_number, reverse=True)]


def _number(old_key: str) -> int:
    ending = old_key.removeprefix(OLD_PREFIX)
    return int(ending) if ending.isdecimal() else 0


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
