"""What a friend sees on opening a link. A solo round is a challenge, with a score to beat."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ronda.match import Match
from ui.kit.actions import do
from ui.kit.frames import Frame
from ui.kit.nodes import Node, el
from ui.kit.taps import HOLDS_BACK
from ui.kit.words import Words
from ui.shell import starting
from ui.shell.dialogs import go, panel
from ui.shell.language import LANGUAGES, words_for
from ui.shell.match.saved import SavedMatch, Terms
from ui.shell.notices import notice_of
from ui.shell.places import Review
from ui.shell.tab import Tab

if TYPE_CHECKING:
    from ronda.link import Shared


@dataclass(frozen=True)
class Invite:
    shared: "Shared"
    fragment: str

    def is_in_play(self, tab: Tab) -> bool:
        """Watching it then would show the computer's hand."""
        held = tab.session.held
        return bool(
            held and not held.game.over and held.game.match.round.same_cards(self.shared.round)
        )

    def view(self, tab: Tab) -> Frame:
        words, notice = tab.words, notice_of(tab.session.state)
        play = do(_accept, self.shared)
        if self.is_in_play(tab):
            other = el("button.pill", words("button.resume"), id="carry-on", on=do(starting.resume))
        else:
            watch = do(go, Review(self.shared))
            other = el(
                "button.pill", words("challenge.watch"), id="watch", data_guard=HOLDS_BACK, on=watch
            )
        return panel(
            tab,
            "invite",
            words("challenge.challenge_title" if self.shared.level else "challenge.invite_title"),
            *self._offer(words),
            el("div.notice", el("p", *notice.told(words))) if notice else None,
            el("div.row", el("button.gold", words("challenge.play"), id="accept", on=play), other),
            el("div.row", *map(_language_link, LANGUAGES), dir="ltr"),
        )

    def _offer(self, words: Words) -> list[Node]:
        played, level = self.shared.round, self.shared.level
        if level is None:
            return [el("p", words("challenge.invite_text"))]
        own, other = played.points()
        name = words(f"level.{level}")
        return [
            el("p.to-beat", *words.rich("challenge.to_beat", own=own, other=other, level=name)),
            el("p", words("challenge.challenge_text")),
        ]


def _language_link(language: str) -> Node:
    words = words_for(language)
    return el(
        "button.link",
        words("language.name"),
        id=f"speak-{language}",
        lang=words("language.tag"),
        on=do(Tab.choose, language=language),
    )


def _accept(tab: Tab, shared: "Shared") -> None:
    match = Match.from_round(shared.round.up_to(0))
    level = shared.level or tab.settings.level
    challenge = shared._replace(answers=None) if shared.level else None
    starting.propose(tab, SavedMatch(match, Terms("solo", level, challenge, True), tab.device.seed))
