"""The arena, as the author of a bot meets it."""

import os
import random
import re
import select
import signal
import subprocess
import sys
import textwrap
from functools import partial
from pathlib import Path

import pytest

from commands import command, outcome
from ronda import Match, bot
from ronda.arena import BotFault, play_pair, play_pairs
from ronda.cards import notation
from ronda.cli import arena, bot_file
from ronda.cli.bot_file import FileBot
from ronda.cli.main import main
from ronda.cli.workers import interleaved
from sitebuild.tools import ROOT

pytestmark = pytest.mark.slow
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs process groups and a terminal")

VIEW = Match("classic", seed=1).view(0)
GREEDY = partial(bot, "greedy")


@pytest.fixture
def file(tmp_path, monkeypatch):
    """Writes a file in the current folder, and gives it as a bot."""
    monkeypatch.chdir(tmp_path)
    bots = []

    def write(source, name="mybot.py", **options):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(source, "utf-8")
        bots.append(FileBot(name, **options))
        return bots[-1]

    yield write
    for each in bots:
        if process := vars(each).get("process"):
            process.kill()
            process.communicate()


@pytest.fixture
def every_python_starts_with(tmp_path):
    """Gives the variables under which each new interpreter first runs this source."""

    def variables(source):
        (tmp_path / "site").mkdir()
        (tmp_path / "site/sitecustomize.py").write_text(source)
        return {"PYTHONPATH": os.pathsep.join([str(tmp_path / "site"), str(ROOT / "py")])}

    return variables


@pytest.fixture
def pty():
    """A terminal's two ends: the one that a person uses, and the one that a program does."""
    ends = os.openpty()
    yield ends
    for end in ends:
        os.close(end)


def logged_in_at(terminal):
    """The options that give a command this terminal for its three streams and its Ctrl-C."""

    def log_in():
        os.login_tty(terminal)
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    return {"preexec_fn": log_in}


def fault_of(entrant):
    with pytest.raises(BotFault) as raised:
        play_pair(GREEDY, entrant, [1, 2, 3])
    return str(raised.value)


@pytest.mark.parametrize(
    ("source", "cause", "line"),
    [
        ("x = 1\ndef choose(view)\n", "cannot be loaded: SyntaxError: expected ':'", 2),
        ("\nimport nothing_here", "cannot be loaded: ModuleNotFoundError: No module named", 2),
        ("def choose(view):\n    return choose(view)", "raised RecursionError", 2),
        ("\ndef choose(view):\n    pass", "returned None, which is not a Card", 2),
        ("import os\ndef choose(view):\n    os.abort()", "ended its process", 3),
    ],
)
def test_a_fault_names_its_cause_and_the_authors_line(file, source, cause, line):
    told = fault_of(file(source))
    assert told.startswith("mybot.py ")
    assert cause in told.splitlines()[0]
    assert f'mybot.py", line {line}\n    {source.splitlines()[line - 1].strip()}' in told
    assert told.count("File ") == 1


def test_whatever_choose_raises_or_returns_is_told_in_short(file):
    causes = {
        "1 / 0": "raised ZeroDivisionError: division by zero",
        "sys.exit(3)": "raised SystemExit: 3",
        "signal.default_int_handler(2, None)": "raised KeyboardInterrupt",
        "view.takes(8)": "raised ValueError: 8 is not a card",
        "getattr(view, 'x' * 10**6)": "raised AttributeError",
        "eval('1 +')": "raised SyntaxError",
        "[view] * 999": "returned [",
        "view.unseen[0]": "which is not in its hand",
        "breakpoint()": "needs the terminal, which a bot gets with --jobs 1",
        "input()": "raised EOFError",
    }
    source = f"import signal, sys\ntries = iter({list(causes)})\n"
    player = file(f"{source}def choose(view): return eval(next(tries))")(0)
    for cause in causes.values():
        with pytest.raises(BotFault) as raised:
            player.choose(VIEW)
        told = str(raised.value)
        assert cause in told.splitlines()[0]
        assert 'mybot.py", line 3\n    def choose' in told
        assert len(told) < 1000


def test_breakpoints_that_are_switched_off_are_passed(file, monkeypatch):
    monkeypatch.setenv("PYTHONBREAKPOINT", "0")
    player = file("def choose(view):\n    breakpoint()\n    return view.hand[0]")(0)
    assert player.choose(VIEW) == VIEW.hand[0]


def test_a_file_without_choose_is_told_so(file):
    assert fault_of(file("choose = 3")).startswith("mybot.py must define a function choose(view)")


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


