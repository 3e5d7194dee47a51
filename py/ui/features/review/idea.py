"""What is said under a position: a question, then its answer, then the figures."""

from ronda.coach.advice import Advice
from ronda.coach.review import Verdict
from ronda.events import Played
from ui.features.review.practice import try_again
from ui.features.review.state import SUMMARY, Stage, Step, show
from ui.kit.actions import do
from ui.kit.nodes import Child, Node, el, read_aloud
from ui.kit.words import Words
from ui.shell.faces import Faces
from ui.shell.reasons import sentences
from ui.shell.reasons.options import options
from ui.shell.table.history import showdown
from ui.shell.table.narration import Narrator


def idea(narrator: Narrator, step: Step) -> list[Node]:
    words, play = narrator.words, step.play
    if not play:
        return _calls_paid(narrator, step)
    story = el("p", *_told(narrator, play), id="replay-story")
    if step.verdict:
        return _slip(narrator, step, step.verdict, story)
    if step.stage == "figures":
        return [story, *(_unmarked(narrator.faces, step.advice, play) if step.advice else ())]
    ask = _button(words, step, "figures")
    if not step.find:
        return [story, *_calls_paid(narrator, step), el("div.row", ask)]
    return [
        el(
            "p.headline",
            *narrator.about(play.seat, "review.found", card=narrator.faces.chip(play.card)),
        ),
        el("p", *sentences.reason(narrator.faces, step.find.advice.reason), id="answer"),
        el("p.worth", *_worth(words, step.find.saved, step.find.advice.exact)),
        el("div.row", ask),
    ]


def _slip(narrator: Narrator, step: Step, verdict: Verdict, story: Node) -> list[Node]:
    words, advice = narrator.words, verdict.advice
    listed = options(narrator.faces, advice, hidden=step.stage != "figures")
    again = do(try_again, step.shared, verdict)
    if step.stage == "question":
        find = el("button.gold", words("review.find_better"), id="try-again", on=again)
        question = el("p.headline", words("review.question"))
        return [story, question, listed, el("div.row", find, _button(words, step, "answer"))]

    practise = el("button.pill", words("review.try"), id="try-again", on=again)
    other_stage = _button(words, step, "figures" if step.stage == "answer" else "answer")
    buttons = el("div.row", other_stage, practise, _onward(words, step, verdict))
    if step.stage == "figures":
        return [listed, *_followed(narrator, verdict), *_line(narrator, step, verdict), buttons]
    if verdict.outcome:
        worth = words.rich(f"review.would_{verdict.outcome}")
    else:
        worth = _worth(words, verdict.loss, advice.exact)
    better, played = (narrator.faces.chip(card) for card in (advice.reason.card, verdict.played))
    return [
        el("p.headline", *words.rich("review.was_better", card=better, other=played)),
        el("p", *sentences.reason(narrator.faces, advice.reason), id="answer"),
        el("p.worth", *worth),
        listed,
        buttons,
    ]


def _button(words: Words, step: Step, stage: Stage) -> Node:
    if stage == "answer":
        label = "review.show" if step.stage == "question" else "review.why"
    else:
        label = "review.figures" if step.verdict else "review.options"
    return el("button.pill", words(label), id=f"show-{stage}", on=do(show, step.move, stage))


def _onward(words: Words, step: Step, verdict: Verdict) -> Node:
    """To the same player's next slip, and from the last back to the summary."""
    slips = step.found.verdicts if step.found else ()
    later = (each.move for each in slips if each.seat == verdict.seat and each.move > verdict.move)
    move = next(later, SUMMARY)
    label = words("review.done" if move == SUMMARY else "review.onward")
    return el("button.gold", label, id="next-mark", on=do(show, move))


def _worth(words: Words, points: float, exact: bool) -> list[Child]:
    if not points:
        return words.rich("review.worth_tie")
    if points < 0.75:
        return words.rich("review.worth_half" if points > 0.3 else "review.worth_little")
    whole = words.rich("count.points", count=int(points + 0.5))
    return words.rich("review.worth_exactly" if exact else "review.worth_about", points=whole)


def _unmarked(faces: Faces, advice: Advice, play: Played) -> list[Node]:
    if advice.option(play.card).as_good:
        return [el("p", *sentences.reason(faces, advice.reason)), options(faces, advice)]
    return [el("p", faces.words("review.too_close")), options(faces, advice)]


def _told(narrator: Narrator, play: Played) -> list[Child]:
    key = "review.took" if play.taken else "review.dropped"
    card, haul = narrator.faces.chip(play.card), sentences.haul(narrator.words, play)
    return narrator.about(play.seat, key, card=card, haul=haul)


def _calls_paid(narrator: Narrator, step: Step) -> list[Node]:
    """Those of the deal that has just ended."""
    history = step.state.history
    calls = None if isinstance(history[-1], Played) else showdown(history)
    return [el("p.small", *narrator.calls(calls))] if calls else []


def _followed(narrator: Narrator, verdict: Verdict) -> list[Node]:
    words, sequel = narrator.words, verdict.sequel
    if not sequel:
        return []
    told = _told(narrator, sequel.play) if sequel.play else words.rich("review.harmless")
    return [el("p", el("b", words("review.followed")), " ", *told, id="followed")]


def _line(narrator: Narrator, step: Step, verdict: Verdict) -> list[Node]:
    """The sixth deal with the better card: the cards in order, each with how many it takes."""
    if not verdict.line:
        return []
    words, played, seat = narrator.words, step.shared.round, verdict.seat
    moves = (*played.moves[: verdict.move - 1], *(play.card for play in verdict.line))
    better, real = (
        words.rich("review.score", own=points[seat], other=points[1 - seat])
        for points in (played._replace(moves=moves).points(), played.points())
    )

    def item(play: Played) -> Node:
        gained = el("span", *sentences.cards(words, play.captured)) if play.taken else None
        bonuses = (el("em", words(f"score.{name}")) for name in play.bonuses)
        chip, label = narrator.faces.chip(play.card), read_aloud(_told(narrator, play))
        shown = el("span", chip, gained, *bonuses, role="img", aria_label=label)
        return el("li", shown, data_turn=play.seat == seat)

    heading = el("p", *words.rich("review.line", better=better, real=real))
    return [el("div.line", heading, el("ol", *map(item, verdict.line)))]
