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


def tied_quick():
    match = quick("1s 2s 3s", "4s 5s 6s", table="1h 4h 7h 12h")
    play(match, "1s 4s 2s 5s 3s 6s")
    return match.to_json()


def crowded_classic():
    match = classic("1s 2s 3s", "4s 5s 6s", table="7h 10h 11h 12h", then="1h 1d 1c 2h 2d 3h")
    play(match, "1s 4s 2s 5s 3s 6s")
    return as_file(match, {"mode": "solo"})


def picture(language, save, passed=0):
    """Plays the first card in hand, and goes on by so many pictures."""
    player = at(language, save).play()
    for _ in range(passed):
        player.tick()
    return player


def showdown(mode):
    """Before the last card of a deal in which both seats have called."""
    match = classic("7s 7h 2s", "2h 2d 2c", table="7d 10h 11h 12h", then="1h 1d 3c 4h 4d 5h")
    play(match, "7s 2h 2s 2d 7h")
    return as_file(match, {"mode": mode})


TABLES = {
    "landing": lambda language: picture(
        language, as_file(classic("4s 1s 2s", "3s 6s 7s", table="4h 5h 6h 7h"), {})
    ),
    "calls": lambda language: picture(language, showdown("local"), 1),
    "two-calls": lambda language: picture(language, showdown("local"), 2),
    "sweep": lambda language: picture(language, as_file(classic_after(35, 5), {}), 2),
    "tie": lambda language: at(language, tied_quick()),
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
