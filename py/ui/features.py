"""How a feature's folder joins the page: its `__init__` has a `FEATURE`, which `app` lists."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ronda.cards import Card
from ronda.controller import Controller
from ui.jobs import Job
from ui.nodes import Node
from ui.tab import Tab


class Extras(NamedTuple):
    """What a feature adds to a table."""

    notes: Sequence[Node] = ()  # in the status, above its messages
    status: Sequence[Node] = ()  # in place of the status's messages
    corner: Sequence[Node] = ()  # beside the hand
    pills: Sequence[Node] = ()  # beside the new-round button
    banner: Sequence[Node] = ()  # in place of the scores; such a table has no next round
    starred: Sequence[Card] = ()
    aside: str = ""  # for the screen reader, and only while it holds
    job: Job | None = None

    def joined(self, other: "Extras") -> "Extras":
        return Extras(
            (*self.notes, *other.notes),
            (*self.status, *other.status),
            (*self.corner, *other.corner),
            (*self.pills, *other.pills),
            (*self.banner, *other.banner),
            (*self.starred, *other.starred),
            self.aside or other.aside,
            self.job or other.job,
        )


class Feature(NamedTuple):
    menu: Callable[[Tab], Sequence[Node]] | None = None  # at the foot of the modal
    table: Callable[[Tab, Controller], Extras] | None = None  # at the match's own table
