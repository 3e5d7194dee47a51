"""What a link opens on: an invitation to its round or, for a reply, the comparison."""

from dataclasses import dataclass

from ronda.link import Shared
from ronda.match import Match
from ui.features.challenge import scores
from ui.features.challenge.comparison import Comparison
from ui.features.challenge.watching import watch
from ui.kit.actions import do
from ui.kit.frames import Frame
from ui.kit.nodes import Node, el
from ui.kit.taps import HOLDS_BACK
from ui.shell import starting
from ui.shell.dialogs import panel
from ui.shell.language import LANGUAGES, words_for
from ui.shell.match.saved import SavedMatch, Terms
from ui.shell.notices import notice_of
from ui.shell.tab import Tab


@dataclass(frozen=True)
class Invite:
    shared: Shared
    fragment: str = ""

    @property
    def title(self) -> str:
        """Its key."""
        if self.shared.answers:
            return "challenge.result_title"
        return "challenge.challenge_title" if self.shared.level else "challenge.invite_title"

    def view(self, tab: Tab) -> Frame:
        words, notice, compared = tab.words, notice_of(tab.session.state), self._comparison(tab)
        resume = el("button.pill", words("button.resume"), id="carry-on", on=do(starting.resume))
        carry_on = [resume] if tab.session.is_playing(self.shared.round) else []
        content: list[Node | None]
        if compared and self.shared.answers:
            content = [compared.node(tab, compared.rematch(tab), *carry_on)]
        else:
            play = el("button.gold", words("challenge.play"), id="accept", on=do(self._accept))
            others = carry_on or [self._watch_pill(tab)]
            content = [
                *self._offer(tab, brief=bool(compared)),
                compared.node(tab) if compared else None,
                el("div.row", play, *others, compared.rematch(tab) if compared else None),
            ]
        return panel(
            tab,
            "invite",
            words(self.title),
            el("div.notice", el("p", *notice.told(words))) if notice else None,
            *content,
            el("div.row.languages", *map(_language_link, LANGUAGES), dir="ltr"),
        )._replace(job=compared.job(tab) if compared else None)

    def _comparison(self, tab: Tab) -> Comparison | None:
        shared = self.shared
        if shared.answers:
            return Comparison.of_reply(tab, shared.answers, shared)
        own = tab.session.seen.finished(shared.round) if shared.level else []
        is_anothers = all(game.round != shared.round for game in own)
        return Comparison.of_answer(tab, shared, own[-1]) if own and is_anothers else None

    def _offer(self, tab: Tab, brief: bool) -> list[Node]:
        words, shared, sender = tab.words, self.shared, self._sender(tab)
        if not shared.level:
            return [el("p", *words.rich("challenge.invite_text", name=sender))]
        score, level = scores.score(words, shared), scores.level(words, shared)
        told = words.rich("challenge.scored", name=sender, score=score, level=level)
        mark = scores.aid_mark(words, shared)
        offer = el("p.offer.brief" if brief else "p.offer", *told, " ", mark, data_aided=bool(mark))
        if tab.session.seen.spoils(shared.round.up_to(0)):
            return [offer, el("p.small", words("challenge.seen_text"))]
        return [offer, el("p", words("challenge.challenge_text"))]

    def _sender(self, tab: Tab) -> str:
        return self.shared.name or tab.words("player.friend")

    def _watch_pill(self, tab: Tab) -> Node:
        label, opens = tab.words("challenge.watch"), do(watch, self.shared, self._sender(tab))
        return el("button.pill", label, id="watch", data_guard=HOLDS_BACK, on=opens)

    def _accept(self, tab: Tab) -> None:
        shared = self.shared
        challenge = shared if shared.level else None
        terms = Terms("solo", shared.level or tab.settings.level, challenge, invited=True)
        match = Match.from_round(shared.round.up_to(0))
        starting.propose(tab, SavedMatch(match, terms, tab.device.seed))


def _language_link(language: str) -> Node:
    words = words_for(language)
    return el(
        "button.link",
        words("language.name"),
        id=f"speak-{language}",
        lang=words("language.tag"),
        on=do(Tab.choose, language=language),
    )
