"""Friends who send each other links, and what their boards show."""

import re

from ronda import Match
from ronda.link import Shared, from_fragment, to_fragment
from setups import classic_after, play_randomly
from tabs import Player, as_file
from ui.shell.language import words_for

WORDS = words_for("en")
YOU, FRIEND = WORDS("player.name", "you"), WORDS("challenge.friend")

FIRST = classic_after(36, seed=2)  # 4 to 4
SECOND = play_randomly(Match.from_round(FIRST.round.up_to(0)), 3)  # 0 to 3
CHALLENGE = Shared(FIRST.round, "greedy")
LINK = to_fragment(CHALLENGE)


def link(name="", match=FIRST, aids=(), level="greedy"):
    return to_fragment(Shared(match.round, level, name, aids))


def reply(challenger="", answerer="", match=SECOND):
    challenge = CHALLENGE._replace(name=challenger)
    return to_fragment(Shared(match.round, "greedy", answerer, (), challenge))


def answered(challenge=LINK, match=SECOND, storage=None, **settings):
    """On the score sheet of a challenge."""
    text = as_file(match, {"mode": "solo", "level": "greedy", "challenge": challenge})
    return Player(storage, **settings).open_file(text)


def sign(player, name):
    return player.choose(**{"player-name": name})


def sent(player, name=None):
    """The fragment of the link that the share button makes."""
    player.press("share")
    shown = (player if name is None else sign(player, name)).text("link")
    player.press("sharing-close")
    return shown[shown.index("#") :]


def aids_of(player):
    return from_fragment(sent(player.play_round())).aids


def follow(player, moves):
    """Plays the person's cards of these moves."""
    while (done := len(player.wait().game.match.round.moves)) < len(moves):
        player.play(moves[done])
    return player


def rows(player):
    """Each row of the board as it reads: place, name, marks, score and lead."""
    return [plain(player.visible(row)) for row in player.having("data-result", "comparison")]


def ranking(player):
    """What every reader of a board must agree on."""
    shown = ("data-result", "data-name", "data-aided", "data-won")
    return [
        (*map(row.attributes.get, shown), player.visible(row).split()[-4:])
        for row in player.having("data-result", "comparison")
    ]


def verdict(player):
    return plain(player.text("status"))


def gold(player):
    styles = {name: node.attributes.get("class", "") for name, node in player.screen.live.items()}
    return [name for name, style in styles.items() if "gold" in style.split()]


def plain(text):
    return re.sub("[\u2068\u2069]", "", text)
