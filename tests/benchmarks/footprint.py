"""Start-up, saving, memory and the cost of doing nothing. These read Linux's /proc."""

import os
import re
import statistics
import tempfile
import time
from pathlib import Path

from jurassic_potions.play.named_game import NamedGame
from jurassic_potions.play.storage.saves import snapshot, write_save
from tests.benchmarks.expeditions import roaming, scaled
from tests.benchmarks.frames import show
from tests.ui.desk import Desk


def megabytes(field, process="self"):
    status = Path(f"/proc/{process}/status").read_text()
    return round(int(re.search(rf"{field}:\s*(\d+)", status)[1]) / 1024)


def processor_seconds(process):
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def milliseconds(work):
    times = []
    for _ in range(7):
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
            figures["first_frame_s"] = round(time.perf_counter() - start, 1)
            desk.key("space")
            desk.until(lambda seen: seen.get("tick", 0) > 600)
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
                time.sleep(5)
                before = processor_seconds(desk.process.pid)
                time.sleep(10)
                shares[name] = round((processor_seconds(desk.process.pid) - before) / 10, 3)
            finally:
                desk.close()
    return shares, "of one core, over ten seconds, with no sound device"


def hour_of_play():
    from jurassic_potions.ui import launch

    window = launch.open_window(None)
    screen = show(window, scaled(1, brontosaurs=8, tyrannosaurs=0), roaming, speed=4)
    sizes = {}
    for minute in (10, 20, 30, 40, 50, 60):
        while screen.playthrough.tick < minute * 3600:
            assert screen.can_run
            window.on_update(0.2)
        sizes[f"minute_{minute}_mb"] = megabytes("VmRSS")
    window.app.close()
    return sizes | {
        "peak_mb": megabytes("VmHWM")
    }, "an hour of game time in the window, with nothing to end it"
