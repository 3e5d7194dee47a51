"""The lessons."""

from ronda.coach.advice import advise
from ronda.slices import finish
from screens.ways import visitor
from tabs import Storage
from ui.features.lessons.course import SOLVED_KEY
from ui.features.lessons.positions import POSITIONS


def lesson(language, name, solved=()):
    storage = Storage({SOLVED_KEY: "\n".join(solved)})
    return visitor(language, storage).press("lessons").press_where(lesson=name).wait()


def shown(player):
    return player.app.tab.places.top


def right_cards(player):
    view, exercise = shown(player).question.view, shown(player).exercise
    judge = finish(advise(view)) if shown(player).coach else exercise
    return [card for card in view.hand if judge.is_right(card)]


def wrong_cards(player):
    right = right_cards(player)
    return [card for card in shown(player).question.view.hand if card not in right]


def tap(player, card):
    return player.press_where(card=card)


def solve(player):
    """With the right card at each choice."""
    while not shown(player.wait()).question.is_answered:
        tap(player, right_cards(player)[0])
    return player


def miss(player):
    """Stops on the wrong card's first picture."""
    return tap(player, wrong_cards(player)[0])


def fresh(language, name):
    player = lesson(language, name)
    while not player.offers("lesson-more"):
        solve(player)
        if not player.offers("lesson-more"):
            player.press("lesson-next")
    return player.press("lesson-more").wait()


def with_dots(player):
    return solve(miss(solve(player).press("lesson-more")).wait().press("lesson-more"))


def rules_learnt(language):
    solved = [position.name for position in POSITIONS]
    return lesson(language, "safe", solved).press("lesson-next")


TABLES = {
    "lesson": lambda language: lesson(language, "safe"),
    "lesson-wrong": lambda language: miss(lesson(language, "count")).wait(),
    "lesson-right": lambda language: solve(lesson(language, "safe")),
    "fresh": lambda language: fresh(language, "read"),
    "fresh-right": lambda language: with_dots(fresh(language, "open")),
    "last-deal": lambda language: lesson(language, "last-deal"),
    "last-deal-over": lambda language: solve(lesson(language, "last-deal")),
}
DIALOGS = {
    "lessons": lambda language: solve(lesson(language, "match")).back(),
    "rules-learnt": rules_learnt,
    "term": lambda language: lesson(language, "este").press_where(term="este"),
}
