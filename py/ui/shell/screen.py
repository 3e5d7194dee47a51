"""Everything that the page shows, as one value."""

from collections.abc import Mapping
from typing import NamedTuple

from ui.kit.frames import Frame
from ui.kit.nodes import Node
from ui.shell.settings import Settings


class Screen(NamedTuple):
    frame: Frame  # the front one, with the regions and marks of the table behind it
    dialog: str | None
    live: Mapping[str, Node]  # by id, what is not behind a dialog
    settings: Settings
    fragment: str  # of the address
    depth: int  # the presses of Back that stay in the page
    behind: str | None = None  # a dialog that stays open under `dialog`

    @property
    def open_dialogs(self) -> list[str]:
        return [name for name in (self.behind, self.dialog) if name]
