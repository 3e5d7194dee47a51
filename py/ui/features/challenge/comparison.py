"""Two games of the same cards side by side: who did better, and where they parted."""

from dataclasses import dataclass
from functools import lru_cache

from ronda.cards import Card
from ronda.coach import rivals
from ronda.coach.rivals import Games, Parting
from ronda.link import Shared
from ronda.match import Match
from ui.features.challenge import scores
from ui.features.challenge.games import KIND, read_link
from ui.features.challenge.memory import Memory
from ui.features.challenge.share import Sharing
from ui.features.challenge.watching import watching
from ui.kit.actions import do
from ui.kit.frames import Frame
from ui.kit.nodes import Child, Node, el
from ui.kit.words import Words, number, with_halves
from ui.shell import starting
from ui.shell.dialogs import go, panel
from ui.shell.seats import Seats
from ui.shell.tab import Place, Tab

CHALLENGER, ANSWER = SIDES = (0, 1)
PERSON = 0


@lru_cache(maxsize=1)
def _judged(rounds: Games) -> tuple[int | None, Parting | None]:
    """The side that did better, and where. Cached, since it replays both games."""
    return rivals.better(rounds), rivals.parting(rounds)


@dataclass(frozen=True)
class Comparison(Place):
    """Two games compared, as a dialog of its own or as part of an invitation or a table."""

    memory: Memory
    games: tuple[Shared, Shared]  # the challenge and its answer
    you: int | None  # which of them the reader played

    @staticmethod
    def of_answer(memory: Memory, challenge: Shared, own: Shared) -> "Comparison":
        answer = scores.signed(memory, own)._replace(answers=challenge)
        return Comparison(memory, (challenge, answer), ANSWER)

    @staticmethod
    def of_reply(memory: Memory, challenge: Shared, answer: Shared) -> "Comparison":
        """The reader is whoever played those very moves in this browser, in that role."""
        own = memory.seen.finished(answer.round)
        if any(game.answers and game.round == answer.round for game in own):
            return Comparison(memory, (challenge, answer), ANSWER)
        if any(not game.answers and game.round == challenge.round for game in own):
            return Comparison(memory, (challenge, answer), CHALLENGER)
        return Comparison(memory, (challenge, answer), None)

    @property
    def rounds(self) -> Games:
        return self.games[CHALLENGER].round, self.games[ANSWER].round

    def view(self, tab: Tab) -> Frame:
        verdict = el("p.verdict", *self.verdict(tab.words))
        node = self.node(tab, verdict, self.send_button(tab), self.rematch_button(tab))
        return panel(tab, "compared", tab.words("challenge.result_title"), node)

    def verdict(self, words: Words) -> list[Child]:
        winner, _ = _judged(self.rounds)
        if winner is None:
            return words.rich("challenge.level")
        who = "you" if winner == self.you else ""
        return words.rich("challenge.ahead", who, player=self._player(words, winner))

    def node(self, tab: Tab, verdict: Node | None, *buttons: Node | None) -> Node:
        """Both scores. Each opens its game's review, unless those cards are in play."""
        may_look = not tab.session.in_play(self.games[ANSWER].round)
        order = SIDES[::-1] if self.you == ANSWER else SIDES
        return el(
            "div",
            verdict,
            el("div.rivals", *(self._side(tab, side, may_look) for side in order)),
            self._decisive(tab) if may_look else None,
            el("div.row", *buttons) if any(buttons) else None,
            id="comparison",
        )

    def send_button(self, tab: Tab, style: str = "gold") -> Node | None:
        """The button that sends the reader's own score, if this comparison shows it."""
        if self.you is None or not tab.device.address:
            return None
        label = tab.words("challenge.send_back" if self.you == ANSWER else "challenge.send_own")
        sharing = Sharing(self.memory, self.games[self.you])
        return el(f"button.{style}", label, id="share", on=do(go, sharing))

    def rematch_button(self, tab: Tab) -> Node:
        return el("button.pill", tab.words("challenge.rematch"), id="rematch", on=do(self._rematch))

    def _player(self, words: Words, side: int) -> str:
        """Names say who is who, unless one is missing or both are the same."""
        name, other = self.games[side].name, self.games[1 - side].name
        if side == self.you:
            return words("player.name", "you")
        if name and (name != other or self.you is not None):
            return name
        if self.you is None:
            role = words("challenge.challenger" if side == CHALLENGER else "challenge.answer")
        else:
            role = words("challenge.friend")
        return f"{role} (\u2068{name}\u2069)" if name else role

    def _name_at_table(self, words: Words, side: int) -> str:
        return "" if side == self.you else self._player(words, side)

    def _side(self, tab: Tab, side: int, may_look: bool) -> Node:
        words, game = tab.words, self.games[side]
        name = self._name_at_table(words, side)
        watch = watching(tab, self.memory, game, name) if may_look else None
        return el(
            "button.total" if watch else "div.total",
            el("b", el("bdi", self._player(words, side))),
            " ",
            el("strong", scores.margin(game)),
            " ",
            el("span.small", *scores.score(words, game)),
            " ",
            scores.aid_mark(words, game),
            id=f"game-{side}",
            data_won=side == _judged(self.rounds)[0],
            data_aided=bool(game.aids),
            on=watch,
        )

    def _decisive(self, tab: Tab) -> Node | None:
        words = tab.words
        winner, parting = _judged(self.rounds)
        if rivals.same_game(self.rounds):
            return el("p.small", words("challenge.same_game"))
        if winner is None or parting is None:
            return None
        # The reader's own game, or else the winner's.
        side = winner if self.you is None else self.you
        name = self._name_at_table(words, side)
        remark = self._what_came(tab, winner, parting)
        tags = self._choices(words, side, parting.move) if parting.seat == PERSON else []
        watch = watching(tab, self.memory, self.games[side], name, parting.move, remark, tags)
        key = "challenge.parted" if parting.seat == PERSON else "challenge.computer_parted"
        told = words.rich(key, move=parting.move)
        return el("button.link", *told, id="decisive", on=watch) if watch else el("p.small", *told)

    def _choices(self, words: Words, shown_side: int, move: int) -> list[tuple[Card, str]]:
        """Who chose which card of the hand that is shown. The other game's suits may differ."""
        *_, before = self.rounds[shown_side].up_to(move - 1).states()
        return [
            (card, self._player(words, side))
            for side in SIDES
            for card in before.hands[PERSON]
            if card.rank == self.rounds[side].moves[move - 1].rank
        ]

    def _what_came(self, tab: Tab, winner: int, parting: Parting) -> list[Child]:
        """Each game's card at that move, and what the winner had gained when they met again."""
        words = tab.words
        told: list[Child] = []
        for side in (winner, 1 - winner):
            key = "challenge.chose" if parting.seat == PERSON else "challenge.computer_chose"
            card = tab.faces.chip(self.rounds[side].moves[parting.move - 1])
            who = "you" if side == self.you else ""
            told += [*words.rich(key, who, player=self._player(words, side), card=card), " "]
        return told + words.rich(
            "challenge.met_again" if parting.until else "challenge.never_met",
            "you" if winner == self.you else "",
            player=self._player(words, winner),
            move=parting.until or 0,
            points=words.rich(
                "challenge.points",
                count=_whole(parting.gain),
                points=number(with_halves(parting.gain)),
            ),
        )

    def _rematch(self, tab: Tab) -> None:
        """It replaces only a challenge that can be compared again. Any other is put aside."""
        seats = Seats("solo", self.games[CHALLENGER].level or tab.settings.level)
        # With no seed, which would deal the challenger the same cards again.
        new = tab.session.new_match(Match("classic"), seats, **{KIND: True})
        starting.begin(tab, new)


def _whole(points: float) -> int:
    """The count whose form a number of points takes: that of 1 up to one, else the next above."""
    return int(points + 0.5)


def open_last(tab: Tab, memory: Memory) -> None:
    answer = read_link(memory.seen.last_reply())
    if answer and answer.answers:
        tab.places.open(Comparison.of_answer(memory, answer.answers, answer))
