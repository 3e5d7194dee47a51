"""Links and challenges."""

import json

from ronda import Match
from ronda.link import Shared, from_fragment, to_fragment
from ronda.players import AIDS
from screens.ways import LONG_NAME, at, fullest, visitor
from setups import play_randomly


def answering(text):
    """A save, as the answer to another play of its cards that has the most to show."""
    other = play_randomly(Match.from_round(Match.from_json(text).round.up_to(0)), 1)
    link = to_fragment(Shared(other.round, "expert", LONG_NAME, AIDS))
    return json.dumps(json.loads(text) | {"challenge": link, "hinted": [1], "seen": [1]})


def reply():
    answer = answering(fullest(36))
    challenge = from_fragment(json.loads(answer)["challenge"])
    return to_fragment(Shared(Match.from_json(answer).round, "expert", "Sara", (), challenge))


TABLES = {
    "to-beat": lambda language: at(language, answering(fullest(13))).press("hint").wait(),
    "comparison": lambda language: at(language, answering(fullest(36))),
    "parting": lambda language: visitor(language).open_link(reply()).press("decisive"),
}
DIALOGS = {
    "share": lambda language: at(language, answering(fullest(36)), share_sheet=True).press(
        "to-board", "share"
    ),
    "invite": lambda language: visitor(language).open_link(
        json.loads(answering(fullest(36)))["challenge"]
    ),
    "reply": lambda language: visitor(language).open_link(reply()),
    "played": lambda language: at(language, fullest(36)).open_link(
        json.loads(answering(fullest(36)))["challenge"]
    ),
}
