"""What a friend sees on opening a link. A solo round is a challenge, with a score to beat."""

from typing import TYPE_CHECKING, NamedTuple

from ronda.match import Match
from ui.actions import do
from ui.dialogs import Overlay, panel
from ui.nodes import Node, el
from ui.session import seating
from ui.session.notices import notice_of
from ui.session.sitting import sitting
from ui.setup.dialog import choose
from ui.tab import Tab
from ui.taps import HOLDS_BACK
from ui.words import LANGUAGES, Words, words_for

if TYPE_CHECKING:
    from ronda.link import Shared


class Invite(NamedTuple):
    shared: "Shared"
    fragment: str

    def is_in_play(self, tab: Tab) -> bool:
        """Watching it then would show the computer's hand."""
        held = tab.session.sitting
        return bool(
            held and not held.game.over and held.game.match.round.same_cards(self.shared.round)
        )

    def view(self, tab: Tab) -> Overlay:
        words, notice = tab.words, notice_of(tab.session.state)
        play = do(_accept, self.shared)
        if self.is_in_play(tab):
            other = el("button.pill", words("button.resume"), id="carry-on", on=do(seating.resume))
        else:
            watch = do(_watch, self.shared)
            other = el(
                "button.pill", words("sharing.watch"), id="watch", data_guard=HOLDS_BACK, on=watch
            )
        return panel(
            tab,
            "invite",
            words("sharing.challenge_title" if self.shared.level else "sharing.invite_title"),
            *self._offer(words),
            el("div.notice", el("p", *notice.told(words))) if notice else None,
            el("div.row", el("button.gold", words("sharing.play"), id="accept", on=play), other),
            el("div.row", *map(_language_link, LANGUAGES), dir="ltr"),
        )

    def _offer(self, words: Words) -> list[Node]:
        played, level = self.shared
        if level is None:
            return [el("p", words("sharing.invite_text"))]
        own, other = played.points()
        name = words(f"level.{level}")
        return [
            el("p.to-beat", *words.rich("sharing.to_beat", own=own, other=other, level=name)),
            el("p", words("sharing.challenge_text")),
        ]


def _language_link(language: str) -> Node:
    words = words_for(language)
    return el(
        "button.link",
        words("language.name"),
        id=f"speak-{language}",
        lang=words("language.tag"),
        on=do(choose, "language", language),
    )


def _accept(tab: Tab, shared: "Shared") -> None:
    match = Match.from_round(shared.round.up_to(0))
    level = shared.level or tab.preferences.settings.level
    challenge = shared if shared.level else None
    seating.propose(tab, sitting(match, "solo", level, tab.device.seed, challenge))


def _watch(tab: Tab, shared: "Shared") -> None:
    from ui.coach.review import reviewing  # noqa: PLC0415 - not needed at start-up

    tab.dialogs.open(reviewing(shared, None))