def test_ordinary_python_plays_on_both_sides_at_once(file, capfd):
    source = """from __future__ import annotations
import dataclasses, os, sys
assert sys.argv == [__file__] and open(__file__).read()
os.write(1, b"loading")
@dataclasses.dataclass
class Plan:
    card: str
calls = 0
def choose(view):
    global calls
    calls += 1
    print("ورقة", end="")
    return view.hand[calls // 19].id.upper()
if __name__ == "__main__":
    raise SystemExit"""
    assert play_pair(file(source), file(source), [1, 2, 3])[:2] == (0.5, 0)
    out, err = capfd.readouterr()
    assert (out, err.count("loading"), err.count("ورقة")) == ("", 4, 72)


def test_two_bots_each_get_their_own_modules_which_run_once(file, capfd):
    source = """def choose(view):
    import helper, json, lib.plan
    assert helper.PLACE == json.PLACE == lib.plan.PLACE
    return view.hand[helper.PLACE]"""
    bots = []
    for place in (0, 2):
        for module in ("helper", "json", "lib/plan"):
            file(f"print('loading')\nPLACE = {place}", f"v{place}/{module}.py")
        bots.append(file(source, f"v{place}/mybot.py"))
    assert [each(0).choose(VIEW) for each in bots * 2] == [VIEW.hand[0], VIEW.hand[2]] * 2
    assert capfd.readouterr().err == "loading\n" * 6


def test_a_bot_named_like_a_module_can_import_that_module(file):
    source = "import random\ndef choose(view):\n    return random.choice(view.hand)"
    assert file(source, "random.py")(0).choose(VIEW) in VIEW.hand


def test_pickles_of_the_bots_own_class_load_wherever_they_were_made(file):
    source = """import pickle
class Model:
    place = 2
def choose(view):
    models = [*pickle.load(open("models", "rb")), pickle.loads(pickle.dumps(Model()))]
    assert all(type(model) is Model for model in models)
    return view.hand[models[0].place]
if __name__ == "__main__":
    import mybot
    open("models", "wb").write(pickle.dumps([Model(), mybot.Model()]))"""
    entrant = file(source)
    subprocess.run([sys.executable, "-S", "mybot.py"], check=True)
    assert entrant(0).choose(VIEW) == entrant(1).choose(VIEW) == VIEW.hand[2]


def test_a_bot_can_use_multiprocessing(file):
    source = """import multiprocessing
def worth(rank):
    return -rank
def choose(view):
    for method in (None, "spawn"):
        with multiprocessing.get_context(method).Pool(1) as pool:
            assert pool.map(worth, [3]) == [-3]
    return view.hand[0]"""
    assert file(source, "my-bot.py")(0).choose(VIEW) == VIEW.hand[0]


@pytest.mark.parametrize("endless", ["while True: pass", "sum(itertools.count())"])
def test_a_bot_that_never_answers_is_named_with_its_stack_and_position(file, endless):
    file(f"import itertools\ndef search():\n    {endless}", "بحث.py")
    told = fault_of(file("import بحث\ndef choose(view):\n    بحث.search()", seconds=0.05))
    assert told.startswith("mybot.py took more than 0.05 s to choose a card; --timeout")
    assert re.findall(r'(\w+).py", line 3\n    (.*)', told) == [
        ("mybot", "بحث.search()"),
        ("بحث", endless),
    ]
    assert "It held" in told


def test_a_crash_names_its_line_though_a_c_stack_follows():
    dump = """Fatal Python error: Aborted

Thread 0x01 [helper] (most recent call first):
  File "/bots/helper.py", line 9 in wait

Current thread 0x02 [python] (most recent call first):
  File "/bots/mybot.py", line 3 in search
  File "/bots/mybot.py", line 5 in choose

Current thread's C stack trace (most recent call first):
  Binary file "/lib/libc.so.6", at abort+0xd3 [0x7f00]
"""
    assert bot_file._main_stack(dump) == [("/bots/mybot.py", 5), ("/bots/mybot.py", 3)]


# On Windows, faulthandler also reports a native exception that the code goes on to handle.
REPORTS_A_HANDLED_SIGNAL = """import faulthandler, signal
faulthandler.enable = lambda file: faulthandler.register(signal.SIGUSR1, file)"""


