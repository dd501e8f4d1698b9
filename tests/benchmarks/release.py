"""This checkout against release 1.1, in turn. It needs git, the repository's history, and uv."""

import io
import os
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from attrs import frozen

from tests.benchmarks import IS_BRIEF, SEEDS, amount

RELEASE = "6dc4a89"
CHECKOUT = Path(__file__).parents[2]
GAME_ROUNDS, CHECK_ROUNDS = amount(3), amount(15)

# Both sides run this, so it keeps to what 1.1 has.
ONE_GAME = """
import asyncio, sys, time
from jurassic_potions import load
from jurassic_potions.bots import built_in_bot

async def main():
    bot = built_in_bot("island")
    async with load("island", seed=int(sys.argv[1]), difficulty="hard") as match:
        start = time.process_time()
        await match.run(bot=bot)
        print(match.view.seconds, time.process_time() - start)

asyncio.run(main())
"""
SMALL_TUNING = "[island.catcher]\ntank = 200\n"


@frozen
class Version:
    folder: Path
    python: Path

    def run(self, *arguments):
        """Run Python, and return what it prints. Bytecode is kept, as in an installed copy."""
        env = os.environ | {"OPENBLAS_NUM_THREADS": "1", "PYTHONDONTWRITEBYTECODE": ""}
        command = [self.python, *map(str, arguments)]
        return subprocess.check_output(command, cwd=self.folder, env=env, text=True)


@contextmanager
def both_versions():
    """Yield the checkout, and 1.1 in a temporary folder with its own locked libraries."""
    checkout = Version(CHECKOUT, Path(sys.executable))
    if IS_BRIEF:  # a brief run must not need the history or the network
        yield checkout, checkout
        return
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=CHECKOUT)
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
        venv = Path(folder, ".venv")
        subprocess.run(
            ["uv", "sync", "--quiet", "--frozen", "--no-dev", "--python", sys.executable],
            cwd=folder,
            env=os.environ | {"UV_PROJECT_ENVIRONMENT": str(venv), "VIRTUAL_ENV": str(venv)},
            check=True,
        )
        python = venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        yield checkout, Version(Path(folder), python)


def headless_vs_release():
    def play(version, seed):
        return tuple(map(float, version.run("-c", ONE_GAME, seed).split()))

    def best_of_rounds(versions, seed):
        rounds = [[play(version, seed) for version in versions] for _ in range(GAME_ROUNDS)]
        return map(min, zip(*rounds, strict=True))

    def speed(games):
        played, spent = map(sum, zip(*games, strict=True))
        return played / spent

    with both_versions() as versions:
        now, then = map(
            speed, zip(*(best_of_rounds(versions, seed) for seed in SEEDS), strict=True)
        )
    return round(now / then, 2), f"{now:.0f} against {then:.0f} game seconds a second"


def check_vs_release():
    def check(version, file):
        start = time.perf_counter()
        version.run("-m", "jurassic_potions", "check", file)
        return time.perf_counter() - start

    with both_versions() as versions:
        file = Path(os.environ["JURASSIC_POTIONS_HOME"], "small-tuning.toml")
        file.write_text(SMALL_TUNING, encoding="utf-8")
        rounds = [[check(version, file) for version in versions] for _ in range(1 + CHECK_ROUNDS)]
    now, then = map(statistics.median, zip(*rounds[1:], strict=True))  # the first compiles
    return round(then / now, 2), f"{now:.2f} against {then:.2f} s, the whole process"
