"""The strip that moves through the round, and the buttons that lead to its marked moves."""

from ui.features.review.step import Step, go_by, go_to, open_step
from ui.features.review.study import SUMMARY
from ui.kit.actions import Action, do, with_value
from ui.kit.nodes import Child, Node, el
from ui.kit.words import Words
from ui.shell.reasons.options import cost
from ui.shell.tab import Tab


def draw(tab: Tab, step: Step) -> list[Node]:
    return [_marks_row(tab, step), _steps_row(tab.words, step)]


def _marks_row(tab: Tab, step: Step) -> Node:
    """The summary has the marks on its felt, so there this row holds the title."""
    words, title = tab.words, step.title(tab.words)
    if step.move == SUMMARY:
        return el("div.scroller", el("h1", title, id="replay-title"), id="replay-marks")
    mistakes, finds = marks(tab, step)
    back = el("button.tile", words("review.summary"), id="to-summary", on=do(open_step, SUMMARY))
    heading = el("h1.for-readers", title, id="replay-title")
    return el("div.scroller", heading, back, *mistakes, *finds, id="replay-marks")


def _steps_row(words: Words, step: Step) -> Node:
    ends = {SUMMARY: "review.summary", step.last: "review.result"}
    where = words(ends[step.move]) if step.move in ends else _move(words, step.move)
    slider = el(
        "input",
        id="replay-slider",
        type="range",
        min=SUMMARY,
        max=step.last,
        value=step.move,
        aria_label=words("review.slider"),
        on=with_value(_slide),
    )
    return el(
        "div",
        _arrow(words, "previous", -1, is_enabled=step.move > SUMMARY),
        el("label", el("span", where), slider),
        _arrow(words, "next", 1, is_enabled=step.move < step.last),
        id="replay-steps",
    )


def marks(tab: Tab, step: Step) -> tuple[list[Node], list[Node]]:
    """The mistakes from the costliest down, and the best finds. None shows its card."""
    words, study, played = tab.words, step.study, step.wish.played
    narrator, solved = tab.narrator(played.seats), study.solved_moves()

    def mark(move: int, seat: int, worth: Child, is_mistake: bool) -> Node:
        who = "" if played.seats.is_solo else f"{narrator.name(seat)} · "
        return el(
            "button.tile.mark",
            el("span", who, _move(words, move)),
            " ",
            el("b", worth),
            el("span.for-readers", " ", words("review.solved")) if move in solved else None,
            id=f"mark-{move}",
            data_verdict=move if is_mistake else None,
            data_find=not is_mistake,
            data_done=move in solved,
            aria_current="step" if move == step.move else None,
            on=do(open_step, move),
        )

    mistakes = [
        mark(each.move, each.seat, cost(each.loss) if each.loss else words("review.decides"), True)
        for each in study.mistakes
    ]
    finds = [
        mark(each.move, each.seat, words("review.best_find"), False)
        for each in study.best_finds(played.aids)
    ]
    return mistakes, finds


def keys(words: Words, step: Step) -> dict[str, Action]:
    """The arrows go the way that the text runs, and a digit goes to the start of that deal."""
    onward = -1 if words("language.direction") == "rtl" else 1
    found = {
        "ArrowRight": do(go_by, onward),
        "ArrowLeft": do(go_by, -onward),
        "Home": do(go_to, SUMMARY),
        "End": do(go_to, step.last),
    }
    for move, state in enumerate(step.study.states, 1):
        found.setdefault(str(state.deal), do(go_to, move))
    return found


def _move(words: Words, move: int) -> str:
    return words("review.move", move=move)


def _arrow(words: Words, name: str, moves: int, is_enabled: bool) -> Node:
    return el(
        f"button.pill.step.{name}",
        id=f"replay-{name}",
        aria_label=words(f"review.{name}"),
        aria_disabled=None if is_enabled else "true",
        on=do(go_by, moves),
    )


def _slide(tab: Tab, value: str) -> None:
    go_to(tab, int(value))
    tab.places.focus_on("replay-slider")
