"""Saving, opening a save in the window, and the cost of doing nothing. These read Linux's /proc."""

import os
import statistics
import tempfile
import time
from pathlib import Path

from jurassic_potions.play.named_game import NamedGame
from jurassic_potions.play.storage.saves import snapshot, write_save
from tests.benchmarks import amount
from tests.benchmarks.expeditions import scaled
from tests.benchmarks.memory import megabytes
from tests.ui.desk import Desk


def processor_seconds(process):
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def milliseconds(work):
    times = []
    for _ in range(amount(7)):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return round(statistics.median(times) * 1e3)


def _sized(times):
    with tempfile.TemporaryDirectory() as folder:
        playthrough, path = scaled(times), Path(folder, "game.toml")
        figures = {
            "save_ms": milliseconds(
                lambda: write_save(path, snapshot(playthrough.world, playthrough.meta))
            ),
            "load_ms": milliseconds(NamedGame(path).open),
            "save_kb": round(path.stat().st_size / 1024),
        }
        desk = Desk(os.environ["DISPLAY"], folder)
        try:
            start = time.perf_counter()
            desk.open("play", path)
            figures["first_board_s"] = round(time.perf_counter() - start, 1)
            desk.key("space")
            desk.until(lambda seen: seen.get("tick", 0) > amount(300))
            figures["peak_mb"] = megabytes("VmHWM", desk.process.pid)
        finally:
            desk.close()
    world = playthrough.world
    return figures, f"{len(world.rows[0])}×{len(world.rows)}, {len(list(world.actors()))} actors"


def usual_size():
    return _sized(1)


def tenfold_size():
    return _sized(10)


def idle_processor_share():
    shares = {}
    with tempfile.TemporaryDirectory() as folder:
        for name, arguments in (("menu", ()), ("paused", ("play", "lesson"))):
            desk = Desk(os.environ["DISPLAY"], folder)
            try:
                desk.open(*arguments)
                time.sleep(amount(2, 0))
                before = processor_seconds(desk.process.pid)
                time.sleep(seconds := amount(5, 0.1))
                shares[name] = round((processor_seconds(desk.process.pid) - before) / seconds, 3)
            finally:
                desk.close()
    return shares, "of one core, over five seconds, with no sound device"
