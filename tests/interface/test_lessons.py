"""The lessons: each answer is the only right one, and nothing touches the match."""

import re

import pytest

from coach_checks import best_endings, standing
from ronda import Match
from ronda.cards import as_card
from ronda.coach.advice import advise
from ronda.coach.reason import topic_of
from ronda.events import CallPaid, Played, Swept
from ronda.players import EASY
from ronda.slices import finish
from screens.lessons import fresh, miss, right_cards, shown, solve, tap, wrong_cards
from setups import classic_after, easy_against_medium, play_randomly, state_of
from sitebuild.page import languages, messages
from tabs import Player, Storage, nodes, resumed, seated_at, started
from ui.features.lessons import bank, remarks
from ui.features.lessons.course import PRACTICE_KEY, SOLVED_KEY
from ui.features.lessons.judges import by_the_rules
from ui.features.lessons.positions import LESSONS, POSITIONS, PRACTISED, RULES, YOU, Fresh
from ui.features.lessons.table import sit_at
from ui.kit.nodes import read_aloud
from ui.kit.taps import BURST_SECONDS, Tap
from ui.shell.reasons import sentences
from ui.shell.wishes import Learn


def takes_most(view, card, _):
    return len(view.takes(card)) == max(len(view.takes(each)) for each in view.hand)


def nobody_can_match(view, card, _):
    return card.rank not in [each.rank for each in view.unseen]


# What each position asks for, given the view, the card, and the events that follow from it.
GOALS = {
    "match": lambda view, card, then: then[0].taken,
    "run": takes_most,
    "run_high": takes_most,
    "este": lambda view, card, then: then[0].este,
    "este_run": lambda view, card, then: then[0].este,
    "mesa": lambda view, card, then: then[0].mesa,
    "mesa_este": lambda view, card, then: then[0].este and then[0].mesa,
    "calls_tringla": lambda view, card, then: not then[1].este,
    "count": lambda view, card, then: any(isinstance(e, Swept) and not e.seat for e in then),
    "count_mesa": lambda view, card, then: any(isinstance(e, Played) and e.mesa for e in then),
    "safe": nobody_can_match,
}
BY_NAME = {position.name: position for position in POSITIONS}
IN_THE_RULES = [position for position in POSITIONS if position.lesson in RULES]
each_position = pytest.mark.parametrize("name", BY_NAME)


def sitting_at(exercise, **settings):
    player = Player(**settings).press("lessons")
    return player.act(sit_at, shown(player).course, exercise).wait()


def at(name, **settings):
    return sitting_at(BY_NAME[name], **settings)


def opened(lesson, storage=None):
    return Player(storage).press("lessons").press_where(lesson=lesson).wait()


def outcome(player):
    return player.find("lesson-text").attributes.get("data-outcome")


def cards_named(player):
    return [node.attributes["aria-label"] for node in player.having("aria-label", "lesson-text")]


def dots(player):
    return "".join(player.values("data-right", "lesson-dots"))


def ticked(player):
    return [node.attributes["data-lesson"] for node in player.having("data-done", "lesson-list")]


def pointed_at(player):
    return [node.attributes["data-lesson"] for node in player.having("aria-current")]


def played_out(position, card):
    """The match after this card and those that land after it, and the events of those plays."""
    match = Match.from_round(position.asked)
    plays = (card, *by_the_rules(position, card).then)
    return match, [event for each in plays for event in match.play(each)]


@pytest.mark.parametrize("name", [each.name for each in IN_THE_RULES if not each.any_card])
def test_the_answer_is_the_only_card_that_does_what_is_asked(name):
    position = BY_NAME[name]
    view = Match.from_round(position.asked).view(YOU)
    right = [card for card in view.hand if GOALS[name](view, card, played_out(position, card)[1])]
    assert right == right_cards(at(name))
    assert len(view.hand) > 1


@pytest.mark.parametrize("name", [each.name for each in POSITIONS if each.lesson not in RULES])
def test_a_lesson_in_winning_has_one_right_rank_and_only_reasons_that_it_teaches(name):
    position = BY_NAME[name]
    view = Match.from_round(position.asked).view(YOU)
    advice = finish(advise(view))
    wrong = [card for card in view.hand if card.rank != advice.best.rank]
    assert min(advice.option(card).loss for card in wrong) >= 0.5
    assert {topic_of(advice.against(card)) for card in view.hand} == {position.lesson}


@each_position
@pytest.mark.parametrize("language", languages())
def test_one_tap_gets_two_lines_and_a_wrong_card_hears_of_itself_alone(name, language):
    player = at(name, language=language, deck="spanish")
    question, right = player.text("lesson-text"), right_cards(player)
    for card in shown(player).question.view.hand:
        assert (outcome(player), player.text("lesson-text")) == (None, question)
        tap(player, card).wait()
        assert outcome(player) == ("right" if card in right else "wrong")
        assert sentences.length(player.find("lesson-text")) <= sentences.TWO_LINES
        if card not in right:
            assert cards_named(player) == [player.app.tab.faces.name(card)]
        assert not player.having("data-won")
        player.press("lesson-again").wait()


