"""The review's dialog: the verdicts, the position with both hands open, and the lesson."""

from ronda.cards import Card
from ronda.coach.review import Verdict
from ronda.events import Played
from ronda.view import view_of
from ui.features.review.practice import try_again
from ui.features.review.state import Reviewed, go_to, go_to_verdict
from ui.kit.actions import Action, do
from ui.kit.frames import Frame
from ui.kit.nodes import Child, Node, el
from ui.kit.words import Words, number
from ui.shell.dialogs import panel
from ui.shell.places import Review
from ui.shell.reasons import sentences
from ui.shell.reasons.options import advice_nodes, points
from ui.shell.tab import Tab
from ui.shell.table import parts
from ui.shell.table.history import is_fresh_deal, showdown
from ui.shell.table.narration import Narrator


def view(tab: Tab, place: Review) -> Frame:
    review = Reviewed(tab, place)
    words, verdict = tab.words, review.verdict
    own = review.number is not None
    person = 0 if review.shared.level else None
    narrator = (
        Narrator(tab.faces, person, True) if own else Narrator(tab.faces, None, True, friend=person)
    )
    title = words("review.title", number=review.number) if review.number else words("review.shared")
    page = el(
        "div",
        el("div", *_summary(narrator, review), id="replay-verdicts"),
        el("div", *_position(narrator, review), id="replay-position"),
        el(
            "div",
            el("div", *_story(narrator, review), id="replay-story", aria_live="polite"),
            _lesson(narrator, review, verdict) if verdict else None,
            id="replay-told",
        ),
        el("div.row", *(parts.share_pill(tab, review.shared) if own else ()), id="replay-share"),
        id="replay-page",
        tabindex=0,
        role="group",
        aria_labelledby="replay-title",
    )
    steps = el("div", _deals(words, review), _steps(words, review), id="replay-way")
    return panel(tab, "replay", title, page, steps)._replace(
        job=review.judging,
        keys=_keys(words, review),
        in_view=("lesson" if verdict else "replay-story", review.step) if review.step else None,
    )


def _summary(narrator: Narrator, review: Reviewed) -> list[Node]:
    words, found = narrator.words, review.found
    if not found:
        return [el("p.working", words("review.working"), role="status")]
    lines = [
        el("p", *narrator.about(seat, "review.gave", points=points(words, lost)))
        if lost
        else el("p", *narrator.about(seat, "review.gave_none"))
        for seat, lost in enumerate(found.given_away)
    ]
    if not found.verdicts:
        return lines
    in_order = sorted(found.verdicts, key=lambda each: (each.seat, each.move))
    buttons = (_verdict(narrator, each, each == review.verdict) for each in in_order)
    return [*lines, el("h3", words("review.verdicts")), el("div.verdicts", *buttons)]


def _verdict(narrator: Narrator, verdict: Verdict, current: bool) -> Node:
    words = narrator.words
    loss = number(f"−{words.decimal(verdict.loss)}") if verdict.loss else words("review.decides")
    return el(
        "button.verdict",
        el("b", *words.rich("review.move", move=verdict.move)),
        " ",
        el("span", narrator.name(verdict.seat), " ", el("em", loss)),
        id=f"verdict-{verdict.move}",
        data_verdict=verdict.move,
        aria_current="step" if current else None,
        on=do(go_to_verdict, verdict.move),
    )


def _play_at(review: Reviewed) -> Played | None:
    if review.step == review.last_step:
        return None
    play = review.states[review.step + 1].history[len(review.states[review.step].history)]
    return play if isinstance(play, Played) else None


def _position(narrator: Narrator, review: Reviewed) -> list[Node]:
    state, play, words = review.states[review.step], _play_at(review), narrator.words
    seen = view_of(state, 0, (0, 0))
    better = review.verdict.advice.options[0].card if review.verdict else None

    def held(card: Card) -> Node:
        played = play is not None and card == play.card
        note = (
            words("reasons.played") if played else words("review.better") if card == better else ""
        )
        return narrator.faces.face(
            card, note, small=True, data_played=played, data_better=card == better
        )

    def seat(place: int) -> Node:
        name = el("b", narrator.name(place))
        hand = el("div.open-hand", *map(held, state.hands[place]))
        return el("div.side", parts.seat(narrator, seen, place, "div", name), hand)

    if play:
        lying = {
            c.rank: parts.lying(narrator, seen, c, c in play.taken, small=True) for c in seen.table
        }
        middle = parts.slots(lying)
    else:
        middle = parts.result(narrator, seen)
    return [seat(1), el("div.felt", middle, role="group", aria_label=words("table.label")), seat(0)]


