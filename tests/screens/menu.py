"""The menu, what it says of the saves, and the players' names."""

from ronda import Match
from ronda.link import Shared, to_fragment
from screens.ways import LONG_NAME, at, visitor
from setups import classic_after, play_randomly
from tabs import Storage, as_file
from ui.kit.browsers import Browser
from ui.shell.match.keys import LAST_KEY, OLD_KEY, OLD_PREFIX, every_match

SAFARI = Browser("Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Safari/604.1")
NAMES = [LONG_NAME, "Driss", "", "Wwwwwwwwwwwwwwwwwwwwwwww"]


def all_seven():
    """Each match is in its fourth round, and that against Hard was played last."""
    storage = Storage({LAST_KEY: "ronda.match.classic-solo-expert"})
    for seed, (key, choices) in enumerate(every_match().items()):
        match = Match(choices["rules"], int(choices.get("players", 2)), seed=seed)
        for _ in range(3):
            play_randomly(match, seed).next_round()
        seats = {"mode": choices["mode"], "level": choices.get("level", "counter")}
        storage[key] = as_file(play_randomly(match, seed, plays=4), seats)
    return storage


def under_way(language):
    return visitor(language, all_seven()).press("resume", "menu")


def fullest_menu(language):
    """On an iPhone, in the middle of a challenge."""
    link = to_fragment(Shared(classic_after(36, seed=20).round, "expert"))
    player = visitor(language, all_seven(), browser=SAFARI).open_link(link).press("accept")
    return player.wait().play().press("menu")


def spares(language):
    seats = {"mode": "solo", "level": "expert"}
    saves = {f"{OLD_PREFIX}{n}": as_file(classic_after(40, seed=n), seats) for n in range(3)}
    return visitor(language, Storage(saves)).press("open-match")


def named(language):
    return at(language, as_file(Match("quick", 4, seed=1), {"mode": "local", "names": NAMES}))


def unsaved(language):
    storage = Storage()
    storage.room = 0
    return visitor(language, storage, mode="local").press("start").play()


TABLES = {
    "unsaved": unsaved,
    "named": named,
}
DIALOGS = {
    "menu": visitor,
    "menu-classic": lambda language: visitor(language, rules="classic"),
    "under-way": under_way,
    "fullest-menu": fullest_menu,
    "menu-of-four": lambda language: visitor(
        language, all_seven(), rules="quick", mode="local", players="4"
    ),
    "menu-unsaved": lambda language: unsaved(language).press("menu"),
    "help": lambda language: under_way(language).press("help"),
    "damaged": lambda language: visitor(language, Storage({OLD_KEY: '{"version": 1, "rules"'})),
    "ask": lambda language: under_way(language).open_file(as_file(classic_after(40, seed=9), {})),
    "paste": spares,
    "naming": lambda language: named(language).press("rename"),
}
