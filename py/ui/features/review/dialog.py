"""The review's dialog: a summary of the round, and then each move's position with one idea."""

from ui.features.review import idea, position, summary
from ui.features.review.state import SUMMARY, Step, go_to
from ui.kit.actions import Action, do
from ui.kit.frames import Frame
from ui.kit.nodes import Child, Node, el
from ui.kit.words import Words, number
from ui.shell.dialogs import panel
from ui.shell.faces import Faces
from ui.shell.places import Review
from ui.shell.tab import Tab
from ui.shell.table import parts
from ui.shell.table.narration import Narrator


def view(tab: Tab, place: Review) -> Frame:
    step, words, narrator = Step(tab, place), tab.words, _narrator(tab.faces, place)
    if step.move == SUMMARY:
        share = parts.share_pill(tab, place.shared) if place.number else []
        above, told = [], summary.summary(narrator, step, share)
    else:
        above = [summary.strip(narrator, step), position.position(narrator, step)]
        told = idea.idea(narrator, step)
    page = el(
        "div",
        *above,
        el("div", *told, id="replay-told", tabindex=-1, role="group", aria_live="polite"),
        id="replay-page",
        tabindex=0,
        role="group",
        aria_labelledby="replay-title",
        data_summary=step.move == SUMMARY,
    )
    title = words("review.title", number=place.number) if place.number else words("review.shared")
    marked = step.verdict or step.find
    return panel(tab, "replay", title, page, _steps(words, step))._replace(
        job=step.job,
        keys=_keys(words, step),
        in_view=(f"mark-{step.move}" if marked else "replay-told", step.move) if above else None,
    )


def _narrator(faces: Faces, place: Review) -> Narrator:
    person = 0 if place.shared.level else None
    if place.number or (place.names and not place.names[0]):
        return Narrator(faces, person, True)
    return Narrator(faces, None, True, friend=person, names=place.names)


def _deal_starts(step: Step) -> dict[int, int]:
    """The first move of each deal."""
    return {state.deal: move for move, state in reversed(list(enumerate(step.states, 1)))}


def _steps(words: Words, step: Step) -> Node:
    move, stops = step.move, [SUMMARY, *_deal_starts(step).values(), step.last]

    def button(name: str, target: int) -> Node:
        return el(
            f"button.pill.step.{name}",
            id=f"replay-{name}",
            aria_label=words(f"review.{name}"),
            title=words(f"review.{name}"),
            aria_disabled=None if target != move and SUMMARY <= target <= step.last else "true",
            on=do(go_to, target),
        )

    where: list[Child]
    if step.play:
        deal = words.rich("deal.label", deal=number(f"{step.state.deal}/{step.state.rules.deals}"))
        where = [el("b", *words.rich("review.move", move=move)), " ", el("span", *deal)]
    else:
        where = [el("b", words("review.summary" if move == SUMMARY else "review.result"))]
    return el(
        "div",
        button("earlier", max((stop for stop in stops if stop < move), default=move)),
        button("previous", move - 1),
        el("p", *where),
        button("next", move + 1),
        button("later", min((stop for stop in stops if stop > move), default=move)),
        id="replay-steps",
    )


def _keys(words: Words, step: Step) -> dict[str, Action]:
    onward = -1 if words("language.direction") == "rtl" else 1
    moves = {
        "ArrowRight": step.move + onward,
        "ArrowLeft": step.move - onward,
        "Home": SUMMARY,
        "End": step.last,
        **{str(deal): move for deal, move in _deal_starts(step).items()},
    }
    return {key: do(go_to, move) for key, move in moves.items()}