def _story(narrator: Narrator, review: Reviewed) -> list[Node]:
    seen, play = view_of(review.states[review.step], 0, (0, 0)), _play_at(review)
    calls = showdown(seen.history) if play is None or is_fresh_deal(seen) else None
    paid = [el("p.news", *narrator.calls(calls))] if calls else []
    return [*paid, el("p", *_told(narrator, play))] if play else paid


def _told(narrator: Narrator, play: Played) -> list[Child]:
    card = narrator.faces.chip(play.card)
    if not play.taken:
        return narrator.about(play.seat, "review.then_drops", card=card)
    taken: list[Child] = [narrator.faces.chip(each) for each in play.taken]
    bonuses = (part for bonus in narrator.bonuses(play) for part in (" ", el("em", *bonus)))
    return [*narrator.about(play.seat, "review.then_takes", card=card, cards=taken), *bonuses]


def _lesson(narrator: Narrator, review: Reviewed, verdict: Verdict) -> Node:
    words, advice = narrator.words, verdict.advice
    better = narrator.faces.chip(advice.options[0].card)
    key = "review.better_exactly" if advice.exact else "review.better_on_average"
    headline = words.rich(
        key if verdict.loss else "review.better_on_cards",
        card=better,
        points=points(words, verdict.loss),
    )
    if verdict.outcome:
        headline += [" ", words(f"review.would_{verdict.outcome}")]
    again = do(try_again, review.shared, verdict)
    return el(
        "div",
        el("p.headline", *narrator.about(verdict.seat, "review.whose"), " ", *headline),
        *advice_nodes(narrator.faces, advice, played=verdict.played),
        None if advice.exact else el("p.small", words("review.blind")),
        el("p", el("b", words("review.sequel")), " ", *sentences.sequel(narrator.faces, verdict)),
        _better_line(narrator, review, verdict) if verdict.line else None,
        el("button.gold", words("review.try_again"), id="try-again", on=again),
        id="lesson",
        tabindex=-1,
        role="group",
    )


def _better_line(narrator: Narrator, review: Reviewed, verdict: Verdict) -> Node:
    played, seat, words = review.shared.round, verdict.seat, narrator.words
    moves = (*played.moves[: verdict.move - 1], *(play.card for play in verdict.line))
    better, real = played._replace(moves=moves).points(), played.points()
    score = words.rich(
        "review.line_score",
        own=better[seat],
        other=better[1 - seat],
        real_own=real[seat],
        real_other=real[1 - seat],
    )
    plays = (el("li", *_told(narrator, play)) for play in verdict.line)
    return el("div.line", el("b", words("review.line")), el("ol", *plays), el("p", *score))


def _deal_starts(review: Reviewed) -> dict[int, int]:
    return {state.deal: step for step, state in reversed(list(enumerate(review.states)))}


def _deals(words: Words, review: Reviewed) -> Node:
    now = review.states[review.step].deal if review.step < review.last_step else None
    buttons = (
        el(
            "button",
            str(deal),
            id=f"replay-deal-{deal}",
            aria_label=words("deal.label", deal=deal),
            aria_current="step" if deal == now else None,
            on=do(go_to, step),
        )
        for deal, step in sorted(_deal_starts(review).items())
    )
    return el(
        "div",
        el("span", words("review.deals"), aria_hidden="true"),
        el("div", *buttons),
        id="replay-deals",
    )


def _steps(words: Words, review: Reviewed) -> Node:
    step, last = review.step, review.last_step

    def button(name: str, target: int) -> Node:
        return el(
            f"button.pill.step.{name}",
            id=f"replay-{name}",
            aria_label=words(f"review.{name}"),
            title=words(f"review.{name}"),
            aria_disabled="true" if max(0, min(target, last)) == step else None,
            on=do(go_to, target),
        )

    move = words.rich("review.move", move=number(f"{step + 1}/{last}"))
    return el(
        "div",
        button("start", 0),
        button("previous", step - 1),
        el("p", *(move if step < last else words.rich("review.end"))),
        button("next", step + 1),
        button("end", last),
        id="replay-steps",
    )


def _keys(words: Words, review: Reviewed) -> dict[str, Action]:
    onward = -1 if words("language.direction") == "rtl" else 1
    steps = {
        "ArrowRight": review.step + onward,
        "ArrowLeft": review.step - onward,
        "Home": 0,
        "End": review.last_step,
        **{str(deal): step for deal, step in _deal_starts(review).items()},
    }
    return {key: do(go_to, step) for key, step in steps.items()}
