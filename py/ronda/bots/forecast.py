"""Where each card's worth comes from, by the expert's own search. All is in points of margin."""

from typing import NamedTuple

from ronda.bots import endgame
from ronda.bots.compact import CARD, ESTE, MESA, Turn, rank_of, table_of
from ronda.bots.expert import DIGITS
from ronda.bots.search import search_from
from ronda.cards import Card, Cards
from ronda.slices import Work
from ronda.view import View


class Take(NamedTuple):
    """What one play takes."""

    cards: int  # with the card played, or 0 for a drop
    este: bool
    mesa: bool

    @property
    def points(self) -> float:
        return CARD * self.cards + ESTE * self.este + MESA * self.mesa


class Threat(NamedTuple):
    chance: float
    size: float  # the mean of all that such a reply takes, or 0 if none is expected


class Reply(NamedTuple):
    """The opponent's next play in this deal. One reply can be of several kinds."""

    capture: Threat
    run: Threat
    este: Threat
    mesa: Threat

    @property
    def loss(self) -> float:
        return self.capture.chance * self.capture.size


class Ending(NamedTuple):
    """The rest of the sixth deal, with both sides at their best."""

    line: Cards  # from this card to the round's last
    cards: int  # captured from here on, less the opponent's; breaks a tie on points


class Forecast(NamedTuple):
    """`worth` is `take.points - reply.loss + kept + left`."""

    worth: float
    take: Take
    reply: Reply
    kept: float  # the deal's later plays, of both sides
    left: float  # the table at the deal's end; in the sixth deal, the last capturer's sweep
    ending: Ending | None  # in the sixth deal


def forecasts(view: View) -> Work[dict[Card, Forecast]]:
    """For each card of the seat in turn, from the expert's choice to the worst."""
    if view.deal == view.rules.deals:
        results = endgame.solve(view)
        cards = sorted(view.hand, key=lambda card: results[rank_of(card)].standing, reverse=True)
        return {card: _exact(view, card, results[rank_of(card)]) for card in cards}

    search = yield from search_from(view)
    turn, by_rank = Turn(table_of(view.table), rank_of(view.dropped)), {}
    for rank, (worth, left) in (yield from search.worths()).items():
        take = _take(turn, rank)
        chances = yield from search.replies(rank)
        reply = _reply([(_take(turn.after(rank), r), chance) for r, chance in chances.items()])
        kept = worth - take.points + reply.loss - left
        by_rank[rank] = Forecast(round(worth, DIGITS), take, reply, kept, left, None)
    cards = sorted(view.hand, key=lambda card: -by_rank[rank_of(card)].worth)
    return {card: by_rank[rank_of(card)] for card in cards}


def _exact(view: View, card: Card, result: endgame.Result) -> Forecast:
    turn, takes = Turn(table_of(view.table), rank_of(view.dropped)), []
    for rank in result.line:
        takes.append(_take(turn, rank))
        turn = turn.after(rank)
    takes[-1] = takes[-1]._replace(mesa=False)
    reply = _reply([(take, 1.0) for take in takes[1:2]])
    kept = sum(take.points for take in takes[2::2]) - sum(take.points for take in takes[3::2])
    left = result.margin - takes[0].points + reply.loss - kept
    ending = Ending(_cards_of(view, card, result.line), result.cards)
    return Forecast(result.margin, takes[0], reply, kept, left, ending)


def _cards_of(view: View, first: Card, ranks: tuple[int, ...]) -> Cards:
    hands = (first, *view.hand), view.unseen
    line: list[Card] = []
    for number, rank in enumerate(ranks):
        line.append(next(c for c in hands[number % 2] if rank_of(c) == rank and c not in line))
    return tuple(line)


def _take(turn: Turn, rank: int) -> Take:
    after = turn.after(rank).table
    taken = (turn.table & ~after).bit_count()
    return Take(taken and taken + 1, este=rank == turn.dropped, mesa=not after)


def _reply(chances: list[tuple[Take, float]]) -> Reply:
    def threat(replies: list[tuple[Take, float]]) -> Threat:
        total = sum(chance for _, chance in replies)
        return Threat(total, sum(take.points * chance / total for take, chance in replies))

    return Reply(
        capture=threat([reply for reply in chances if reply[0].cards]),
        run=threat([reply for reply in chances if reply[0].cards > 2]),
        este=threat([reply for reply in chances if reply[0].este]),
        mesa=threat([reply for reply in chances if reply[0].mesa]),
    )
