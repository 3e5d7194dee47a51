"""Back closes one thing, and the game carries on when the browser refuses to keep count."""

from playwright.sync_api import expect

from painted import assert_pressable
from ronda.link import Shared, to_fragment
from setups import classic_after
from ui.kit.history import PATIENCE_SECONDS

# As browsers do when a page changes its history too often: Safari throws, and Chromium ignores it.
UNWILLING_HISTORY = """
for (const name of ["pushState", "replaceState", "go"]) {
  const real = history[name].bind(history);
  history[name] = (...given) => {
    if (window.refusal === "throws") throw new DOMException("Too often", "SecurityError");
    if (window.refusal !== "ignores") real(...given);
  };
}"""


def go(visitor, direction):
    visitor.page.evaluate(
        """direction => new Promise((done) => {
            addEventListener("popstate", done, { once: true });
            history[direction]();
        }).then(afterPaint)""",
        direction,
    )


def wait_for_depth(visitor, depth):
    visitor.page.wait_for_function("depth => (history.state ?? 0) === depth", arg=depth)


def test_back_closes_the_top_place_and_leaves_the_page_from_the_bare_table(visitor):
    match = classic_after(36, seed=2)
    visitor.sit_at(match)
    for control in ("#review", "[data-verdict]", "#try-again", "#menu"):
        visitor.press(control)
    go(visitor, "back")
    assert_pressable(visitor["#leave-practice"])
    go(visitor, "back")
    assert_pressable(visitor["#try-again"])

    visitor.open_link(to_fragment(Shared(match.round)))
    wait_for_depth(visitor, 1)
    visitor.page.keyboard.press("Escape")
    for control in ("#menu", "#resume") * 3 + ("#menu", "#start"):
        visitor.press(control)
    wait_for_depth(visitor, 2)
    visitor.reload()
    wait_for_depth(visitor, 0)
    visitor.press("#resume")
    assert "#" not in visitor.page.url
    visitor.page.go_back()
    assert visitor.page.url == "about:blank"


def test_the_game_carries_on_when_a_change_of_history_throws_or_is_ignored(visit):
    visitor = visit(script=UNWILLING_HISTORY)
    visitor.page.clock.install()
    visitor.open().start(mode="local")

    def refuse(how):
        visitor.page.evaluate("how => { window.refusal = how }", how)

    def assert_back_closes_the_menu():
        wait_for_depth(visitor, 1)
        go(visitor, "back")
        assert_pressable(visitor["#menu"])

    for how in ("throws", "ignores"):
        # The menu opens with no entry of its own, and gets one at the next press.
        refuse(how)
        for control in ("#menu", "#resume", "#menu"):
            visitor.press(control)
        assert_pressable(visitor["#resume"])
        refuse("")
        visitor.press("#sound")
        assert_back_closes_the_menu()

        # The menu closes, and its entry stays.
        visitor.press("#menu")
        refuse(how)
        visitor.press("#resume")
        visitor.play_card()
        visitor.page.clock.fast_forward(int(2000 * PATIENCE_SECONDS))
        refuse("")
        visitor.press("#menu")
        assert_back_closes_the_menu()
    assert len(visitor.match().round.moves) == 2


def test_an_unanswered_invitation_survives_back_forward_and_a_reload(visit):
    challenge = Shared(classic_after(36, seed=1).round, "greedy", "Ali")
    link = to_fragment(challenge)
    visitor = visit().open(link)

    def assert_invited():
        assert_pressable(visitor["#accept"])
        expect(visitor["#comparison"]).to_contain_text("Ali")
        assert visitor.page.url.endswith(link)

    assert_invited()
    go(visitor, "back")
    assert_pressable(visitor["#last-comparison"])
    go(visitor, "forward")
    assert_invited()
    visitor.reload()
    assert_invited()

    go(visitor, "back")
    visitor.reload().press("#last-comparison")
    visitor.press("#accept")
    wait_for_depth(visitor, 0)
    assert "#" not in visitor.page.url
    assert visitor.match().round.same_cards(challenge.round)

    visitor.page.evaluate("location.hash = '#round=1-0-<img src=x>'")
    expect(visitor["#notice"]).to_contain_text(visitor.words("fault.link"))
