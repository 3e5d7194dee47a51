"""The review."""

from screens.ways import at, fullest
from setups import easy_against_medium
from tabs import as_file


def reviewing(language):
    return at(language, fullest(36)).press("review").wait()


def answered(language, is_right):
    player = reviewing(language).press("next-mistake")
    ranked = sorted(
        player.having("data-option"), key=lambda mark: float(mark.attributes["data-worth"])
    )
    return player.press_where(card=ranked[-1 if is_right else 0].attributes["data-option"])


def wordy_answer(language):
    """A reason, what was really played, and how that was punished."""
    match = easy_against_medium(720)
    return at(language, as_file(match, {})).press("review").wait().press("mark-19", "show-answer")


TABLES = {
    "summary": reviewing,
    "question": lambda language: reviewing(language).press("next-mistake"),
    "wrong": lambda language: answered(language, is_right=False),
    "right": lambda language: answered(language, is_right=True).press("show-answer"),
    "wordy": wordy_answer,
    "practice": lambda language: reviewing(language).press("next-mistake", "try-again").play(),
}
DIALOGS = {}
