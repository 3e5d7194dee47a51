"""The review."""

from screens.ways import LONG_NAME, at, fullest
from setups import easy_against_medium
from tabs import as_file


def reviewing(language):
    return at(language, fullest(36)).press("review").wait()


def shared(language):
    """The marked moves of two people, one of whom has a long name."""
    save = as_file(easy_against_medium(720), {"mode": "local", "names": [LONG_NAME, "Sara"]})
    return at(language, save).press("review").wait()


def answered(language, is_right):
    player = reviewing(language).press("next-mistake")
    ranked = sorted(
        player.having("data-option"), key=lambda mark: float(mark.attributes["data-worth"])
    )
    return player.press_where(card=ranked[-1 if is_right else 0].attributes["data-option"])


def last_card(language):
    """With all that the round's end pays."""
    player = reviewing(language)
    player.app.change("replay-slider", "36")
    return player


TABLES = {
    "summary": reviewing,
    "summary-shared": shared,
    "question": lambda language: reviewing(language).press("next-mistake"),
    "wrong": lambda language: answered(language, is_right=False),
    "tried": lambda language: answered(language, is_right=False).wait(),
    "shown": lambda language: shared(language).press("next-mistake", "show-answer"),
    "last-card": last_card,
    "practice": lambda language: reviewing(language).press("next-mistake", "try-again").play(),
}
DIALOGS = {}
