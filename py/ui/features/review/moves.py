"""One move of the review. A marked one is a question, and any other shows its card landing."""

from dataclasses import replace

from ronda.coach.reason import topic_of
from ronda.coach.review import Verdict
from ronda.events import RoundEnded
from ui.features.review import chart
from ui.features.review.practice import play_on
from ui.features.review.step import Step, go_to
from ui.features.review.study import SUMMARY
from ui.kit.actions import do
from ui.kit.nodes import Child, Node, el, read_aloud
from ui.shell.beats import beats_of
from ui.shell.narration.cues import cue_of
from ui.shell.question import controls
from ui.shell.question import view as question
from ui.shell.question.states import Question, Shown, Solved
from ui.shell.question.view import Remark
from ui.shell.reasons import sentences
from ui.shell.reasons.options import hidden_options, options
from ui.shell.scene import Addition, Scene
from ui.shell.tab import Tab
from ui.shell.table.result import result
from ui.shell.wishes import Learn

STORY = "replay-story"


def scene(tab: Tab, step: Step) -> Scene:
    words, is_result = tab.words, step.move == step.last
    title = el("h1.for-readers", step.title(words), id="replay-title")
    where = words("review.result") if is_result else words("review.move", move=step.move)
    shown = _result(tab, step) if is_result else _move(tab, step)
    return shown.showing("header", title, chart.strip(tab, step)).showing(
        "label", el("span", where)
    )


def _result(tab: Tab, step: Step) -> Scene:
    shown = step.scene(tab, step.study.states[-1])
    end = shown.view.history[-1]
    assert isinstance(end, RoundEnded)
    shown = shown.showing("felt", result(shown.narrator, shown.view))
    return question.asked(shown, Remark(shown.narrator.ending(end)), STORY)


def _move(tab: Tab, step: Step) -> Scene:
    study, wish = step.study, step.wish
    before = step.scene(tab, study.states[step.move - 1])
    if step.move == wish.move and wish.remark:
        before = before.showing("on-hand", question.tags(before, wish.tags, "player"))
        return question.asked(before, Remark(list(wish.remark)), STORY)
    if not study.found and study.plays[step.move - 1].seat in study.people:
        # It may turn out to be a question, which its card would spoil.
        return question.asked(before, Remark([tab.words("review.working")]), STORY)
    if step.question and (verdict := study.mistake_at(step.move)):
        return _marked(tab, step, step.question, verdict)
    return _unmarked(tab, step, before)


def _marked(tab: Tab, step: Step, asked: Question, verdict: Verdict) -> Scene:
    words, advice = tab.words, verdict.advice
    shown = question.scene(tab, asked, step.wish.played.seats).plus(Addition(counts_unseen=True))
    played = {verdict.played: words("review.played")}
    if isinstance(asked.state, Shown):
        shown = shown.adding("on-hand", options(tab.faces, advice, shown.hand, played))
    else:
        tag = question.tags(shown, [*played.items()], "played") if asked.is_answered else None
        shown = shown.adding("on-hand", hidden_options(advice, asked.view.hand), tag)
    playing_on = do(play_on, step.wish.played, verdict)
    shown = shown.showing(
        "end-corner", el("button.pill", words("review.play_on"), id="try-again", on=playing_on)
    )

    label = words("review.options" if isinstance(asked.state, Solved) else "review.show")
    show = el(
        "button.pill",
        label,
        id="show-answer",
        aria_disabled="true" if isinstance(asked.state, Shown) else None,
        on=do(controls.show, asked, advice.best),
    )
    way = asked.latest and tab.way_to(Learn(topic_of(advice.against(asked.latest))))
    lesson = el("button.pill", words("review.lesson"), id="to-lesson", on=way) if way else None
    onward = step.next_mistake(tab, is_the_way_on=asked.is_answered)
    if asked.is_answered and not onward:
        onward = el("button.gold", words("review.done"), id="review-done", on=do(go_to, SUMMARY))
    remark = question.remark(tab.faces, asked, _prompt(shown, verdict))
    if not remark.outcome:
        shown = shown._replace(aloud=f"{_heard(shown)} {read_aloud(remark.text)}")
    name = "answer" if remark.outcome else STORY
    return question.asked(shown, remark, name, show, lesson, onward)


def _prompt(shown: Scene, verdict: Verdict) -> list[Child]:
    narrator = shown.narrator
    asks = el("b.turn", *narrator.about(verdict.seat, "review.question"))
    if verdict.outcome:
        return [narrator.words(f"review.could_{verdict.outcome}"), " ", asks]
    return [asks]


def _unmarked(tab: Tab, step: Step, before: Scene) -> Scene:
    narrator, study = before.narrator, step.study
    landing, *later = beats_of(step.scene(tab, study.states[step.move]).view)
    beats = [landing, *(beat for beat in later if beat.is_held)]
    # What a deal's end pays is told with its last card, since the chart moves by it.
    story = [part for beat in beats for part in (*narrator.news(beat), " ")]
    shown = before.during(landing)
    shown = shown._replace(aloud=" ".join(_heard(before.during(beat)) for beat in beats))
    advice = study.asked_about.get(step.move)
    for find in study.best_finds(step.wish.played.aids):
        if find.move == step.move:
            advice, praise = find.advice, el("b", *narrator.about(find.seat, "review.found"))
            story = [praise, " ", *sentences.reason(tab.faces, advice.reason)]
            shown = shown._replace(aloud="")
    if step.is_compared and advice:
        played = {study.round.moves[step.move - 1]: tab.words("review.played")}
        marks = options(tab.faces, advice, before.hand, played)
        shown = before.adding("on-hand", marks)._replace(aloud=read_aloud([marks]))
    elif step.is_compared:
        shown = shown._replace(job=study.advising(step.move))
    had_a_choice = before.view.turn == before.view.seat and len(before.view.hand) > 1
    steps = _compare_button(tab) if had_a_choice else None, step.next_mistake(tab, False)
    return question.asked(shown, Remark(story), STORY, *steps)


def _heard(shown: Scene) -> str:
    """The picture that shows, or else the position, as a screen reader has it at the table."""
    return cue_of(shown.narrator, shown.view, shown.beat, is_covered=False).unspoken or ""


def _compare_button(tab: Tab) -> Node:
    return el("button.pill", tab.words("review.options"), id="show-answer", on=do(_compare))


def _compare(tab: Tab) -> None:
    if isinstance(step := tab.places.top, Step):
        tab.places.update(replace(step, is_compared=True))
