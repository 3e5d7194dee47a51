"""The names under which matches are stored."""

from functools import cache
from itertools import product

from ui.shell.settings import CHOICES, NAMING, Settings

PREFIX = "ronda.match."
LAST_KEY = "ronda.last"  # holds the key of the match that was played last
KEPT_PREFIX = "ronda.kept."  # for saves that cannot be read
SPARE = "spare"  # the kind of a match whose own key is another's
# Earlier releases kept the match in play under the first, and put the others aside.
OLD_KEY, OLD_PREFIX = "ronda.match", "ronda.aside."


def key_of(*parts: object) -> str:
    return PREFIX + "-".join(map(str, parts))


def naming(settings: Settings) -> dict[str, str]:
    """Those of the menu's choices that say which match is meant."""
    return {name: getattr(settings, name) for name in NAMING if settings.offers(name)}


def key_for(settings: Settings) -> str:
    return key_of(*naming(settings).values())


@cache
def every_match() -> dict[str, dict[str, str]]:
    """The choices that lead to each key."""
    ways = product(*([(name, value) for value in CHOICES[name].values] for name in NAMING))
    every = (Settings()._replace(**dict(way)) for way in ways)  # type: ignore[arg-type]
    return {key_for(settings): naming(settings) for settings in every}
