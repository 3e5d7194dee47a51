"""A tour of every screen, each at its fullest."""

from functools import cache

from ronda.controller import Controller
from ronda.link import to_fragment
from setups import classic, classic_after, play, quick
from ui.narration import Narrator
from ui.nodes import read_aloud
from ui.words import words_for


@cache
def wordiest(plays):
    """Of some random rounds, the one with the most news after so many plays."""

    def news(match):
        lines = Narrator(words_for("en"), True).lines(Controller(match, "solo", "greedy").news)
        return len(lines), len(read_aloud(lines))

    # An odd seed lets the computer lead, so that it is the person's turn after an odd play.
    return max(
        (classic_after(plays, seed) for seed in range(plays % 2, 1200, 2)), key=news
    ).to_json()


def crowded_quick():
    """Ten ranks and a pair: more cards than a table with different ranks can hold."""
    match = quick("2s 6s 12s", "3s 7s 12h", "4s 10s 2h", "5s 11s 3h", table="1s 1h 1d 1c")
    play(match, "2s 3s 4s 5s 6s 7s 10s 11s 12s")
    return match.to_json()


def crowded_classic():
    match = classic("1s 2s 3s", "4s 5s 6s", table="7h 10h 11h 12h", then="1h 1d 1c 2h 2d 3h")
    play(match, "1s 4s 2s 5s 3s 6s")
    return match.to_json()


def every_screen(visitor, language):
    """Stops on each screen, and gives its name."""
    visitor.choose(language=language, mode="local")
    yield "modal"
    visitor.open_record(crowded_quick())
    yield "four players, covered"
    visitor.press("#reveal")
    yield "four players"
    visitor.play_round()
    yield "end of a Quick round"
    visitor.open_record(wordiest(12))
    yield "new deal, covered"

    visitor.press("#menu")
    visitor.choose(mode="solo")
    visitor.press("#help")
    yield "menu with help"
    visitor.press("#help")
    visitor.press("#start")
    yield "question"
    visitor.press("#decline")
    visitor.open_record(crowded_classic())
    visitor.press("#hand button")
    yield "ten cards"
    for plays in (12, 13):
        visitor.open_record(wordiest(plays))
        visitor.press("#hint")
        visitor["[data-hint]"].wait_for()
        yield f"news and a hint after {plays} plays"
    visitor.open_record(wordiest(36))
    yield "end of a Classic round"
    visitor.press("#review")
    visitor.press(".verdict")
    yield "review"
    visitor.press("#replay-close")
    visitor.press("#share")
    yield "link"
    fragment = to_fragment(classic_after(36, seed=1).rounds[0])
    visitor.page.evaluate("fragment => { location.hash = fragment }", fragment)
    visitor["#invite"].wait_for()
    yield "invitation"
    visitor.page.evaluate("() => { document.querySelector = () => { throw new Error('test') } }")
    visitor.press("#invite-close")
    visitor["#error"].wait_for()
    visitor.page.evaluate("delete document.querySelector")
    visitor.errors.clear()
    yield "error"