@pytest.mark.parametrize("language", languages())
def test_a_screen_reader_gets_a_pause_between_two_cards(language):
    for exercise in (*POSITIONS, Fresh("read", 0), Fresh("last-deal", 0)):
        player = sitting_at(exercise, language=language)
        for _ in ("the question", "the answer"):
            heard = read_aloud([player.find("lesson-text")])
            named = "|".join(cards_named(player)) or "none"
            assert not re.search(rf"({named})\s*({named})", heard), heard
            solve(player)


@each_position
def test_a_question_shows_only_cards_that_the_player_has_seen(name):
    questions = " ".join(messages(language)[f"lessons.{name}"] for language in languages())
    named = re.findall(r"\{(\d+[shdc])\}", questions)
    assert not set(map(as_card, named)) & set(shown(at(name)).question.view.unseen)


@pytest.mark.parametrize(
    ("name", "card", "counts"),
    [
        ("match", "5d", {"cards": 2}),
        ("run", "3h", {"cards": 3}),
        ("run", "6d", {"cards": 2}),
        ("mesa_este", "1c", {"cards": 6, "points": 2}),
        ("count", "4d", {"cards": 23, "points": 3}),
    ],
)
def test_the_sentence_counts_what_the_card_did(name, card, counts):
    player = tap(at(name), card)
    for things, count in counts.items():
        assert player.says(f"count.{things}", count=count) in player.text("lesson-text")


@pytest.mark.parametrize(
    ("name", "card"), [("safe", "2h"), ("safe", "3s"), ("calls_tringla", "3c")]
)
def test_an_unsafe_drop_does_suffer_the_este(name, card):
    assert played_out(BY_NAME[name], as_card(card))[1][1].este


@pytest.mark.parametrize(("name", "seat"), [("calls", 0), ("calls_both", 0), ("calls_tringla", 1)])
def test_after_any_right_card_a_call_pays_what_its_lesson_promises(name, seat):
    for card in right_cards(at(name)):
        player, (match, _) = tap(at(name), card), played_out(BY_NAME[name], card)
        play_randomly(match, plays=6 - len(match.round.moves))
        (paid,) = (event for event in match.view(0).history if isinstance(event, CallPaid))
        assert paid.seat == seat
        assert player.says("count.points", count=paid.points) in player.text("lesson-text")


@pytest.mark.parametrize("name", ["calls", "calls_both"])
def test_no_card_is_wrong_for_breaking_a_ronda(name):
    assert wrong_cards(at(name)) == []


def test_the_list_has_eleven_lessons_that_open_in_any_order_and_can_be_left():
    player = Player().press("lessons")
    rules = ["match", "run", "este", "mesa", "calls", "count", "safe"]
    assert player.values("data-lesson") == [*rules, "order", "open", "read", "last-deal"]
    for lesson in reversed(LESSONS):
        assert shown(player.press_where(lesson=lesson)).exercise.lesson == lesson
        assert player.press("leave-practice").dialog == "lesson-list"
    assert player.back().dialog == "setup"


def test_a_lesson_is_ticked_once_all_its_positions_are_solved_and_stays_so():
    player = Player().press("lessons")
    assert (ticked(player), pointed_at(player)) == ([], ["match"])
    miss(player.press("learn-match")).wait().press("lesson-next")
    assert ticked(solve(player).back()) == []
    solve(player.press("learn-run")).back()
    assert (ticked(player), pointed_at(player)) == (["run"], ["match"])
    miss(solve(player.press("learn-match")).press("lesson-again")).wait()
    reloaded = Player(player.storage).press("lessons")
    assert (ticked(reloaded), pointed_at(reloaded)) == (["match", "run"], ["este"])


def test_the_ticks_of_earlier_releases_stay():
    storage = Storage({SOLVED_KEY: "match\nlast-deal"})
    player = opened("last-deal", storage)
    for _ in range(5):
        miss(player).wait().press("lesson-next")
    assert ticked(player.back()) == ["match", "last-deal"]


def test_a_tick_that_cannot_be_kept_lasts_for_the_visit_and_says_so():
    player = opened("match")
    player.storage.room = 0
    warning = "Cannot save"
    assert warning in solve(player).text("status")
    assert ticked(player.back()) == ["match"]
    assert warning in player.text("lesson-list")
    player.storage.room = float("inf")
    assert warning not in player.press("learn-run").text("status")
    assert player.storage[SOLVED_KEY] == "match"


