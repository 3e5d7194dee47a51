import subprocess
import sys
import zipfile

from sitebuild.tools import run


def test_the_wheel_serves_a_playable_game_from_any_folder(visit, tmp_path):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
    command = [sys.executable, "-S", "-m", "ronda", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            visitor = visit()
            visitor.url = server.stdout.readline().split()[3]
            visitor.open().start(mode="local")
            visitor.play_round()
        finally:
            server.terminate()
    assert sum(visitor.match().view(0).wins) == 1
