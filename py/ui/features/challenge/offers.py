"""What a board offers its reader, who has yet to play its cards, is playing them or has done so."""

from typing import NamedTuple

from ui.features.challenge import boards, looking, playing, scores
from ui.features.challenge.board import Board, Row
from ui.features.challenge.memory import Memory
from ui.features.challenge.pair import Pair, featured
from ui.features.challenge.share import share
from ui.features.challenge.watching import watch
from ui.kit.actions import Action, do
from ui.kit.nodes import Node, el
from ui.shell import starting
from ui.shell.tab import Tab

_MARKED = "challenge.will_be_marked"


class Offers(NamedTuple):
    tab: Tab
    memory: Memory
    board: Board
    is_from_link: bool
    in_play: str | None  # the key of the match that is in the middle of these cards

    @staticmethod
    def of(tab: Tab, memory: Memory, board: Board, is_from_link: bool) -> "Offers":
        return Offers(tab, memory, board, is_from_link, tab.session.in_play(board.dealt))

    @property
    def is_open(self) -> bool:
        """Whether a look at the cards can spoil nothing."""
        return bool(self.board.own) and not self.in_play

    def looks(self) -> list[Node | None]:
        """The ways to see the cards, under the ranking. They say first what that costs."""
        if self.in_play:
            return []
        pair = featured(self.board)
        words, hard, decisive = self.tab.words, self._about_hard(pair), self._decisive(pair)
        if self.board.own:
            again = self._accept("link", words("challenge.play_again"), words(_MARKED))
            more = el("div.row", self._watch(), again) if self.is_from_link else None
            return [hard, decisive, more]
        warning = el("p.aided", words("challenge.looking_marks"), id="looking-marks")
        return [hard, None if self._is_seen() else warning, el("div.row", decisive, self._watch())]

    def steps(self) -> list[Node | None]:
        """The gold button first."""
        tab, words, board = self.tab, self.tab.words, self.board
        if self.in_play:
            resumes = do(starting.resume, self.in_play)
            return [el("button.gold", words("menu.resume"), id="carry-on", on=resumes)]
        if board.own and board.level:
            return self._after_playing(board.own, board.level)
        level = scores.level(words, board.level or tab.settings.level)
        note = _MARKED if self._is_seen() else "challenge.against_level"
        return [self._accept("gold", words("challenge.play"), words(note, level=level))]

    def _after_playing(self, own: Row, level: str) -> list[Node | None]:
        tab, words, memory = self.tab, self.tab.words, self.memory
        label = words("challenge.send_back" if self.board.friend else "challenge.send_own")
        sends = el("button.gold", label, id="share", on=do(share, memory, own.game))
        review = looking.review(tab, memory, looking.round_of(words, self.board, own))
        rematch = words("challenge.rematch"), words("challenge.rematch_text")
        new_round = words("button.new_round"), words("challenge.new_round_text")
        others = el(
            "div.row",
            review and el("button.pill", words("challenge.review"), id="review", on=review),
            _with_note("pill", *rematch, "rematch", do(playing.rematch, level)),
            _with_note("pill", *new_round, "new-round", do(starting.go_to_level, level)),
        )
        return [sends if tab.device.address else None, others]

    def _accept(self, style: str, label: str, note: str) -> Node:
        accepts = do(playing.accept, self.memory, self.board)
        return _with_note(style, label, note, "accept", accepts)

    def _is_seen(self) -> bool:
        return boards.have_been_seen(self.tab, self.memory, self.board.dealt)

    def _decisive(self, pair: Pair | None) -> Node | None:
        if not (pair and (opens := pair.way_to_parting(self.tab, self.memory))):
            return None
        return el("button.link", *pair.question(self.tab.words), id="decisive", on=opens)

    def _watch(self) -> Node | None:
        """The round of whoever sent the latest link."""
        board, link = self.board, self.board.link
        if not link:
            return None
        rows = [row for row in (board.friend, *board.rows) if row and row.game.round == link.round]
        if rows:
            played = looking.round_of(self.tab.words, board, rows[0])
        else:
            played = looking.round_for_two(link)
        watches = do(looking.look, self.memory, board.dealt, do(watch, played))
        return el("button.link", self.tab.words("challenge.watch"), id="watch", on=watches)

    def _about_hard(self, pair: Pair | None) -> Node | None:
        own, friend = self.board.own, self.board.friend
        pairs = (Pair.of(self.board, own, friend) if own and friend else None, pair)
        told = next(filter(None, (each.about_hard(self.tab.words) for each in pairs if each)), None)
        return el("p.small", *told, id="about-hard") if told else None


def _with_note(style: str, label: str, note: str, name: str, action: Action) -> Node:
    return el(f"button.{style}.noted", el("b", label), " ", el("small", note), id=name, on=action)