@posix
@pytest.mark.parametrize(
    ("then", "code", "told"),
    [
        ("return view.hand[0]", 0, "] 1/1"),
        ("while True: pass", 1, "took more than 1 s to choose a card"),
    ],
)
def test_a_handled_native_exception_is_no_fault(file, every_python_starts_with, then, code, told):
    source = "import signal\ndef choose(view):\n    signal.raise_signal(signal.SIGUSR1)\n"
    file(f"{source}    {then}")
    variables = every_python_starts_with(REPORTS_A_HANDLED_SIGNAL)
    limit = "1" if code else "60"
    arguments = ("arena", "mybot.py", "greedy", "--pairs", "1", "--timeout", limit)
    ended = outcome(command(*arguments, variables=variables))
    assert ended.returncode == code
    assert told in ended.stderr.decode()
    assert re.findall(r'mybot.py", line (\d)', ended.stderr.decode()) == ["4"] * code


# On Windows a console takes any letter, but a stream that starts as a pipe gets the code page.
PIPES_HAVE_A_CODE_PAGE = """import sys
sys.stdin.reconfigure(encoding="cp1252")
sys.stdout.reconfigure(encoding="cp1252")
sys.stderr.reconfigure(encoding="utf-8")"""


def test_a_bot_prints_in_the_encoding_of_the_console(file, every_python_starts_with):
    file("print('é ورقة')\ndef choose(view):\n    return view.hand[0]")
    variables = every_python_starts_with(PIPES_HAVE_A_CODE_PAGE)
    ended = outcome(command("arena", "mybot.py", "greedy", "--pairs", "1", variables=variables))
    assert ended.stderr.decode(errors="replace").splitlines()[0] == "é ورقة"


@posix
def test_a_bot_reads_in_the_encoding_of_the_console(file, every_python_starts_with):
    file("raise ValueError(input())")
    Path("typed").write_text("é ورقة\n", "utf-8")
    variables = every_python_starts_with(PIPES_HAVE_A_CODE_PAGE)
    arguments = ("arena", "mybot.py", "greedy", "--jobs", "1")
    with Path("typed").open() as typed:
        ended = outcome(command(*arguments, variables=variables, stdin=typed))
    assert "ValueError: é ورقة" in ended.stderr.decode()


def test_loading_has_a_longer_limit(file, monkeypatch):
    monkeypatch.setattr(bot_file, "EXTRA_SECONDS_TO_LOAD", 0.04)
    told = fault_of(file("while True: pass", seconds=0.01))
    assert told.startswith("mybot.py took more than 0.05 s to load")


@pytest.mark.parametrize(
    ("options", "given"),
    [
        ("", (60, False)),
        ("--jobs 2 --timeout 0.5", (0.5, False)),
        ("--jobs 1", (None, True)),
        ("--jobs 1 --timeout 3", (3, True)),
    ],
)
def test_one_job_gives_the_terminal_and_lifts_the_default_limit(file, monkeypatch, options, given):
    file("")
    entrants = []
    monkeypatch.setattr(arena, "compare", lambda named, *_: entrants.append(named[0][1]))
    main(["arena", "mybot.py", "greedy", *options.split()])
    assert (entrants[0]._seconds, entrants[0]._has_terminal) == given


def test_a_seed_repeats_a_run_on_any_number_of_cores(file, capsys, monkeypatch):
    file("import random\nKEY = random.randrange(1000)", "helper.py")
    file("""import random, helper
offset = random.randrange(1000) + helper.KEY
def choose(view):
    global offset
    offset += random.randrange(3)
    return list(set(view.hand))[offset % len(view.hand)]""")

    def run(jobs):
        monkeypatch.setenv("PYTHONHASHSEED", jobs)
        assert main(["arena", "mybot.py", "greedy", "--pairs", "5", "--jobs", jobs]) == 0
        return capsys.readouterr().out

    assert run("1") == run("2")


def test_the_command_gives_one_message_and_fails(file, capfd):
    file("import os\ndef choose(view):\n    os._exit(0)")
    assert main(["arena", "greedy", "mybot.py", "--jobs", "2"]) == 1
    out, err = capfd.readouterr()
    assert (out, err.count("ronda: "), "Traceback" in err) == ("", 1, False)
    assert err.startswith("ronda: mybot.py ended its process")


def test_the_arena_runs_in_a_folder_of_standard_names_on_a_console_without_arabic(file):
    for name in ("statistics", "signal"):
        file("PLACE = 0", f"{name}.py")
    source = "\ufeffimport statistics\ndef choose(view):\n    print('ورقة')\n"
    file(f"{source}    return view.hand[statistics.PLACE]", "بوت.PY")
    arguments = ("arena", "بوت.PY", "greedy", "--pairs", "1")
    process = command(*arguments, variables={"PYTHONIOENCODING": "cp1252"})
    out, _ = process.communicate()
    assert (process.returncode, len(out.splitlines())) == (0, 3)


