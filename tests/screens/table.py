"""The match's table."""

from screens.ways import at, fullest, visitor
from setups import classic, classic_after, play, quick
from tabs import as_file


def crowded_quick():
    """Ten ranks and a pair: more cards than a table with different ranks can hold."""
    match = quick("2s 6s 12s", "3s 7s 12h", "4s 10s 2h", "5s 11s 3h", table="1s 1h 1d 1c")
    play(match, "2s 3s 4s 5s 6s 7s 10s 11s 12s")
    return match.to_json()


def busy_quick():
    match = quick("10s 6s 12s", "3s 7s 12h", "4s 1s 2h", "5s 11s 3h", table="10h 10d 10c 4h")
    play(match, "10s 3s 4s 5s")
    return match.to_json()


def crowded_classic():
    match = classic("1s 2s 3s", "4s 5s 6s", table="7h 10h 11h 12h", then="1h 1d 1c 2h 2d 3h")
    play(match, "1s 4s 2s 5s 3s 6s")
    return as_file(match, {"mode": "solo"})


TABLES = {
    "quick": lambda language: visitor(language, seed=5).press("start").play().wait(),
    "quick-over": lambda language: visitor(language, seed=5).press("start").play_round(),
    "four-covered": lambda language: at(language, busy_quick()),
    "four": lambda language: at(language, crowded_quick()).press("reveal"),
    "four-over": lambda language: at(language, crowded_quick()).play_round(),
    "mid-deal": lambda language: at(language, as_file(classic_after(14, seed=4), {})),
    "ten-cards": lambda language: at(language, crowded_classic()).press("hand-0"),
    "new-deal": lambda language: at(language, fullest(13)),
    "french": lambda language: at(language, fullest(13), deck="french"),
    "covered": lambda language: at(language, fullest(12, "local")),
    "hint": lambda language: at(language, fullest(13)).press("hint").wait(),
    "over": lambda language: at(language, fullest(36)),
}
DIALOGS = {}
