"""Frames in the real window."""

import statistics
import time
from functools import partial
from typing import NamedTuple

import pyglet

from jurassic_potions.ui import launch
from tests.benchmarks import amount, scenes
from tests.benchmarks.scenes import FRAME, timed

_FRAMES_A_TURN = amount(50, 2)
_SECONDS_COUNTED = amount(4, 0.1)


class Pace(NamedTuple):
    frame_ms: float
    empty_ms: float
    a_second: int

    @property
    def figures(self):
        return {"vs_empty": round(self.frame_ms / self.empty_ms, 1), "a_second": self.a_second}

    def __str__(self):
        return f"{self.frame_ms:.1f} against {self.empty_ms:.2f} ms"


def _medians(window, turns, each_frame=lambda: None):
    """Time a game's frame and an empty one. They take turns, so as to meet the same machine."""

    def busy():
        each_frame()
        window.on_update(FRAME)

    def empty():
        window.clear()
        window.flip()

    times = {busy: [], empty: []}
    for _ in range(amount(turns)):
        for frame, taken in times.items():
            taken += [timed(window, frame) for _ in range(_FRAMES_A_TURN)]
    return tuple(map(statistics.median, times.values()))


def frames_a_second(window, each_frame):
    """Count in the program's own event loop, where the other figures call for each frame."""
    flip, flipped_at = window.flip, []

    def counted():
        flip()
        flipped_at.append(time.perf_counter())
        each_frame()

    def stop(_):
        if len(flipped_at) > 1:
            pyglet.clock.unschedule(stop)
            pyglet.app.event_loop.exit()

    window.flip = counted
    pyglet.clock.tick()
    pyglet.clock.schedule_interval(stop, _SECONDS_COUNTED)
    pyglet.app.run(None)
    window.flip = flip
    return round((len(flipped_at) - 1) / (flipped_at[-1] - flipped_at[0]))


def _pace(window, screen, turns=6, each_frame=lambda: None):
    assert not screen.pace.paused, "it would draw no frames, and be waited on for ever"
    pace = Pace(*_medians(window, turns, each_frame), frames_a_second(window, each_frame))
    assert screen.can_run
    return pace


def _measure(scene, turns=6):
    window = launch.open_window()
    pace = _pace(window, scene(window), turns)
    window.app.close()
    return pace.figures, str(pace)


def frame_vs_empty():
    return _measure(scenes.classic_island, turns=12)


def class_frame_vs_empty():
    return _measure(scenes.full_class)


def lesson_frame_vs_empty():
    return _measure(scenes.classic_lesson)


def wild_frame_vs_empty():
    """Measure the shape whose frames are slowest."""
    window = launch.open_window()

    def slowness(shape):
        scenes.wild_island(window, shape)
        frame, empty = _medians(window, turns=2)
        return frame / empty

    shape = max(scenes.WILD_SHAPES[: amount(None)], key=slowness)
    screen = scenes.wild_island(window, shape)
    paces = {"whole": _pace(window, screen)}
    sharpening = scenes.zoom_in(window, screen)
    paces["zoomed"] = _pace(window, screen)
    paces["panning"] = _pace(window, screen, each_frame=partial(scenes.pan, screen))
    window.app.close()
    return {name: pace.figures for name, pace in paces.items()}, (
        f"the {shape}: {'; '.join(map(str, paces.values()))}. The zoom takes {len(sharpening)}"
        f" frames to sharpen: median {statistics.median(sharpening):.0f} ms,"
        f" slowest {max(sharpening):.0f}"
    )


def worst_frame_vs_median():
    window = launch.open_window()
    window.app.change_settings(autosave_seconds=30)
    screen = scenes.show_a_win(window, "island", speed=4)
    times = []
    while screen.can_run and len(times) < amount(8000, 5):
        times.append(timed(window, lambda: window.on_update(FRAME)))
    built = sum("".join(screen.scene.view.rows).count(symbol) for symbol in ",=")
    window.app.close()
    worst, median = statistics.quantiles(times, n=1000)[-1], statistics.median(times)
    return round(worst / median, 2), (
        f"{worst:.1f} against {median:.1f} ms over {len(times)} frames (slowest {max(times):.1f}),"
        f" with {built} cells of road and bridge built"
    )
