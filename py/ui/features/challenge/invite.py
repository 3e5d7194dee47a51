"""What a link opens on: an invitation to its round or, for a reply, the comparison."""

from dataclasses import dataclass

from ronda.errors import BadRecord
from ronda.link import Shared, from_fragment, to_fragment
from ronda.match import Match
from ui.features.challenge import scores
from ui.features.challenge.comparison import Comparison
from ui.features.challenge.games import KIND
from ui.features.challenge.memory import Memory
from ui.features.challenge.watching import watching
from ui.kit.actions import do
from ui.kit.frames import Frame
from ui.kit.nodes import Node, el
from ui.shell import starting
from ui.shell.dialogs import panel
from ui.shell.language import LANGUAGES, words_for
from ui.shell.menu.dialog import Menu
from ui.shell.notices import Notice, trouble
from ui.shell.seats import Seats
from ui.shell.tab import Place, Tab


def open_link(tab: Tab, memory: Memory, fragment: str, over_menu: bool) -> None:
    try:
        game = from_fragment(fragment)
    except BadRecord as error:
        tab.places.open_alone(Menu(Notice("notice.link", error)))
        return
    if not game:
        return
    if held := tab.session.held:
        memory.seen.note_played(held)
    if not (memory.seen.finished(game.round) or tab.session.in_play(game.round)):
        memory.invitation.write(to_fragment(game))
    invite = Invite(memory, game, fragment)
    if over_menu:
        tab.places.open(invite)
    else:
        tab.places.open_alone(invite)


@dataclass(frozen=True)
class Invite(Place):
    memory: Memory
    game: Shared
    link: str

    def fragment(self) -> str:
        return self.link

    def view(self, tab: Tab) -> Frame:
        words, game, notice = tab.words, self.game, trouble(tab)
        if game.answers:
            title, content = "challenge.result_title", self._reply(tab, game.answers)
        else:
            title = "challenge.challenge_title" if game.level else "challenge.invite_title"
            content = self._invitation(tab)
        return panel(
            tab,
            "invite",
            words(title),
            el("div.notice", el("p", *notice.told(words))) if notice else None,
            *content,
            el("div.row.speaking", *map(_language_link, LANGUAGES), dir="ltr"),
        )

    def _reply(self, tab: Tab, challenge: Shared) -> list[Node | None]:
        """A reply's comparison. Someone who has played neither game may take the challenge up."""
        words, compared = tab.words, Comparison.of_reply(self.memory, challenge, self.game)
        verdict = el("p.verdict", *compared.verdict(words))
        if compared.you is not None:
            buttons = compared.send_button(tab), compared.rematch_button(tab), self._carry_on(tab)
            return [compared.node(tab, verdict, *buttons)]
        own = self.memory.seen.finished(challenge.round)
        if not own:
            buttons = (
                self._accept_button(tab, challenge),
                compared.rematch_button(tab),
                self._carry_on(tab),
            )
            return [compared.node(tab, verdict, *buttons)]
        # A third player sees all three scores, and can send theirs.
        third = Comparison.of_answer(self.memory, challenge, own[-1])
        told = words.rich(
            "challenge.yours", margin=scores.margin(own[-1]), score=scores.score(words, own[-1])
        )
        return [
            compared.node(tab, verdict),
            el("p.offer", *told, " ", scores.aid_mark(words, own[-1]), id="own-score"),
            el(
                "div.row",
                third.send_button(tab),
                self._accept_button(tab, challenge, "pill"),
                third.rematch_button(tab),
            ),
        ]

    def _invitation(self, tab: Tab) -> list[Node | None]:
        """The offer to play these cards or, if the reader has done so, the comparison."""
        game = self.game
        own = self.memory.seen.finished(game.round) if game.level else []
        other_way = self._carry_on(tab) or self._watch_button(tab)
        is_own_link = any(each.round == game.round and not each.answers for each in own)
        if not own or is_own_link:
            return [*self._offer(tab), el("div.row", self._accept_button(tab, game), other_way)]
        compared = Comparison.of_answer(self.memory, game, own[-1])
        verdict = el("p.verdict", *compared.verdict(tab.words))
        again = self._accept_button(tab, game, "pill")
        return [
            compared.node(tab, verdict, compared.send_button(tab)),
            el("div.row", again, other_way, compared.rematch_button(tab)),
        ]

    def _offer(self, tab: Tab) -> list[Node]:
        words, game, sender = tab.words, self.game, self._sender(tab)
        if not game.level:
            return [el("p", *words.rich("challenge.invite_text", name=sender))]
        score, level = scores.score(words, game), scores.level(words, game)
        told = words.rich("challenge.scored", name=sender, score=score, level=level)
        mark = scores.aid_mark(words, game)
        is_seen = self.memory.seen.spoils(game.round.up_to(0))
        return [
            el("p.offer", *told, " ", mark, data_aided=bool(mark)),
            el("p", words("challenge.seen_text" if is_seen else "challenge.challenge_text")),
        ]

    def _sender(self, tab: Tab) -> str:
        return self.game.name or tab.words("challenge.friend")

    def _carry_on(self, tab: Tab) -> Node | None:
        if not (key := tab.session.in_play(self.game.round)):
            return None
        return el(
            "button.pill", tab.words("menu.resume"), id="carry-on", on=do(starting.resume, key)
        )

    def _watch_button(self, tab: Tab) -> Node | None:
        watch = watching(tab, self.memory, self.game, self._sender(tab))
        return (
            el("button.pill", tab.words("challenge.watch"), id="watch", on=watch) if watch else None
        )

    def _accept_button(self, tab: Tab, game: Shared, style: str = "gold") -> Node:
        return el(f"button.{style}", tab.words("challenge.play"), id="accept", on=do(_accept, game))


def _accept(tab: Tab, game: Shared) -> None:
    """A round for two has no score to beat, so it is played at the menu's level."""
    seats = Seats("solo", game.level or tab.settings.level)
    link = to_fragment(game) if game.level else True
    match = Match.from_round(game.round.up_to(0))
    starting.propose(tab, tab.session.new_match(match, seats, **{KIND: link}))


def _language_link(language: str) -> Node:
    words = words_for(language)
    return el(
        "button.link",
        words("language.name"),
        id=f"speak-{language}",
        lang=words("language.tag"),
        on=do(Tab.choose, language=language),
    )
