"""One move of the review. A marked one is a question, and any other just says what was played."""

from collections.abc import Sequence
from dataclasses import replace

from ronda.cards import Card
from ronda.coach.advice import Advice
from ronda.coach.reason import topic_of
from ronda.coach.review import Verdict
from ronda.events import Played, RoundEnded
from ui.features.review.practice import play_on
from ui.features.review.step import Step, open_step
from ui.features.review.study import SUMMARY
from ui.kit.actions import do
from ui.kit.nodes import Child, Node, el
from ui.shell import question
from ui.shell.narration.narrator import Narrator
from ui.shell.question import Remark
from ui.shell.reasons import sentences
from ui.shell.reasons.options import options
from ui.shell.scene import Felt, Scene
from ui.shell.tab import Tab
from ui.shell.table.result import result
from ui.shell.wishes import Learn


def scene(tab: Tab, step: Step) -> Scene:
    shown = step.scene(tab)
    end = shown.view.history[-1]
    if isinstance(end, RoundEnded):
        shown = shown.showing("felt", result(shown.narrator, shown.view))
        return question.asked(shown, Remark(shown.narrator.ending(end)), "replay-story")
    if step.move == step.wish.move and step.wish.remark:
        return _remarked(shown, step)
    if verdict := step.study.mistake_at(step.move):
        return _marked(tab, shown, step, verdict)
    return _unmarked(tab, shown, step)


def _remarked(shown: Scene, step: Step) -> Scene:
    """With what another feature has to say of this move."""
    shown = _tagged(shown, step.wish.tags)
    return question.asked(shown, Remark(list(step.wish.remark)), "replay-story")


def _tagged(shown: Scene, tags: Sequence[tuple[Card, str]]) -> Scene:
    """With a word pinned on each of these cards of the hand. The status says the same."""
    places = (
        el("li", *(el("b", el("bdi", word)) for tagged, word in tags if tagged == card))
        for card in shown.hand.places
    )
    return shown.adding("on-hand", el("ol.on-hand.tags", *places, aria_hidden="true"))


def _marked(tab: Tab, shown: Scene, step: Step, verdict: Verdict) -> Scene:
    words, advice = tab.words, verdict.advice
    is_solved = step.move in step.study.solved_moves()
    card = step.tried or (advice.best if is_solved else None)
    remark = question.judged(tab.faces, advice, card) if card else _prompt(shown)
    is_right = remark.outcome == "right"
    if is_right:
        what_happened = el("span.aftermath", *_what_happened(shown.narrator, verdict))
        remark = remark._replace(text=[*remark.text, " ", what_happened])

    onward = step.next_mistake(tab, is_right)
    if is_right and not onward:
        onward = el(
            "button.gold", words("review.done"), id="review-done", on=do(open_step, SUMMARY)
        )
    lesson = None
    if card:
        reason = advice.reason if is_right else advice.against(card)
        if way := tab.way_to(Learn(topic_of(reason))):
            lesson = el("button.pill", words("review.lesson"), id="to-lesson", on=way)
    playing_on = do(play_on, step.wish.played, verdict)
    shown = shown._replace(
        hand=shown.hand._replace(press=_answer, starred=card if is_right else None),
        felt=Felt(card, counts_unseen=True),
    )
    shown = shown.showing("on-hand", options(tab.faces, advice, shown.hand, not step.is_shown))
    shown = shown.showing(
        "end-corner", el("button.pill", words("review.play_on"), id="try-again", on=playing_on)
    )
    if is_right:
        shown = _tagged(shown, [(verdict.played, words("review.played"))])
    name = "answer" if card else "replay-story"
    return question.asked(shown, remark, name, _show_button(tab, "review.show"), lesson, onward)


def _prompt(shown: Scene) -> Remark:
    narrator = shown.narrator
    return Remark([el("b.turn", *narrator.about(shown.view.seat, "review.question"))])


def _what_happened(narrator: Narrator, verdict: Verdict) -> list[Child]:
    """What was really played, the next card if it punished that, and the result that it cost."""
    faces = narrator.faces
    told = narrator.about(verdict.seat, "review.really", card=faces.chip(verdict.played))
    answer, foretold = verdict.punished_by, verdict.reason
    if answer and foretold.kind == "punished" and foretold.theirs[0].rank == answer.card.rank:
        told += [" ", narrator.words("review.as_told")]
    elif answer:
        told += [" ", *_told(narrator, answer, "review.punished")]
    if verdict.outcome:
        card = faces.chip(verdict.advice.best)
        told += [" ", *narrator.words.rich(f"review.would_{verdict.outcome}", card=card)]
    return told


def _unmarked(tab: Tab, shown: Scene, step: Step) -> Scene:
    narrator, study = shown.narrator, step.study
    play = study.plays[step.move - 1]
    story = _told(narrator, play, "review.took" if play.taken else "review.dropped")
    shown = shown._replace(felt=Felt(play.card))
    if play.seat not in study.people:
        return question.asked(shown, Remark(story), "replay-story")

    finds = [each for each in study.best_finds(step.wish.played.aids) if each.move == step.move]
    advice: Advice | None = finds[0].advice if finds else study.asked_about.get(step.move)
    if finds:
        praise = narrator.about(play.seat, "review.found")
        story = [el("b", *praise), " ", *sentences.reason(tab.faces, finds[0].advice.reason)]
    if step.is_shown and advice:
        shown = shown.showing("on-hand", options(tab.faces, advice, shown.hand))
    elif step.is_shown:
        shown = shown._replace(job=study.advising(step.move))
    steps = _show_button(tab, "review.options"), step.next_mistake(tab, is_the_way_on=False)
    return question.asked(shown, Remark(story), "replay-story", *steps)


def _told(narrator: Narrator, play: Played, key: str) -> list[Child]:
    card, haul = narrator.faces.chip(play.card), sentences.haul(narrator.words, play)
    return narrator.about(play.seat, key, card=card, haul=haul)


def _show_button(tab: Tab, key: str) -> Node:
    return el("button.pill", tab.words(key), id="show-answer", on=do(_show))


def _answer(tab: Tab, card: Card) -> None:
    step = tab.places.top
    if isinstance(step, Step) and (verdict := step.study.mistake_at(step.move)):
        tab.places.update(replace(step, tried=card))
        if verdict.advice.is_right(card):
            step.study.note_solved(step.move)


def _show(tab: Tab) -> None:
    if isinstance(step := tab.places.top, Step):
        tab.places.update(replace(step, tried=None, is_shown=True))
        if step.study.mistake_at(step.move):
            step.study.note_solved(step.move)