def test_the_whole_course_stores_only_its_progress_and_ends_in_a_round_against_easy():
    player = opened("match")
    before = set(player.storage)
    for _ in IN_THE_RULES:
        solve(player).press("lesson-next")
    assert (player.dialog, player.offers("play-easy")) == ("ready", True)
    player.press("learn-on")
    for exercise in (*POSITIONS[len(IN_THE_RULES) :], *(Fresh("last-deal", n) for n in range(4))):
        assert shown(player).exercise == exercise
        solve(player).press("lesson-next")
    assert (ticked(player.back()), pointed_at(player)) == (list(LESSONS), [])
    assert set(player.storage) - before == {SOLVED_KEY, PRACTICE_KEY}
    game = player.press("play-easy").game
    assert (game.classic, game.level, player.screen.depth) == (True, EASY, 0)


@pytest.mark.parametrize("skipped", ["match", "safe"])
def test_nobody_who_skipped_a_rule_is_said_to_know_the_rules(skipped):
    solved = [each.name for each in IN_THE_RULES if each.name not in (skipped, "safe")]
    player = opened("safe", Storage({SOLVED_KEY: "\n".join(solved)}))
    if skipped != "safe":
        solve(player)
    assert shown(player.press("lesson-next")).exercise == BY_NAME["order"]


@pytest.mark.parametrize("is_at_the_table", [True, False])
def test_with_a_match_under_way_the_rules_end_on_the_way_back_to_it(is_at_the_table):
    match = classic_after(40, seed=2)
    player = resumed(match).press("menu") if is_at_the_table else Player(Storage.holding(match))
    player.storage[SOLVED_KEY] = "\n".join(each.name for each in IN_THE_RULES)
    saved = player.saved
    solve(player.press("lessons", "learn-safe")).press("lesson-next")
    assert not player.offers("play-easy")
    assert player.press("back-to-match").game.match.rounds == match.rounds
    assert (player.saved, player.screen.depth) == (saved, 0)


@pytest.mark.parametrize("lesson", ["match", "last-deal"])
def test_a_double_tap_on_skip_skips_once(lesson):
    player, exercises = opened(lesson), []
    for time in (0, 0.2, 0.3 + BURST_SECONDS):
        player.app.press("lesson-next", Tap(0, 0, time))
        exercises.append(shown(player.wait()).exercise)
    assert exercises[0] == exercises[1] != exercises[2]


def test_the_menu_of_a_lesson_leads_back_to_the_same_list():
    player = started().press("menu", "lessons", "learn-run", "menu", "lessons")
    assert (player.dialog, player.screen.depth) == ("lesson-list", 2)


def test_a_press_made_while_loading_opens_the_list():
    player = Player()
    player.app.press_made_while_loading("lessons", None)
    assert player.dialog == "lesson-list"


def test_a_lesson_says_which_question_it_is_on_and_opens_where_the_player_stopped():
    player = solve(solve(opened("order")).press("lesson-next"))
    assert "Question 2 of 3" in player.text("heading")
    player = opened("order", player.storage)
    assert "Question 3 of 3" in player.text("heading")
    assert not player.offers("lesson-more")
    solve(solve(player).press("lesson-more"))
    player = opened("order", player.storage)
    assert (shown(player).exercise, dots(player)) == (Fresh("order", 1), "1")
    assert "Question 5" in player.text("heading")
    assert shown(player.press("lesson-start")).exercise == BY_NAME["order"]


def test_a_finished_lesson_can_be_taken_again():
    storage = Storage({SOLVED_KEY: "open\nopen_run"})
    assert shown(opened("open", storage)).exercise == BY_NAME["open"]


@pytest.mark.parametrize("lesson", PRACTISED)
def test_fifty_fresh_questions_come_before_one_comes_again_even_over_two_visits(lesson):
    is_last, asked = lesson == "last-deal", set()
    player = opened(lesson) if is_last else fresh("en", lesson)
    for number in range(50):
        if number == 25:
            player = opened(lesson, player.storage)
        asked.add(shown(player).question.asked)
        player.press("lesson-next" if is_last else "lesson-more")
    assert len(asked) == 50


def test_next_goes_on_through_the_course_from_a_fresh_question():
    assert shown(fresh("en", "open").press("lesson-next")).exercise == BY_NAME["read"]


def test_the_dots_are_the_last_five_first_tries():
    player = solve(miss(fresh("en", "safe")).wait())
    assert dots(solve(player.press("lesson-again"))) == "0"
    assert dots(player.press("lesson-more", "lesson-more")) == "0"
    assert dots(miss(solve(player).press("lesson-again"))) == "01"
    for _ in range(4):
        solve(player.wait().press("lesson-more"))
    assert dots(player) == "11111"
    assert dots(miss(player.press("lesson-more"))) == "11110"


