"""Two games of the same cards side by side: who did better, and where that was decided."""

from dataclasses import dataclass
from functools import lru_cache, partial

from ronda.coach import rivals
from ronda.coach.rivals import Choice, Games
from ronda.link import Shared
from ronda.match import Match
from ronda.slices import finish
from ui.features.challenge import scores
from ui.features.challenge.signature import signed
from ui.features.challenge.watching import watch
from ui.kit.actions import do
from ui.kit.frames import Frame
from ui.kit.jobs import Job, job
from ui.kit.nodes import Node, el
from ui.kit.taps import HOLDS_BACK
from ui.kit.words import Words
from ui.shell import starting
from ui.shell.dialogs import panel
from ui.shell.match.saved import SavedMatch, Terms
from ui.shell.tab import Tab
from ui.shell.table.parts import share_pill

CHALLENGER, ANSWER = SIDES = (0, 1)
_better = lru_cache(maxsize=1)(rivals.better)


class Decided(dict[Games, Choice | None]):
    """Each pair of games is judged once."""


@dataclass(frozen=True)
class Comparison:
    """Other screens draw its `node`. As a place, it is the dialog that the menu opens."""

    games: tuple[Shared, Shared]  # the challenge and its answer
    you: int | None  # which of them the reader played

    @staticmethod
    def of_answer(tab: Tab, challenge: Shared, own: Shared) -> "Comparison":
        return Comparison((challenge, signed(tab, own)), ANSWER)

    @staticmethod
    def of_reply(tab: Tab, challenge: Shared, answer: Shared) -> "Comparison":
        """The reader is whoever played those very moves in this browser, in that role."""
        own = {(bool(game.answers), game.round) for game in tab.session.seen.finished(answer.round)}
        is_challenger, is_answer = (False, challenge.round) in own, (True, answer.round) in own
        you = ANSWER if is_answer else CHALLENGER if is_challenger else None
        return Comparison((challenge, answer), you)

    @property
    def rounds(self) -> Games:
        return self.games[CHALLENGER].round, self.games[ANSWER].round

    def view(self, tab: Tab) -> Frame:
        node = self.node(tab, *self.send_back(tab), self.rematch(tab))
        frame = panel(tab, "compared", tab.words("challenge.result_title"), node)
        return frame._replace(job=self.job(tab))

    def node(self, tab: Tab, *buttons: Node) -> Node:
        words, winner = tab.words, _better(self.rounds)
        if winner is None:
            verdict = words.rich("challenge.level")
        else:
            who = "you" if winner == self.you else ""
            verdict = words.rich("challenge.ahead", who, player=self._player(words, winner))
        levels = " / ".join(dict.fromkeys(scores.level(words, self.games[n]) for n in self._order))
        may_look = not tab.session.is_playing(self.games[ANSWER].round)
        return el(
            "div",
            el(
                "div",
                el("p.headline", *verdict),
                " ",
                el("p.small", *words.rich("challenge.terms", level=levels)),
            ),
            el("div.rivals", *(self._side(words, n, n == winner, may_look) for n in self._order)),
            self._decisive(tab) if may_look else None,
            el("div.row", *buttons) if buttons else None,
            id="comparison",
        )

    def job(self, tab: Tab) -> Job | None:
        if self.rounds in tab.own(Decided):
            return None
        return job(self.rounds, partial(rivals.decisive, self.rounds), self._decided)

    def send_back(self, tab: Tab) -> list[Node]:
        return share_pill(tab, self.games[ANSWER], "challenge.send_back", self._is_front(tab))

    def rematch(self, tab: Tab) -> Node:
        deal = do(_rematch, self.games[CHALLENGER].level or tab.settings.level)
        label = tab.words("challenge.rematch")
        return el("button.pill", label, id="rematch", data_guard=HOLDS_BACK, on=deal)

    def _is_front(self, tab: Tab) -> bool:
        return tab.dialog in (None, self)

    @property
    def _order(self) -> tuple[int, ...]:
        return SIDES[::-1] if self.you == ANSWER else SIDES

    def _player(self, words: Words, side: int) -> str:
        """Names say who is who, unless one is missing or both are the same."""
        name, other = self.games[side].name, self.games[1 - side].name
        if side == self.you:
            role = words("player.name", "you")
        elif name and (name != other or self.you is not None):
            return name
        elif self.you is None:
            role = words("challenge.challenger" if side == CHALLENGER else "challenge.answer")
        else:
            role = words("player.friend")
        return f"{role} (\u2068{name}\u2069)" if name else role

    def _side(self, words: Words, side: int, won: bool, may_look: bool) -> Node:
        game = self.games[side]
        return el(
            "button.rival" if may_look else "div.rival",
            el("b", el("bdi", self._player(words, side))),
            " ",
            el(
                "span.figures",
                el("strong", scores.margin(game)),
                " ",
                el("span", *scores.score(words, game)),
            ),
            " ",
            scores.aid_mark(words, game),
            " ",
            el("span.small", words("button.review")) if may_look else None,
            id=f"game-{side}",
            data_won=won,
            data_aided=bool(game.aids),
            data_guard=HOLDS_BACK if may_look else None,
            on=do(self._watch, side) if may_look else None,
        )

    def _decisive(self, tab: Tab) -> Node:
        words, choice = tab.words, tab.own(Decided).get(self.rounds)
        if not rivals.differences(self.rounds):
            return el("p.small", words("challenge.same_game"))
        told = [el("span", words("challenge.where"))]
        if choice:
            # Each card lies under the result of the one who played it.
            first, second = (
                el(
                    "span",
                    el("span.unseen", self._player(words, side), " "),
                    tab.faces.chip(self.rounds[side].moves[choice.move - 1]),
                )
                for side in self._order
            )
            told = [first, el("span", *words.rich("challenge.decided", move=choice.move)), second]
        opens = do(self._watch_decisive)
        return el("button.pill", *told, id="decisive", data_guard=HOLDS_BACK, on=opens)

    def _decided(self, tab: Tab, choice: Choice | None) -> None:
        tab.own(Decided)[self.rounds] = choice

    def _watch(self, tab: Tab, side: int, move: int | None = None) -> None:
        player = "" if side == self.you else self._player(tab.words, side)
        watch(tab, self.games[side], player, move)

    def _watch_decisive(self, tab: Tab) -> None:
        if choice := tab.own(Decided).get(self.rounds) or finish(rivals.decisive(self.rounds)):
            self._watch(tab, choice.game, choice.move)


def _rematch(tab: Tab, level: str) -> None:
    """With no seed, which would deal the challenger the same cards again."""
    terms = Terms("solo", level, invited=True)
    starting.propose(tab, SavedMatch(Match("classic"), terms, tab.device.seed))
