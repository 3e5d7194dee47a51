"""What a feature is. Its subclass holds its state, and fills only the hooks that it needs."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

from ronda.record import Round
from ui.kit.actions import Action
from ui.kit.nodes import Node
from ui.kit.storage import Store
from ui.shell.match.saved import Claim, SavedMatch
from ui.shell.scene import Addition, Scene
from ui.shell.seats import Seats
from ui.shell.wishes import Wish

if TYPE_CHECKING:
    from ui.shell.tab import Tab

# The menu's rows: under the title, beside the help, beside the languages, and the small print.
# The first shows only when the match last played is one that no choices lead to.
Row = Literal["top", "pills", "links", "notes"]
Rows = Mapping[Row, Sequence[Node]]


class Feature:
    def __init__(self, storage: Store) -> None:
        """Each tab makes its own. `storage` is for what the feature keeps between visits."""

    def in_form(self) -> Rows:
        """Controls that are always in the menu, even before Python. `fixed` gives their words."""
        return {}

    def in_menu(self, tab: "Tab") -> Rows:
        """Controls that depend on the state of things. They follow those of `in_form`."""
        return {}

    def at_table(self, tab: "Tab", scene: Scene) -> Addition | None:
        """What this feature adds to a table. `scene.is_match` tells the match's from any other."""
        return None

    def grants(self, tab: "Tab", wish: Wish) -> Action | None:
        """The way to what another feature would like to lead to, if this one has it."""
        return None

    def open_link(self, tab: "Tab", fragment: str) -> None:
        """The address has a new fragment, which may be meant for another feature."""

    def claims(self, first_round: Round, seats: Seats, notes: Mapping[str, Any]) -> Claim | None:
        """What the feature's own keys in a save make of that match. The shell saves `notes`."""
        return None

    def warns_of(self, tab: "Tab", coming: SavedMatch) -> str:
        """A sentence for the question before this match replaces another."""
        return ""

    def follow(self, tab: "Tab") -> None:
        """Called after every action, before the screen is drawn."""
