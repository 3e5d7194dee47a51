"""Two rows of a board, set against each other: where the games parted, and what that was worth."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from ronda.cards import Card
from ronda.coach import rivals
from ronda.coach.rivals import PERSON, Games, Parting
from ronda.players import HARD
from ronda.slices import finish
from ui.features.challenge import looking, scores
from ui.features.challenge.board import Board, Row
from ui.features.challenge.memory import Memory
from ui.features.challenge.watching import watch
from ui.kit.actions import Action, do
from ui.kit.frames import Frame
from ui.kit.nodes import Child, el
from ui.kit.words import Words, number, with_halves
from ui.shell.dialogs import panel
from ui.shell.tab import Place, Tab
from ui.shell.wishes import LookAt

# Each replays both games.
_parting = lru_cache(maxsize=8)(rivals.parting)
_other_answer = lru_cache(maxsize=8)(rivals.other_answer)


class Pair(NamedTuple):
    board: Board
    winner: Row  # in a tie, whichever is listed first
    loser: Row

    @staticmethod
    def of(board: Board, one: Row, other: Row) -> "Pair":
        return Pair(board, *sorted((one, other), key=board.rows.index))

    @property
    def rounds(self) -> Games:
        return self.winner.game.round, self.loser.game.round

    @property
    def parting(self) -> Parting | None:
        return _parting(self.rounds)

    def question(self, words: Words) -> list[Child]:
        winner, loser = (
            scores.player(words, self.board, row, False) for row in (self.winner, self.loser)
        )
        if self.loser == self.board.own:
            return words.rich("challenge.ahead_of_you", player=winner)
        form = scores.form(self.board, self.winner)
        return words.rich("challenge.ahead", form, player=winner, other=loser)

    def about_hard(self, words: Words) -> list[Child]:
        move = _other_answer(self.rounds) if self.board.level == HARD else None
        return words.rich("challenge.hard_reads", move=move) if move else []

    def way_to_parting(self, tab: Tab, memory: Memory) -> Action | None:
        """Only a press has the coach judge the move."""
        can_review = tab.way_to(LookAt(looking.round_of(tab.words, self.board, self.winner)))
        return do(self._open, memory, self.parting) if self.parting and can_review else None

    def story(self, tab: Tab, parting: Parting) -> list[list[Child]]:
        """Each game's card, what the winner gained by it, and whether that was skill."""
        words, move = tab.words, parting.move
        is_choice = parting.seat == PERSON
        key = "challenge.chose" if is_choice else "challenge.computer_chose"
        cards = [tab.faces.chip(played.moves[move - 1]) for played in self.rounds]
        winner = self._about(words, self.winner, key, is_choice, card=cards[0])
        loser = self._about(words, self.loser, key, is_choice, card=cards[1])
        halves = number(with_halves(parting.gain))
        # A number with a half is worded as the whole number above it.
        points = words.rich("challenge.points", count=int(parting.gain + 0.5), points=halves)
        gain = self._about(words, self.winner, "challenge.gained", True, points=points)
        why = self._merit(tab, move) if is_choice else self.about_hard(words)
        return [[*winner, " ", *loser], gain, why]

    def _about(
        self, words: Words, row: Row, key: str, opens: bool, **values: Child | list[Child]
    ) -> list[Child]:
        name = scores.player(words, self.board, row, opens)
        return words.rich(key, scores.form(self.board, row), player=name, **values)

    def _merit(self, tab: Tab, move: int) -> list[Child]:
        from ronda.coach.merit import merit  # noqa: PLC0415 - a board is drawn without the coach

        words, chip = tab.words, tab.faces.chip
        found = finish(merit(*self.rounds, move))
        card, other = (chip(played.moves[move - 1]) for played in self.rounds)
        if found.kind == "better":
            told = words.rich("challenge.better", card=card)
        elif found.kind == "worse":
            told = words.rich("challenge.luckier", card=card, other=other)
        else:
            told = words.rich("challenge.even", card=card)
        if not found.is_best_found:
            # The review asks for that card, so it is not named.
            told += [" ", words("challenge.neither_best")]
        return told

    def _open(self, tab: Tab, memory: Memory, parting: Parting) -> None:
        shown = self.loser if self.loser == self.board.own else self.winner
        story = [child for told in self.story(tab, parting) if told for child in (*told, " ")]
        remark = [el("span.parting", *story[:-1])]
        tags = self._choices(tab.words, shown, parting.move) if parting.seat == PERSON else []
        played = looking.round_of(tab.words, self.board, shown)
        if way := looking.review(tab, memory, played, parting.move, remark, tags):
            way.run(tab)

    def _choices(self, words: Words, shown: Row, move: int) -> list[tuple[Card, str]]:
        """Who chose which card of the hand that is shown. The other game's suits may differ."""
        before = shown.game.round.up_to(move - 1).last_state()
        return [
            (card, scores.player(words, self.board, row))
            for row in (self.winner, self.loser)
            for card in before.hands[PERSON]
            if card.rank == row.game.round.moves[move - 1].rank
        ]


def featured(board: Board) -> Pair | None:
    """The best game against the reader's, or else against the friend's or the next best."""
    if not board.rows:
        return None
    best = board.own if board.own and board.own.place == 1 else board.rows[0]
    behind = (row for row in (board.own, board.friend, *board.rows) if row and row.place > 1)
    return next((Pair(board, best, row) for row in behind), None)


@dataclass(frozen=True)
class Comparing(Place):
    """Another row against the reader's own."""

    memory: Memory
    pair: Pair
    row: Row

    def is_stale(self, tab: Tab) -> bool:
        return bool(tab.session.in_play(self.pair.board.dealt))

    def view(self, tab: Tab) -> Frame:
        words, pair, parting = tab.words, self.pair, self.pair.parting
        if parting:
            title, told = words("challenge.parted", move=parting.move), pair.story(tab, parting)
        elif pair.winner.place < pair.loser.place:
            title, told = words("challenge.level_on_points"), [words.rich("challenge.cards_won")]
        else:
            is_same = rivals.same_game(pair.rounds)
            title = words("challenge.level")
            told = [words.rich("challenge.same_game" if is_same else "challenge.other_ways")]
        if not parting or parting.seat == PERSON:
            told.append(pair.about_hard(words))
        sides = (
            el(
                "p",
                el("bdi", scores.player(words, pair.board, row)),
                " ",
                el("b", scores.margin(row)),
            )
            for row in (pair.winner, pair.loser)
        )
        position = pair.way_to_parting(tab, self.memory)
        watches = do(watch, looking.round_of(words, pair.board, self.row))
        buttons = (
            position and el("button.gold", words("challenge.position"), id="position", on=position),
            el("button.pill", words("challenge.watch_theirs"), id="watch-row", on=watches),
        )
        story = (el("p", *sentence) for sentence in told if sentence)
        return panel(tab, "pair", title, el("div.sides", *sides), *story, el("div.row", *buttons))
