"""What the ways to the screens share."""

from functools import cache

from ronda.events import CallPaid, Played
from setups import classic_after
from tabs import Player, as_file

LONG_NAME = "عبد الرحمن بن عبد السلام"


@cache
def fullest(plays, mode="solo"):
    """Of some random rounds, the one with the most to show after so many plays."""

    def news(match):
        view = match.view(0)
        last = [event for event in view.history if isinstance(event, Played)][-2:]
        paid = [event.points for event in view.history[-5:] if isinstance(event, CallPaid)]
        shown = sum(min(len(each.taken), 4) + 2 * len(each.bonuses) for each in last)
        return 2 in paid, shown + 2 * sum(map(bool, view.calls))

    # An odd seed lets the computer lead, so that it is the person's turn after an odd play.
    match = max((classic_after(plays, seed) for seed in range(plays % 2, 300, 2)), key=news)
    return as_file(match, {"mode": mode, "level": "expert"})


def visitor(language, storage=None, **settings):
    return Player(storage, **{"language": language, "deck": "spanish"} | settings)


def at(language, save, **settings):
    return visitor(language, **settings).open_file(save)