def test_the_last_deal_is_ticked_when_four_of_five_are_right():
    player = opened("last-deal")
    for is_right in (True, False, False, True, True, True, True):
        assert SOLVED_KEY not in player.storage
        solve(player if is_right else miss(player)).press("lesson-next")
    assert ticked(player.back()) == ["last-deal"]


@pytest.mark.parametrize(
    "line", ["safe ", "safe x 1", "safe -1 1", "safe 3 12", f"safe {'9' * 5000} 1"]
)
def test_a_damaged_line_of_practice_is_read_as_none(line):
    player = solve(opened("safe", Storage({PRACTICE_KEY: f"{line}\nread 7 01"})))
    solve(player.press("lesson-more"))
    assert player.storage[PRACTICE_KEY] == "read 7 01\nsafe 1 1"


def margins(player):
    """By card: the lead in points at the end, if both sides play perfectly after it."""
    state = state_of(Match.from_round(shown(player).question.asked))
    return {card: standing(best_endings(state, card)[0], YOU)[0] for card in state.hands[YOU]}


@pytest.mark.parametrize("topic", ["last-deal", "count"])
def test_each_choice_of_a_last_deal_is_asked_and_judged(topic):
    second_chances = 0
    for number in range(20):
        player = sitting_at(Fresh(topic, number))
        worth = margins(player)
        best = max(worth.values())
        tap(player, max(worth, key=worth.get)).wait()
        assert outcome(player) == "right"
        if not shown(player).question.is_answered:
            worth = margins(player)
            assert (len(worth), dots(player)) == (2, "")
            assert player.text("lesson-text").count(".") == 1
            if min(worth.values()) < best:
                second_chances += 1
                tap(player, min(worth, key=worth.get)).wait()
                assert (outcome(player), dots(player)) == ("wrong", "0")
            solve(player)
        own, other = shown(player).question.reached.points()
        assert (own - other, outcome(player), len(dots(player))) == (best, "right", 1)
        assert player.find("result")
        assert not player.having("data-won")
    assert second_chances


def test_a_fresh_question_says_what_the_table_does_not_show():
    faces = Player().app.tab.faces
    for topic, entries in bank.entries().items():
        for played in map(bank.read, entries):
            match = Match.from_round(played)
            view, theirs = match.view(YOU), state_of(match).hands[1]
            told = remarks.prompt(faces, Fresh(topic, 0), view)
            named = {node.attributes.get("aria-label") for node in nodes(told)} - {None}
            gone = set(played.dealt(view.deal, 1)) - set(theirs)
            cards = {"read": gone, "last-deal": theirs, "count": theirs}.get(topic, ())
            assert named == set(map(faces.name, cards))
            if topic == "read":
                assert ("no Ronda" in read_aloud(told)) == (view.calls[1] is None)
            if topic == "order":
                assert ("stolen" in read_aloud(told)) == (
                    finish(advise(view)).reason.kind == "first"
                )


def from_a_review(topic, solved=""):
    player = seated_at(easy_against_medium(1)).wait().press("review").wait()
    player.storage[SOLVED_KEY] = solved
    player.app.act(player.app.tab.way_to(Learn(topic)))
    return player


@pytest.mark.parametrize(
    ("topic", "solved", "exercise"),
    [
        ("safe", "", BY_NAME["safe"]),
        ("safe", "safe", Fresh("safe", 0)),
        ("open", "open", BY_NAME["open_run"]),
        ("este", "este\neste_run", BY_NAME["este"]),
        ("last-deal", "", Fresh("last-deal", 0)),
        ("count", "", Fresh("count", 0)),
    ],
)
def test_a_weakness_opens_on_what_is_left_to_learn_and_leads_back(topic, solved, exercise):
    player = from_a_review(topic, solved)
    assert shown(player).exercise == exercise
    assert player.press("lesson-next").text("leave-practice") == player.says("lessons.to_review")
    assert player.press("leave-practice").find("replay")


@pytest.mark.parametrize("name", ["count", "count_mesa", "calls_both"])
def test_only_a_play_the_calls_and_a_sweep_are_named_as_beats(name):
    beats = set()
    for place in range(3):
        player = at(name)
        player.app.press(f"hand-{place}")
        while job := player.screen.frame.job:
            beats.update(player.values("data-beat"))
            player.act(job.then, finish(job.start()))
    assert {"play"} <= beats <= {"play", "calls", "sweep"}


@pytest.mark.parametrize("control", ["lesson-more", "lesson-next"])
def test_one_button_gives_another_last_deal_under_both_its_names(control):
    player = solve(opened("last-deal"))
    assert [node.id for node in player.nodes("lesson-more") if node.tag == "button"] == [
        "lesson-next"
    ]
    assert shown(player.press(control)).exercise == Fresh("last-deal", 1)
    assert shown(player.press(control)).exercise == Fresh("last-deal", 2)
