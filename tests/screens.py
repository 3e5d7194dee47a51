"""A tour of every screen, each at its fullest."""

import json
from functools import cache

from ronda import Match
from ronda.events import CallPaid, Played
from ronda.link import Shared, from_fragment, to_fragment
from ronda.players import AIDS
from setups import as_file, classic, classic_after, play, play_randomly, quick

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
    match = max((classic_after(plays, seed) for seed in range(plays % 2, 600, 2)), key=news)
    return as_file(match, {"mode": mode, "level": "expert"})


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


def every_screen(visitor, language):
    """Stops on each screen, and gives its name."""
    visitor.choose(language=language, mode="local")
    yield "modal"
    visitor.press("#lessons")
    yield "list of lessons"
    visitor.press("[data-lesson=safe]")
    visitor.play_card("2h")
    visitor["#lesson-text[data-outcome=wrong]"].wait_for()
    yield "a lesson's wrong card"
    visitor.press("#lesson-text [data-term]")
    yield "a word's meaning"
    visitor.press("#term-close")
    visitor.press("#lesson-next")
    yield "end of the lessons"
    visitor.press("#ready-close")
    visitor.press("#lesson-list-close")
    visitor.open_record(busy_quick())
    yield "four players, covered"
    visitor.open_record(crowded_quick())
    visitor.press("#reveal")
    yield "four players"
    visitor.play_round()
    yield "end of a Quick round"
    visitor.open_record(fullest(12, "local"))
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
    visitor.open_record(fullest(13))
    yield "new deal"
    visitor.press("#hint")
    visitor["#options"].wait_for()
    yield "hint"
    visitor.open_record(fullest(36))
    yield "end of a Classic round"
    visitor.press("#menu")
    yield "menu with rounds"
    visitor.press("#open-as-text")
    yield "copy or paste"
    visitor.press("#as-text-close")
    visitor.press("[data-round]")
    visitor["[data-verdict]"].first.wait_for()
    yield "review"
    visitor.press("[data-verdict]")
    yield "question on a marked move"
    visitor.press("#show-answer")
    yield "its answer"
    visitor["[data-verdict]"].last.press("Enter")
    visitor.press("#show-answer")
    visitor.press("#show-figures")
    yield "figures"
    visitor.press("#try-again")
    yield "practice"
    visitor.press("#leave-practice")
    visitor.press("#to-summary")
    visitor.press("#share")
    yield "link"
    answer = answering(fullest(36))
    challenge = from_fragment(json.loads(answer)["challenge"])
    visitor.open_link(to_fragment(Shared(classic_after(36, seed=2).round, "greedy", LONG_NAME)))
    yield "invitation"
    visitor.open_link(to_fragment(challenge))
    visitor["#decisive .chip"].first.wait_for()
    yield "invitation to cards that were played"
    own = Match.from_json(answer).round
    visitor.open_link(to_fragment(Shared(own, "expert", LONG_NAME, AIDS, challenge)))
    visitor["#invite #comparison #rematch"].wait_for()
    yield "reply"
    visitor.press("#invite-close")
    visitor.open_record(answer)
    yield "end of a challenge"
    visitor.page.evaluate("() => { document.querySelector = () => { throw new Error('test') } }")
    visitor.press("#menu")
    visitor["#error"].wait_for()
    visitor.page.evaluate("delete document.querySelector")
    visitor.errors.clear()
    yield "error"


def answering(text):
    """A save, as the answer to another play of its cards that has the most to show."""
    other = play_randomly(Match.from_round(Match.from_json(text).round.up_to(0)), 1)
    link = to_fragment(Shared(other.round, "expert", LONG_NAME, AIDS))
    return json.dumps(json.loads(text) | {"challenge": link, "hinted": [1], "seen": [1]})
