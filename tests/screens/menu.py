"""The menu, and what it says of the saves."""

from screens.ways import visitor
from setups import classic_after
from tabs import Storage, as_file
from ui.shell.match.shelf import MATCH_KEY


def under_way(language):
    """A Classic match of three rounds, with two others put aside."""
    player = visitor(language, mode="local").press("start").play().press("menu")
    player.choose(mode="solo").press("start").play().wait()
    return player.open_file(as_file(classic_after(36 * 3 + 4, seed=2), {})).press("menu")


def unsaved(language):
    storage = Storage()
    storage.room = 0
    return visitor(language, storage, mode="local").press("start").play()


TABLES = {
    "unsaved": unsaved,
}
DIALOGS = {
    "menu": visitor,
    "menu-classic": lambda language: visitor(language, rules="classic"),
    "under-way": under_way,
    "help": lambda language: visitor(language, rules="classic").press("help"),
    "damaged": lambda language: visitor(language, Storage({MATCH_KEY: '{"version": 1, "rules"'})),
    "ask": lambda language: under_way(language).press("start"),
    "paste": lambda language: under_way(language).press("open-match"),
}
