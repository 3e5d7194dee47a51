"""The places that more than one feature leads to. `app.py` says which feature draws each."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ronda.controller import Controller
from ui.kit.jobs import Job
from ui.shell.notices import Notice

if TYPE_CHECKING:
    from ronda.link import Shared


@dataclass(frozen=True)
class Menu:
    notice: Notice | None = None  # about the file or link just tried
    job: Job | None = None  # given up if the menu closes
    help_open: bool = False


@dataclass(frozen=True)
class Review:
    shared: "Shared"
    number: int | None = None  # in the player's own match; None for a round from a link
    move: int | None = None  # from 1. None is where it was left, which at first is its summary
    names: tuple[str, ...] | None = None  # for each seat. An empty first one is you


@dataclass(frozen=True)
class Share:
    shared: "Shared"
    outcome: str = ""  # the key of what to say about the copying


@dataclass(frozen=True)
class Lessons:
    """Their list."""


@dataclass(frozen=True)
class Term:
    """A word's meaning. It lies over the table or a dialog, and leaves either as it is."""

    name: str


@dataclass(frozen=True)
class SideTable:
    """Seats the player at another game, in front of the match. A subclass has the `view`."""

    game: Controller
    title: str  # the key of its name
