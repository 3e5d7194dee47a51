"""A fresh question on the page's own Python, and the room that the coach's sentences take."""

import pytest
from playwright.sync_api import expect

from painted import assert_painted
from ronda import Match
from ronda.coach.advice import advise
from ronda.slices import finish
from sitebuild.page import languages
from ui.features.lessons import bank
from ui.kit.nodes import html
from ui.shell.faces import Faces
from ui.shell.language import words_for
from ui.shell.reasons import sentences
from visitor import lasting_visit

LINES = """(sentences) => {
    const copy = document.querySelector("#lesson-text").cloneNode();
    document.querySelector("#status").prepend(copy);
    copy.dataset.outcome = "right";
    const lines = sentences.map((sentence) => {
        copy.innerHTML = sentence;
        return Math.floor(copy.offsetHeight / parseFloat(getComputedStyle(copy).lineHeight) + 0.1);
    });
    copy.remove();
    return lines;
}"""


def advice_on(topic, number):
    return finish(advise(Match.from_round(bank.question(topic, number)).view(0)))


@pytest.fixture(scope="module")
def learner(browser, dist):
    options = {"viewport": {"width": 320, "height": 568}, "has_touch": True}
    with lasting_visit(browser, dist, **options) as visitor:
        visitor.tap("#lessons")
        visitor.tap("[data-lesson=last-deal]")
        yield visitor


def test_one_tap_answers_a_fresh_question_and_earns_its_dot(learner):
    wrong = advice_on("last-deal", 0).options[-1].card
    learner.tap(f'#hand [data-card="{wrong}"]')
    expect(learner["#lesson-text"]).to_have_attribute("data-outcome", "wrong")
    assert_painted(learner["#lesson-text"])
    expect(learner['#lesson-dots [data-right="0"]']).to_be_visible()
    learner.tap("#lesson-next")
    learner.tap(f'#hand [data-card="{advice_on("last-deal", 1).best}"]')
    expect(learner["#lesson-text"]).to_have_attribute("data-outcome", "right")


def test_a_reason_takes_two_lines_at_most_on_the_smallest_phone(learner):
    reasons = [advice_on(topic, number).reason for topic in bank.entries() for number in range(8)]
    for language in languages():
        faces = Faces(words_for(language), "spanish")
        told = ["".join(map(html, sentences.reason(faces, reason))) for reason in reasons]
        assert max(learner.page.evaluate(LINES, told)) == 2
