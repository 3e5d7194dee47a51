"""Links and challenges."""

import json

from ronda import Match
from ronda.link import Shared, to_fragment
from ronda.players import AIDS
from screens.ways import LONG_NAME, at, fullest, visitor
from setups import play_randomly

ONE_LONG_WORD = "Wmwmwmwmwmwmwmwmwmwmwmwm"


def friend(name, seed, aids=(), answers=None, plays=36):
    """Another play of the cards that have the most to show."""
    dealt = Match.from_json(fullest(plays)).round.up_to(0)
    return Shared(play_randomly(Match.from_round(dealt), seed).round, "expert", name, aids, answers)


def answering(plays):
    link = to_fragment(friend(LONG_NAME, 1, AIDS, plays=plays))
    return json.dumps(json.loads(fullest(plays)) | {"challenge": link, "hinted": [1], "seen": [1]})


def among_friends(player):
    challenge = friend(LONG_NAME, 1, AIDS)
    for seed, name in enumerate(["", "Sara", ONE_LONG_WORD], 2):
        player.open_link(to_fragment(friend(name, seed, answers=challenge)))
    return player


def full_board(language):
    return among_friends(at(language, answering(36), share_sheet=True))


def invited(language, game):
    return visitor(language).open_link(to_fragment(game))


def watching(language):
    player = invited(language, friend(LONG_NAME, 1)).press("watch")
    for _ in range(4):
        player.act(player.screen.frame.job.then, None)
    return player


TABLES = {
    "to-beat": lambda language: at(language, answering(13)).press("hint").wait(),
    "challenge-over": lambda language: at(language, answering(36)),
    "invitation": lambda language: invited(language, friend(LONG_NAME, 1, AIDS)),
    "for-two": lambda language: invited(language, friend("", 1)._replace(level=None)),
    "board-unplayed": lambda language: among_friends(visitor(language)),
    "board": full_board,
    "parting": lambda language: full_board(language).press("decisive"),
    "watching": watching,
    "watched": lambda language: watching(language).wait(),
}
DIALOGS = {
    "share": lambda language: full_board(language).press("share"),
    "pair": lambda language: full_board(language).press_where(name=ONE_LONG_WORD),
    "boards": lambda language: full_board(language).press("all-boards"),
    "delete-board": lambda language: full_board(language).press("all-boards", "delete-1"),
}
