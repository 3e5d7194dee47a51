"""The stored results: a line for each link that was opened, played or sent here, oldest first."""

from collections.abc import Container

from ui.features.challenge.games import name_in
from ui.features.challenge.seen import Seen
from ui.kit.storage import Store, StoredText

RESULTS_KEY = "ronda.results"
OLD_INVITATION_KEY = "ronda.invitation"
OPENED, PLAYED = "opened", "played"
SENT = "sent"  # any link that has been shown for sending
POSTED = "posted"  # an unsigned one, once Copy or Send has been pressed
_REPLY = "-reply-"


class Results:
    """What earlier releases kept elsewhere is read in place until there is room to move it."""

    def __init__(self, store: Store, seen: Seen) -> None:
        self._text = StoredText(store, RESULTS_KEY)
        self._seen = seen
        self._old_invitation = StoredText(store, OLD_INVITATION_KEY)
        if seen.old_results() or self._old_invitation.read():
            moved = "\n".join(self.lines())
            # A refused move loses nothing, so it is no reason to warn.
            if store.edit(RESULTS_KEY, lambda _: moved, insists=False):
                seen.drop_old_results(lambda _: True)
                self._old_invitation.write("")

    @property
    def are_stored(self) -> bool:
        return self._text.is_stored

    def lines(self) -> list[str]:
        old = [f"{PLAYED} {link}" for link in self._seen.old_results() if name_in(link)]
        old += [f"{OPENED} {link}" for link in self._old_invitation.lines() if name_in(link)]
        stored = self._text.lines()
        return [line for line in old if line not in stored] + stored

    def by_board(self) -> dict[str, list[str]]:
        """By the board's name, the latest first."""
        boards: dict[str, list[str]] = {}
        for line in reversed(self.lines()):
            if name := _board_of(line):
                boards.setdefault(name, []).insert(0, line)
        return boards

    def of(self, name: str) -> list[str]:
        cards = name.partition("-")[2]
        return [line for line in self.lines() if cards in line and _board_of(line) == name]

    def has_played(self, name: str) -> bool:
        """These cards, at any level."""
        cards = name.partition("-")[2]
        return any(line.startswith(PLAYED) and cards in line for line in self.lines())

    def listed(self, begun: Container[str]) -> dict[str, list[str]]:
        """An ordinary round has no board until it is shared, or a link to its cards is opened."""
        return {
            name: lines
            for name, lines in self.by_board().items()
            if name in begun or any(not line.startswith(PLAYED) or _REPLY in line for line in lines)
        }

    def add(self, kind: str, link: str) -> None:
        if not self.has(kind, link):
            self._text.add_line(f"{kind} {link}")

    def add_as_latest(self, kind: str, link: str) -> None:
        new = f"{kind} {link}"
        self._text.edit_lines(lambda lines: [*(line for line in lines if line != new), new])

    def has(self, kind: str, link: str) -> bool:
        return f"{kind} {link}" in self.lines()

    def remove(self, kind: str, link: str) -> None:
        self._text.remove_line(f"{kind} {link}")

    def delete_board(self, name: str) -> None:
        self._seen.drop_old_results(lambda link: name_in(link) == name)
        self._old_invitation.edit_lines(lambda links: [x for x in links if name_in(x) != name])
        self._text.edit_lines(lambda lines: [line for line in lines if _board_of(line) != name])


def _board_of(line: str) -> str:
    return name_in(line.partition(" ")[2])
