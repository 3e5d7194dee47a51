"""The review's first step: the story of the round, its costliest moves, and what to work on."""

from ronda.coach.review import Find, Verdict, weakness
from ronda.events import RoundEnded
from ui.features.review import chart
from ui.features.review.step import Step, ask
from ui.features.review.study import Study, next_judging
from ui.kit.actions import do
from ui.kit.nodes import Child, Node, el, read_aloud
from ui.kit.words import Words, number, with_halves
from ui.shell.reasons.options import cost, in_words
from ui.shell.scene import Scene
from ui.shell.tab import Tab
from ui.shell.wishes import Learn, PassOn

HABIT_ROUNDS = 5


def scene(tab: Tab, step: Step) -> Scene:
    words, study, played = tab.words, step.study, step.wish.played
    end = step.scene(tab, study.states[-1])
    headline = el("h1", *_who_won(end), id="replay-result", tabindex=-1)
    felt = el("div", chart.story(tab, step), *_moves(tab, step), id="replay-summary")
    aloud = f"{step.title(words)}. {read_aloud([headline])}. {chart.verdict(tab, step)}"
    recent = _recent_studies(step)
    share = tab.way_to(PassOn(played)) if played.number else None
    pill = el("button.pill", words("review.share"), id="share", on=share) if share else None
    return (
        end.showing("header", headline)
        .showing("label", el("span", step.title(words), id="replay-title"))
        .showing("felt", felt)
        .showing("status", *_habit(tab, step, recent))
        .showing("round-end", step.next_mistake(tab, is_the_way_on=True))
        .showing("end-corner", pill)
        ._replace(look="summary", focus=headline.id, job=next_judging(recent), aloud=aloud)
    )


def _who_won(end: Scene) -> list[Child]:
    narrator, view = end.narrator, end.view
    words = narrator.words
    ended = view.history[-1]
    assert isinstance(ended, RoundEnded)
    high, low = sorted(view.points, reverse=True)
    score = words.rich("review.score", own=high, other=low)
    if ended.winner is None:
        return words.rich("review.drawn", score=score)
    if ended.on_cards:
        most, fewest = sorted(view.captured, reverse=True)
        score = words.rich("review.on_cards", own=most, other=fewest)
    return narrator.about(ended.winner, "review.won", score=score)


def _moves(tab: Tab, step: Step) -> list[Node]:
    """The marked moves from the costliest down, and then the best finds."""
    words, study, played = tab.words, step.study, step.wish.played
    finds = study.best_finds(played.aids)
    if not study.found:
        caption = words("review.working")
    elif not study.mistakes:
        caption = words("review.no_mistake")
    else:
        is_mine = played.seats.is_solo and tab.narrator(played.seats).who(0) == "you"
        key = "review.mistakes_and_find" if finds else "review.mistakes"
        caption = words(key, "you" if is_mine else "")
    tiles = [_mistake(tab, step, *each) for each in enumerate(study.mistakes, 1)]
    tiles += [_find(tab, step, each) for each in finds]
    return [el("p.small", caption), el("div.scroller", *tiles, id="replay-marks")]


def _mistake(tab: Tab, step: Step, rank: int, verdict: Verdict) -> Node:
    words, is_solved = tab.words, verdict.move in step.study.solved_moves()
    worth: list[Child] = [words("review.decides")]
    if is_solved:
        worth = [words("review.solved")]
    elif verdict.loss:
        heard = words("option.worse", points=in_words(words, verdict.loss))
        worth = _seen_and_heard([cost(verdict.loss)], heard)
    where: list[Child] = [el("i", str(rank), aria_hidden="true"), _deal(words, step, verdict.move)]
    return _tile(tab, step, verdict, where, worth, data_verdict=verdict.move, data_done=is_solved)


def _find(tab: Tab, step: Step, find: Find) -> Node:
    where = [_deal(tab.words, step, find.move)]
    return _tile(tab, step, find, where, [tab.words("review.best_find")], data_find=True)


def _tile(
    tab: Tab,
    step: Step,
    at: Verdict | Find,
    where: list[Child],
    worth: list[Child],
    **marks: object,
) -> Node:
    """It shows the hand as it was held, with no sign of the right card or of the one played."""
    seats, hand = step.wish.played.seats, step.study.states[at.move - 1].hands[at.seat]
    pause = el("span.for-readers", ", ")
    heard = tab.words("review.hand", ranks=tab.faces.ranks(hand))
    return el(
        "button.tile.mark",
        None if seats.is_solo else el("span", el("bdi", tab.narrator(seats).name(at.seat)), pause),
        el("span.held-cards", *map(tab.faces.picture, hand), aria_hidden="true"),
        el("span", *where, el("span.for-readers", f", {heard} ")),
        el("b", *worth),
        id=f"mark-{at.move}",
        on=do(ask, at.move),
        **marks,
    )


def _deal(words: Words, step: Step, move: int) -> Child:
    return words("review.deal", deal=step.study.states[move - 1].deal)


def _recent_studies(step: Step) -> list[Study]:
    """This round, and those of its match that came just before it."""
    played = step.wish.played
    if not (played.match and played.number):
        return [step.study]
    numbers = range(1, played.number + 1)[-HABIT_ROUNDS:]
    return [step.studies.of(played.match.finished_round(number)) for number in numbers]


def _habit(tab: Tab, step: Step, recent: list[Study]) -> list[Node]:
    """The kind of mistake that has cost most, in one sentence, and the way to its lesson."""
    words, last = tab.words, step.wish.played.number or 1
    found = weakness(mistake for study in recent for mistake in study.mistakes)
    if not (found and all(study.found for study in recent)):
        return []
    halves = int(2 * found.points)
    seen = words.rich("review.points", count=halves, points=number(with_halves(found.points)))
    told = words.rich(
        "review.habit",
        count=len(recent),
        first=last - len(recent) + 1,
        last=last,
        kind=el("b", *words.rich(f"review.topic_{found.topic.replace('-', '_')}")),
        points=[el("span.unbroken", *_seen_and_heard(seen, in_words(words, found.points)))],
        moves=[el("span.unbroken", *words.rich("review.moves", count=found.moves))],
    )
    if not (seats := step.wish.played.seats).is_solo:
        told = [el("bdi", tab.narrator(seats).name(found.seat)), " · ", *told]
    way = tab.way_to(Learn(found.topic))
    lesson = [el("button.pill", words("review.its_lesson"), id="to-lesson", on=way)] if way else []
    return [el("p", *told, id="habit"), *lesson]


def _seen_and_heard(seen: list[Child], heard: str) -> list[Child]:
    return [el("span", *seen, aria_hidden="true"), el("span.for-readers", heard)]
