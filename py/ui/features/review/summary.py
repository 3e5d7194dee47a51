"""The review's first step: who won, the moves that cost most, and what to work on."""

from ronda.coach.review import weakness
from ui.features.review import strip
from ui.features.review.step import Step
from ui.features.review.study import Study, next_judging
from ui.kit.nodes import Child, Node, el
from ui.shell import question
from ui.shell.question import Remark
from ui.shell.scene import Scene
from ui.shell.tab import Tab
from ui.shell.wishes import Learn, PassOn

HABIT_ROUNDS = 5


def scene(tab: Tab, step: Step) -> Scene:
    words, study, played = tab.words, step.study, step.wish.played
    end = step.scene(tab)
    if not study.found:
        listed = [el("p.small", words("review.working"))]
    elif study.mistakes:
        listed = [el("p.small", words("review.mistakes"))]
    else:
        listed = [el("p.small", words("review.no_mistake"))]
    listed += [el("div.marks", *marks) for marks in strip.marks(tab, step) if marks]
    felt = el("div", el("p.turn", *_who_won(end)), *_tie_break(end), *listed, id="replay-summary")

    recent = _recent_studies(tab, step)
    habit, lesson = _habit(tab, recent)
    share = tab.way_to(PassOn(played)) if played.number else None
    pill = el("button.pill", words("review.share"), id="share", on=share) if share else None
    begin = step.next_mistake(tab, is_the_way_on=True)
    asked = question.asked(end.showing("felt", felt), Remark(habit), "habit", lesson)
    return (
        asked.showing("round-end", begin)
        .showing("end-corner", pill)
        ._replace(look="question summary no-seats", job=next_judging(recent))
    )


def _who_won(end: Scene) -> list[Child]:
    narrator, view = end.narrator, end.view
    standings = list(zip(view.points, view.captured, strict=True))
    high, low = sorted(view.points, reverse=True)
    score = narrator.words.rich("review.score", own=high, other=low)
    if standings[0] == standings[1]:
        return narrator.words.rich("review.drawn", score=score)
    return narrator.about(standings.index(max(standings)), "review.won", score=score)


def _tie_break(end: Scene) -> list[Node]:
    if not end.narrator.tie_break(end.view):
        return []
    high, low = sorted(end.view.captured, reverse=True)
    return [el("p", *end.narrator.words.rich("review.on_cards", own=high, other=low))]


def _recent_studies(tab: Tab, step: Step) -> list[Study]:
    """The match's latest finished rounds, or this round alone if it is somebody else's."""
    held = tab.session.held
    if not (held and step.wish.played.number and held.game.classic):
        return [step.study]
    numbers = range(1, len(held.game.match.points_by_round) + 1)[-HABIT_ROUNDS:]
    return [step.studies.of(held.finished_round(number)) for number in numbers]


def _habit(tab: Tab, recent: list[Study]) -> tuple[list[Child], Node | None]:
    """The kind of mistake that has cost most, in one sentence, and the way to its lesson."""
    words = tab.words
    if not all(study.found for study in recent):
        return [], None
    found = weakness([mistake for study in recent for mistake in study.mistakes])
    if not found:
        return [], None
    topic = found.topic
    kind = el("b", *words.rich(f"review.topic_{topic.replace('-', '_')}"))
    way = tab.way_to(Learn(topic))
    lesson = el("button.pill", words("review.its_lesson"), id="to-lesson", on=way) if way else None
    return words.rich("review.habit", count=len(recent), kind=kind), lesson
