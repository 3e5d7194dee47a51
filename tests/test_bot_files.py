"""The arena, as the author of a bot meets it."""

import random
import re
import textwrap
from functools import partial

import pytest

from ronda import Match, bot
from ronda.arena import BotFault, play_pair
from ronda.cards import notation
from ronda.cli.bot_file import FileBot
from ronda.cli.main import main

GREEDY = partial(bot, "greedy")
FIRST_CARD = "def choose(view):\n    return view.hand[0]\n"


@pytest.fixture
def file(tmp_path):
    def write(source, name="mybot.py"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(source, "utf-8")
        return partial(FileBot, name, path)

    return write


def fault_of(entrant):
    with pytest.raises(BotFault) as raised:
        play_pair(GREEDY, entrant, [1, 2, 3])
    return str(raised.value)


@pytest.mark.parametrize(
    ("source", "cause", "line"),
    [
        ("x = 1\ndef choose(view)\n", "cannot be loaded: SyntaxError: expected ':'", 2),
        ("\nimport nothing_here", "cannot be loaded: ModuleNotFoundError: No module named", 2),
        ("import sys\nsys.exit(3)", "cannot be loaded: SystemExit: 3", 2),
        ("def choose(view):\n    return 1 / 0", "raised ZeroDivisionError: division by zero", 2),
        ("def choose(view):\n    raise SystemExit", "raised SystemExit", 2),
        ("def choose(view):\n    raise KeyboardInterrupt", "raised KeyboardInterrupt", 2),
        ("def choose(view):\n    return choose(view)", "raised RecursionError", 2),
        ("def choose(view):\n    view.takes(8)", "raised ValueError: 8 is not a card", 2),
        ("def choose(view):\n    raise OSError('x' * 10**6)", "raised OSError: xxx", 2),
        ("def choose(view):\n    eval('1 +')", "raised SyntaxError", 2),
        ("\ndef choose(view):\n    pass", "returned None, which is not a Card", 2),
        ("def choose(view):\n    return [view] * 999", "returned [", 1),
        ("def choose(view):\n    return view.unseen[0]", "which is not in its hand", 1),
    ],
)
def test_a_fault_names_its_cause_and_the_authors_line(file, source, cause, line):
    told = fault_of(file(source))
    assert told.startswith("mybot.py ")
    assert cause in told.splitlines()[0]
    assert f'mybot.py", line {line}\n    {source.splitlines()[line - 1].strip()}' in told
    assert told.count("File ") == 1
    assert len(told) < 1500


@pytest.mark.parametrize("source", ["", "choose = 3", "def chose(view): ..."])
def test_a_file_without_choose_is_told_so(file, source):
    assert fault_of(file(source)).startswith("mybot.py must define a function choose(view)")


def test_a_choose_that_takes_no_view_is_told_so(file):
    assert "takes 0 positional arguments" in fault_of(file("def choose(): ..."))


def test_a_fault_in_a_sibling_names_the_siblings_line(file):
    file("def pick(view):\n    return view.cards", "helper.py")
    told = fault_of(file("from helper import pick\ndef choose(view):\n    return pick(view)"))
    assert 'helper.py", line 2\n    return view.cards' in told


def test_the_message_reproduces_the_view_and_the_random_numbers(file):
    source = """import random
def choose(view):
    assert view.deal < 3, (view.seat, len(view.history), random.random())
    return view.hand[0]"""
    told = fault_of(file(source))
    scope = {}
    exec(textwrap.dedent(told.partition("same view:\n")[2]), scope)
    view, chance = scope["view"], random.Random(int(re.search(r"random.seed\((\d+)", told)[1]))
    assert str((view.seat, len(view.history), chance.random())) in told
    assert f"It held {notation(view.hand)}, the table was {notation(view.table) or 'empty'}" in told
    assert "It was move 14." in told


@pytest.mark.parametrize(
    "source",
    [
        "def choose(view):\n    return view.hand[0].id.upper()",
        "print('hello')\ndef choose(view):\n    print(view)\n    return view.hand[0]",
        f"{FIRST_CARD}if __name__ == '__main__':\n    raise SystemExit",
        f"from pathlib import Path\nPath(__file__).read_text()\n{FIRST_CARD}",
        "from __future__ import annotations\nimport dataclasses\n"
        f"@dataclasses.dataclass\nclass Plan:\n    card: str\n{FIRST_CARD}",
        "n = 0\ndef choose(view):\n    global n\n    n += 1\n    return view.hand[n // 19]",
    ],
    ids=["notation", "prints", "script", "reads a file", "dataclass", "globals"],
)
def test_ordinary_python_plays_on_both_sides_at_once(file, source, capsys):
    plain, entrant = file(FIRST_CARD, "plain.py"), file(source)
    assert play_pair(entrant, entrant, [1, 2, 3]) == play_pair(plain, plain, [1, 2, 3])
    assert capsys.readouterr().out == ""


def test_two_bots_each_get_their_own_sibling_which_runs_once(file, capsys):
    view, bots = Match("classic", seed=1).view(0), []
    for place in (0, 2):
        file(f"print('loading')\nPLACE = {place}", f"v{place}/helper.py")
        source = "def choose(view):\n    import helper\n    return view.hand[helper.PLACE]"
        bots.append(file(source, f"v{place}/mybot.py")(0))
    assert [each.choose(view) for each in bots * 2] == [view.hand[0], view.hand[2]] * 2
    assert capsys.readouterr().err == "loading\n" * 2


@pytest.mark.slow
def test_a_seed_repeats_a_run_that_uses_random_sets_and_globals(
    file, tmp_path, capsys, monkeypatch
):
    file("""import random
offset = random.randrange(1000)
def choose(view):
    global offset
    offset += random.randrange(3)
    return list(set(view.hand))[offset % len(view.hand)]""")

    def run(seed, cores):
        monkeypatch.setattr("os.cpu_count", lambda: cores)
        monkeypatch.setenv("PYTHONHASHSEED", str(cores))
        main(["arena", str(tmp_path / "mybot.py"), "greedy", "--pairs", "20", "--seed", seed])
        return capsys.readouterr().out.splitlines()[1:]

    assert run("1", cores=1) == run("1", cores=3) != run("2", cores=1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (None, "mybot.py: No such file or directory"),
        ("def choose(view):\n    input()", "mybot.py raised EOFError"),
        ("import os\ndef choose(view):\n    os._exit(0)", "a bot ended its process"),
    ],
)
def test_the_command_gives_one_message_and_fails(file, tmp_path, monkeypatch, capfd, source, cause):
    if source:
        file(source)
    monkeypatch.chdir(tmp_path)
    assert main(["arena", "greedy", "mybot.py"]) == 1
    out, err = capfd.readouterr()
    assert (out, err.count("ronda: "), "Traceback" in err) == ("", 1, False)
    assert err.startswith(f"ronda: {cause}")


def test_random_numbers_drawn_while_the_file_loads_repeat_too(file, capsys):
    entrant = file(f"import random\nprint(random.random())\n{FIRST_CARD}")
    entrant(1), entrant(1)
    first, second = capsys.readouterr().err.split()
    assert first == second


def test_a_library_in_the_bots_folder_is_not_taken_for_the_authors_code(file):
    file("def fail():\n    1 / 0", "site-packages/a_library.py")
    source = """import sys
sys.path.append(sys.path[0] + "/site-packages")
from a_library import fail
fail()"""
    assert 'mybot.py", line 4\n    fail()' in fault_of(file(source))
