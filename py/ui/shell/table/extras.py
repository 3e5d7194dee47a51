"""What a feature adds to a table."""

from collections.abc import Sequence
from typing import NamedTuple

from ronda.cards import Card
from ui.kit.jobs import Job
from ui.kit.nodes import Node


class Extras(NamedTuple):
    notes: Sequence[Node] = ()  # in the status, above its messages
    status: Sequence[Node] = ()  # in place of the status's messages
    caption: Sequence[Node] = ()  # a few words beside the game's name
    corner: Sequence[Node] = ()  # beside the hand
    pills: Sequence[Node] = ()  # beside the new-round button
    banner: Sequence[Node] = ()  # in place of the scores; such a table has no next round
    starred: Sequence[Card] = ()
    slots: Sequence[Node] = ()  # for each rank, a holder to put Classic's slot in
    looks: Sequence[str] = ()  # words for the `data-look` by which its styles lay the table out
    aside: str = ""  # for the screen reader, and only while it holds
    job: Job | None = None

    def joined(self, other: "Extras") -> "Extras":
        """The last two fields have room for one feature only."""
        lists = [(*ours, *theirs) for ours, theirs in zip(self[:-2], other[:-2], strict=True)]
        return Extras._make([*lists, self.aside or other.aside, self.job or other.job])
