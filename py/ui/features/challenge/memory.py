"""What this browser remembers about challenges, besides their saves."""

from ui.features.challenge.games import KIND, name_of_save
from ui.features.challenge.results import Results
from ui.features.challenge.seen import Seen
from ui.kit.storage import Store, StoredText
from ui.shell.tab import Tab

NAME_KEY = "ronda.name"


class Memory:
    def __init__(self, store: Store) -> None:
        self.seen = Seen(store)
        self.results = Results(store, self.seen)
        self.name = StoredText(store, NAME_KEY)  # that signs links
        self.replayed: set[str] = set()  # the boards that this tab can now draw at once

    def boards(self, tab: Tab) -> dict[str, list[str]]:
        """Each board's lines by its name, the latest first. A save alone makes a board too."""
        begun = [name_of_save(key) for key in tab.session.keys(KIND)]
        listed = self.results.listed(begun)
        return listed | {name: [] for name in begun if name not in listed}
