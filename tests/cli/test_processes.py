"""What only shows in a process of its own: hash seeds, locales, memory and pipes."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from jurassic_potions.files import toml
from tests.cli.samples import LESSON, PEACE
from tests.play.sittings import both_games

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's devices and limits")


@both_games
def test_the_game_is_the_same_whatever_pythons_hash_seed(shell, game):
    line = f"simulate {game} --bot --ticks 1500"
    other = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    assert json.loads(shell.apart(line, "--json", env={"PYTHONHASHSEED": other}).out) == shell.json(
        line
    )


@linux
def test_a_folder_with_accents_works_where_the_locale_is_plain_ascii(shell):
    Path("zażółć").mkdir()
    shell.write("zażółć/żaba.toml", LESSON.replace('name = "Żrąca lekcja"', ""))
    shell.write("zażółć/bot.py", "async def play(player): print('żółw'); raise KeyError('żółw')")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    line = "simulate zażółć/żaba.toml --ticks 9"
    done = shell.apart(f"{line} --save zażółć/ś.toml --bot-file zażółć/bot.py", env=ascii_only)
    assert "bot.py:1: the bot raised KeyError" in done.err
    assert shell.json("simulate zażółć/ś.toml --ticks 0")["hash"] == shell.json(line)["hash"]
    assert 'level = "żaba"' in Path("zażółć/ś.toml").read_text("utf-8")


@linux
def test_in_one_gigabyte_it_starts_on_one_thread_and_refuses_endless_files(shell):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))

    shell.write("tables", "".join(f"[t{n}.a.b.c]\n" for n in range(toml.MOST_TABLES)))
    done = shell.apart("check /dev/zero tables lesson", preexec_fn=cap)
    assert (done.status, done.out, done.err.count("the limit of")) == (
        1,
        "lesson: a good level\n",
        2,
    )

    shell.write("bot.py", "import os\nasync def play(_): print(len(os.listdir('/proc/self/task')))")
    done = shell.apart("simulate island --ticks 9 --bot-file bot.py", preexec_fn=cap)
    assert (done.status, done.err) == (0, "1\n")


@linux
def test_tuning_may_come_down_a_pipe_and_a_full_output_is_an_error(shell):
    shell("simulate lesson --ticks 0 --save s.toml")
    shell.write("peace", PEACE)
    line = "simulate s.toml --ticks 0 --save retuned.toml --tuning /dev/stdin"
    with Path("/dev/full").open("w") as full:
        done = shell.apart(line, input=PEACE, stdout=full)
    assert (done.status, done.err) == (1, "standard output: cannot be written: the disk is full\n")
    expected = shell.json("simulate s.toml --ticks 0 --tuning peace")
    assert shell.json("simulate retuned.toml --ticks 0") == expected


@contextmanager
def begun(line, **options):
    """The command in a process group of its own, once something in it has printed "begun"."""
    command = [sys.executable, "-m", "jurassic_potions", *line.split()]
    options |= {"stderr": subprocess.PIPE, "text": True, "start_new_session": True}
    # A shell starts background jobs with Ctrl-C ignored, and the game would inherit that.
    options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, **options) as process:
        try:
            assert process.stderr.readline() == "begun\n"
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def last_words(process):
    """Workers share its standard error, so that ends only when all of them have gone."""
    said = process.communicate(timeout=60)[1]
    return process.returncode, said.replace("begun", "").strip()


@linux
def test_ctrl_c_stops_an_endless_game_quietly(shell):
    shell.write("peace", PEACE)
    shell.write("bot.py", "async def play(player): print('begun', flush=True)")
    with begun(f"simulate lesson --tuning peace --bot-file bot.py --ticks {10**9}") as process:
        os.killpg(process.pid, signal.SIGINT)
        assert last_words(process) == (130, "")


_STUCK = "import os, time\nos.write(2, b'begun\\n')\ntime.sleep(9999)"


@linux
@pytest.mark.parametrize(
    ("send", "name", "status"),
    [
        ("killpg", "SIGINT", 130),
        ("killpg", "SIGTERM", 143),
        ("kill", "SIGTERM", 143),
        ("kill", "SIGKILL", -9),
    ],
)
def test_a_stopped_sweep_goes_quietly_and_takes_its_stuck_workers_along(shell, send, name, status):
    shell.write("bot.py", "async def play(player): import stuck")
    shell.write("stuck.py", _STUCK)
    with begun("simulate lesson --bot-file bot.py --games 3") as process:
        getattr(os, send)(process.pid, signal.Signals[name])
        assert last_words(process) == (status, "")


@linux
def test_ctrl_c_does_not_reach_a_worker_that_is_still_starting(shell, tmp_path):
    interrupt = "os.write(2, b'begun\\n'); os.kill(os.getpid(), signal.SIGINT)"
    is_worker = "'--multiprocessing-fork' in sys.argv"
    shell.write("sitecustomize.py", f"import os, signal, sys\nif {is_worker}: {interrupt}")
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    with begun("simulate lesson --ticks 1 --games 1", env=env) as process:
        assert last_words(process) == (0, "")


NEVER_FOR_CHECK = {"arcade", "lark", "bs4", "tomlkit", "multiprocessing", "bots", "ui", "voyage"}


@pytest.mark.parametrize(
    ("text", "spared"),
    [
        ("speed.game = 0.5", {"lesson", "island", "numpy", "tcod", "PIL"}),
        ("island.scout.sight = 5", {"lesson", "tcod", "PIL"}),
        ("lesson.snape.pace = 0.5", {"island", "PIL"}),
    ],
)
def test_checking_a_tuning_imports_only_what_its_tables_need(shell, text, spared):
    shell.write("mine.toml", text)
    listing = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
    shell.write("sitecustomize.py", listing)
    done = shell.apart("check mine.toml", env={"PYTHONPATH": str(Path.cwd())})
    packages = {it.removeprefix("jurassic_potions.").partition(".")[0] for it in done.err.split()}
    assert (done.out, "cattrs" in packages) == ("mine.toml: a good tuning file\n", True)
    assert packages & (NEVER_FOR_CHECK | spared) == set()
