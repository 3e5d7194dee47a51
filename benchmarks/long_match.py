"""What 200 Classic rounds cost against 20: loading and saving here, and memory in dist/."""

import timeit
from functools import partial
from time import perf_counter

from playwright.sync_api import Page

from hosting import Host
from phone import DIST, new_phone
from ronda import Match, bot
from ronda.arena import play_round

LENGTHS = (20, 200)
KEEP_MEMORY = """const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (module, imports) => {
  const made = await instantiate(module, imports);
  if (made.exports?.__main_argc_argv) window.pythonMemory = made.exports.memory;
  return made;
};"""
# Returns the milliseconds that each play of the last five rounds took, with its save and drawing.
PLAY_ROUNDS = """async (rounds) => {
  const times = [];
  // A press goes on from each picture of a deal's end.
  const reach = (selector) => {
    while (!document.querySelector(selector)) document.querySelector("#game").click();
    return document.querySelector(selector);
  };
  for (let round = 0; round < rounds; round++) {
    for (let play = 0; play < 36; play++) {
      reach("#reveal").click();
      document.querySelector("#hand button").click();
      const start = performance.now();
      document.querySelector("#hand button").click();
      times.push(performance.now() - start);
    }
    reach("#new-round").click();
    await new Promise((next) => setTimeout(next, 20));
  }
  return times.slice(-5 * 36);
}"""


def native(rounds: int) -> dict[str, float]:
    match, bots = Match("classic", seed=1), [bot("greedy", 1)] * 2
    for _ in range(rounds):
        play_round(match, bots)
        match.next_round()
    record = match.to_json()

    def play_and_write() -> float:
        loaded = Match.from_json(record)
        start = perf_counter()
        while loaded.turn is not None:
            loaded.play(loaded.view(loaded.turn).hand[0])
            loaded.to_json()
        return (perf_counter() - start) / 36

    loading = min(timeit.repeat(partial(Match.from_json, record), number=1, repeat=15))
    return {
        "record, KB": len(record) / 1000,
        "from_json, ms": 1000 * loading,
        "play and to_json, µs": 1e6 * min(play_and_write() for _ in range(15)),
    }


def memory(page: Page) -> dict[str, float]:
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    return {
        "Python's memory, MB": page.evaluate("pythonMemory.buffer.byteLength") / 1e6,
        "JavaScript heap, MB": devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
        "DOM nodes": devtools.send("Memory.getDOMCounters")["nodes"],
    }


def main() -> None:
    short, long = results = [native(rounds) for rounds in LENGTHS]
    with Host(DIST) as host, new_phone() as phone:
        phone.add_init_script(KEEP_MEMORY)
        page = phone.new_page()
        page.goto(f"{host.url}?seed=1")
        page.wait_for_selector("html[data-ready]")
        page.check("[name=rules][value=classic]")
        page.select_option("#mode", "local")
        page.press("#start", "Enter")
        for figures, rounds in zip(results, (LENGTHS[0], LENGTHS[1] - LENGTHS[0]), strict=True):
            times = page.evaluate(PLAY_ROUNDS, rounds)
            figures["play in the page, ms"] = sum(times) / len(times)
            figures |= memory(page)

    print(f"{'rounds':24}{LENGTHS[0]:10}{LENGTHS[1]:10}{'ratio':>8}")
    for figure in short:
        before, after = short[figure], long[figure]
        print(f"{figure:24}{before:10.1f}{after:10.1f}{after / before:8.2f}")


if __name__ == "__main__":
    main()