@posix
def test_a_crash_is_noticed_while_a_fork_of_the_bot_lives_on(file):
    file("import os, time\nif os.fork() == 0:\n    time.sleep(60)\nos._exit(0)")
    ended = outcome(command("arena", "mybot.py", "greedy", "--pairs", "1"))
    assert ended.stderr.startswith(b"ronda: mybot.py ended its process")


def test_a_bot_can_run_a_script_that_imports_its_neighbour(file):
    file("PLACE = 2", "helper.py")
    file("import helper", "train.py")
    file("""import subprocess, sys
subprocess.run([sys.executable, "-S", "train.py"], check=True)
def choose(view):
    return view.hand[0]""")
    assert main(["arena", "mybot.py", "greedy", "--pairs", "1"]) == 0


def test_a_worker_that_dies_stops_the_run():
    with pytest.raises(ChildProcessError, match="ended before its work did"):
        list(interleaved([partial(os._exit, 0)]))


def test_an_error_in_a_worker_arrives_with_its_traceback():
    with pytest.raises(ValueError, match="oracle") as raised:
        list(play_pairs(GREEDY, partial(bot, "oracle"), 1, 0))
    assert "in play_pair" in raised.value.__notes__[0]


@posix
@pytest.mark.parametrize(("name", "code"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_nothing_outlives_a_stopped_arena(file, name, code):
    file("""import itertools, os, time
def choose(view):
    if os.fork() == 0:
        os.write(2, b"!")
        time.sleep(60)
        os._exit(0)
    sum(itertools.count())""")
    as_in_a_terminal = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    options = {"start_new_session": True, "preexec_fn": as_in_a_terminal}
    process = command("arena", "mybot.py", "greedy", "--pairs", "1", **options)
    process.stderr.read(1)
    os.killpg(process.pid, getattr(signal, name))
    # The pipes close only when every process that holds them has ended.
    assert (*process.communicate(timeout=30), process.returncode) == (b"", b"", code)


@posix
def test_with_one_job_a_breakpoint_has_the_terminal(file, pty):
    keyboard, terminal = pty
    file("def choose(view):\n    breakpoint()\n    return view.hand[0]")
    os.write(keyboard, b"p 'deal', view.deal\nquit\ny\n")
    process = command("arena", "mybot.py", "greedy", "--jobs", "1", stdin=terminal)
    assert b"(Pdb) ('deal', 1)" in outcome(process).stderr


@posix
def test_ctrl_c_at_a_bots_prompt_leaves_the_terminal_as_it_was(file, pty):
    keyboard, terminal = pty
    termios = pytest.importorskip("termios")
    pytest.importorskip("readline")
    file("import readline\ninput('> ')")
    before = termios.tcgetattr(terminal)
    process = command("arena", "mybot.py", "greedy", "--jobs", "1", **logged_in_at(terminal))
    assert select.select([keyboard], [], [], 30)[0], "no prompt came"
    assert termios.tcgetattr(terminal) != before
    os.write(keyboard, b"\x03")
    assert outcome(process).returncode == 130
    assert termios.tcgetattr(terminal) == before


@posix
def test_with_several_jobs_a_bot_stays_in_the_session_but_cannot_read_the_terminal(file, pty):
    keyboard, terminal = pty
    file("import os\nos.write(2, b'%d\\n' % os.getsid(0))\nopen('/dev/tty').read()")
    process = command("arena", "mybot.py", "greedy", "--jobs", "2", **logged_in_at(terminal))
    assert outcome(process).returncode == 1
    os.write(terminal, b"end")
    shown = b""
    while not shown.endswith(b"end"):
        shown += os.read(keyboard, 1000)
    assert int(shown.split()[0]) == process.pid  # only in its session does `nice` hold
    assert b"mybot.py cannot be loaded: OSError" in shown


@pytest.mark.parametrize("module", [random, bot_file])
def test_neither_python_nor_ronda_in_the_bots_folder_is_the_authors_code(file, module):
    entrant, path = file(""), Path(module.__file__)
    entrant._path = Path(path.anchor, "mybot.py")
    assert not entrant._is_authors(path)
    assert entrant._is_authors(Path(path.anchor, "lib/helper.py"))


def test_a_library_in_the_bots_folder_is_not_taken_for_the_authors_code(file):
    file("def fail():\n    1 / 0", "site-packages/a_library.py")
    source = """import sys
sys.path.append(sys.path[0] + "/site-packages")
from a_library import fail
fail()"""
    assert 'mybot.py", line 4\n    fail()' in fault_of(file(source))
