"""The screen stays awake while a round is in play, and somebody is there."""

from ronda import Match
from setups import play_randomly
from ui.kit.wakefulness import IDLE_SECONDS

STAND_IN = """
window.locks = new Set();
navigator.wakeLock.request = async (kind) => {
  if (window.savesPower) throw new DOMException("Low battery", "NotAllowedError");
  const lock = { kind, release: async () => void locks.delete(lock) };
  locks.add(lock);
  return lock;
};
window.setHidden = (value) => {
  if (value) locks.clear();
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
KINDS = "afterPaint().then(() => [...locks].map((lock) => lock.kind))"


def test_the_screen_is_kept_awake_only_for_a_round_that_was_touched_lately(visit):
    visitor = visit(script=f"if (location.host) {{ {STAND_IN} }}")
    page = visitor.page
    page.clock.install()

    def assert_awake(is_awake):
        assert page.evaluate(KINDS) == (["screen"] if is_awake else [])

    def idle(share):
        page.clock.fast_forward(int(1000 * share * IDLE_SECONDS))

    visitor.open()
    assert_awake(False)
    visitor.start(mode="local")
    assert_awake(True)
    idle(0.7)
    visitor.play_card()
    idle(0.7)
    assert_awake(True)
    idle(0.4)
    assert_awake(False)
    visitor.click("#title")
    assert_awake(True)

    page.evaluate("setHidden(true)")
    assert_awake(False)
    page.evaluate("setHidden(false)")
    assert_awake(True)
    visitor.press("#menu")
    assert_awake(False)

    visitor.sit_at(play_randomly(Match("quick", seed=7), plays=5), mode="local")
    assert_awake(True)
    visitor.play_round()
    assert_awake(False)
    page.evaluate("savesPower = true")
    visitor.press("#new-round")
    visitor.play_card()
    assert_awake(False)
    assert len(visitor.match().round.moves) == 1
    # Safari refuses one that is asked for long after a tap, and grants it inside the next.
    page.evaluate("savesPower = false")
    visitor.click("#title")
    assert_awake(True)
