"""Everything that the page shows, as one value."""

from collections.abc import Mapping
from typing import NamedTuple

from ui.actions import Action
from ui.dialogs import Marks, Regions
from ui.jobs import Job
from ui.nodes import Node
from ui.setup.settings import Settings


class Screen(NamedTuple):
    settings: Settings
    regions: Regions  # one that is left out is emptied
    marks: Marks
    dialog: str | None
    live: Mapping[str, Node]  # by id, what is not behind a dialog
    focus: str
    in_view: tuple[str, object] | None
    keys: Mapping[str, Action]
    aside: str  # for the screen reader; it leaves the page as soon as it changes
    fragment: str  # of the address
    job: Job | None
