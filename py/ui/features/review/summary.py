"""Why the round went as it did, and the buttons that lead to its marked moves."""

from ronda.coach.review import Find, Review, Verdict
from ronda.players import HARD
from ui.features.review.state import SUMMARY, Step, show
from ui.kit.actions import do
from ui.kit.nodes import Child, Node, el
from ui.kit.words import Words, number
from ui.shell.reasons.sentences import points
from ui.shell.table.narration import Narrator

Mark = Verdict | Find


def summary(narrator: Narrator, step: Step, pills: list[Node]) -> list[Node]:
    words, found, end = narrator.words, step.found, step.states[-1]
    winner = end.winner
    won = words.rich("result.drawn") if winner is None else narrator.about(winner, "review.won")
    high, low = sorted(map(sum, end.scores), reverse=True)
    headline = el("p.headline", *won, " ", *words.rich("review.score", own=high, other=low))
    if not found:
        return [headline, el("p.working", words("review.working")), *pills]
    first = next((each for each in found.verdicts if step.is_person(each.seat)), None)
    if first:
        start = do(show, first.move)
        pills = [el("button.gold", words("review.begin"), id="first-mark", on=start), *pills]
    return [
        headline,
        el("p", *_luck(words, found), id="replay-luck"),
        *(_seat(narrator, step, found, seat) for seat in range(len(end.scores))),
        el("div.row", *pills),
    ]


def strip(narrator: Narrator, step: Step) -> Node:
    """The same marks in one line, which stays above every move."""
    words = narrator.words
    back = el("button.mark", words("review.summary"), id="to-summary", on=do(show, SUMMARY))
    marks: list[Mark] = [*step.found.verdicts, *step.finds] if step.found else []
    marks.sort(key=lambda mark: (mark.seat, mark.move))
    buttons = (_mark(words, step, mark, el("span", narrator.name(mark.seat))) for mark in marks)
    return el("div", back, *buttons, id="replay-marks")


def _luck(words: Words, found: Review) -> list[Child]:
    winner = found.points.index(max(found.points))
    cards, choices = found.by_cards(winner), found.by_choices(winner)
    if found.points[0] == found.points[1]:
        return words.rich("review.level")
    key = (
        "review.by_cards" if choices < 0 else "review.by_choices" if cards < 0 else "review.by_both"
    )
    return words.rich(key, cards=points(words, abs(cards)), choices=points(words, abs(choices)))


def _seat(narrator: Narrator, step: Step, found: Review, seat: int) -> Node:
    words, verdicts = narrator.words, [each for each in found.verdicts if each.seat == seat]
    if verdicts:
        told = narrator.about(seat, "review.gave", points=points(words, found.given_away(seat)))
    elif step.shared.level == HARD and not step.is_person(seat):
        told = words.rich("review.own_judge")
    else:
        told = narrator.about(seat, "review.gave_none")

    def button(mark: Mark, worth: Child) -> Node:
        card = narrator.faces.face(mark.played, small=True)
        return _mark(words, step, mark, el("em", worth), card)

    def cost(loss: float) -> Child:
        return number(f"−{words.decimal(loss)}") if loss else words("review.decides")

    finds = [button(each, words("review.best_find")) for each in step.finds if each.seat == seat]
    return el(
        "section",
        el("p", *told),
        el("div.marks", *(button(each, cost(each.loss)) for each in verdicts)),
        el("div.marks", *finds) if finds else None,
        id=f"slips-{seat}",
    )


def _mark(words: Words, step: Step, mark: Mark, note: Node, card: Node | None = None) -> Node:
    return el(
        "button.mark",
        card,
        el("b", " ", *words.rich("review.move", move=mark.move), " "),
        note,
        id=f"mark-{mark.move}",
        data_verdict=mark.move if isinstance(mark, Verdict) else None,
        data_find=isinstance(mark, Find),
        aria_current="step" if mark.move == step.move else None,
        on=do(show, mark.move),
    )
