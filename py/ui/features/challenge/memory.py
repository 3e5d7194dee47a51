"""What this browser remembers about challenges, besides the saved matches."""

from collections.abc import Iterable

from ronda.record import Round
from ui.features.challenge.games import read_link
from ui.features.challenge.seen import Seen
from ui.kit.storage import Storage, StoredText

NAME_KEY = "ronda.name"
INVITATION_KEY = "ronda.invitation"


class Memory:
    def __init__(self, storage: Storage) -> None:
        self.seen = Seen(storage)
        self.name = StoredText(storage, NAME_KEY)  # that signs links
        self.invitation = StoredText(storage, INVITATION_KEY)  # the latest link not yet answered

    def forget_invitation_to(self, rounds: Iterable[Round]) -> None:
        link = self.invitation.read()
        invited = read_link(link) if link else None
        if invited and any(map(invited.round.same_cards, rounds)):
            self.invitation.write("")
