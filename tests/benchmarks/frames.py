"""Frames in the real window."""

import math
import resource
import statistics
import time
from functools import partial

import pyglet

from jurassic_potions.ui import launch
from tests.benchmarks.expeditions import first_win, hard_game, repeating

FRAME = 1 / 60


def show(window, playthrough, bot, speed=1):
    """With the whole HUD, a selection, and the pointer over the board for a route preview."""
    app = window.app
    app.speaker.close()
    app.run(playthrough.__aenter__())
    app.go.take_over(playthrough)
    del app.screens[2:]  # the question of which tuning to use
    screen = app.top
    app.run(playthrough.set_bot(bot))
    screen.pace.speed, screen.pace.paused = speed, False
    screen.commander.select(list(screen.commander.units())[1:3])
    app.ui.pointer = 560, 330
    return screen


def show_a_win(window, game, speed):
    seed, won = first_win(game)
    return show(window, hard_game(game, seed), repeating(won.history), speed)


def skip(window, screen, seconds):
    while screen.playthrough.tick < seconds * 60 and screen.can_run:
        window.on_update(0.2)


def timed(window, frame):
    start = time.perf_counter()
    window.dispatch_events()
    frame()
    window.ctx.finish()
    return (time.perf_counter() - start) * 1e3


def zoom_in(window, screen):
    """As close as it goes, on the first of the selection."""
    stage = screen.stage
    window.on_update(0)
    stage.camera.zoom(99, stage.board.room.centre)
    stage.camera.centre_on(stage.figures()[stage.selected[0]].at)
    window.on_update(0)


def _against_empty(game, skip_seconds, *, zoomed=False):
    window = launch.open_window(None)
    screen = show_a_win(window, game, speed=1)
    skip(window, screen, skip_seconds)
    if zoomed:
        zoom_in(window, screen)
        while screen.stage.ground.is_behind:
            window.on_update(0)
    busy, empty = [], []
    for _ in range(12):  # in turns, so that both meet the same machine
        busy += [timed(window, lambda: window.on_update(FRAME)) for _ in range(50)]
        empty += [timed(window, lambda: (window.clear(), window.flip())) for _ in range(50)]
    assert screen.can_run
    window.app.close()
    frame, floor = statistics.median(busy), statistics.median(empty)
    return round(frame / floor, 1), f"{frame:.1f} against {floor:.2f} ms"


def frame_vs_empty():
    return _against_empty("island", 180)


def lesson_frame_vs_empty():
    return _against_empty("lesson", 2)


def zoomed_frame_vs_empty():
    return _against_empty("island", 180, zoomed=True)


def zooming_and_panning():
    window = launch.open_window(None)
    screen = show_a_win(window, "island", speed=1)
    skip(window, screen, 180)
    stage, frame = screen.stage, partial(window.on_update, FRAME)
    zooming, panning = [], []
    for steps in [1] * 4 + [-1] * 4 + [1] * 4:
        screen.looking.zoom(steps)
        zooming += [timed(window, frame) for _ in range(40)]
    for n in range(300):
        stage.camera.pan(13 * math.cos(n / 30), 13 * math.sin(n / 30))
        panning.append(timed(window, frame))
    window.app.close()
    figures = {
        "slowest frame of a zoom, ms": round(max(zooming)),
        "median frame of a pan, ms": round(statistics.median(panning), 1),
        "peak MB": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024,
    }
    return figures, f"{statistics.median(zooming):.1f} ms is the median frame of a zoom"


def worst_frame_vs_median():
    window = launch.open_window(None)
    window.app.change_settings(autosave_seconds=30)
    screen = show_a_win(window, "island", speed=4)
    window.on_update(0)  # the first frame is part of starting the game
    times = []
    while screen.can_run and len(times) < 8000:
        times.append(timed(window, lambda: window.on_update(FRAME)))
    built = sum("".join(screen.stage.view.rows).count(symbol) for symbol in ",=")
    window.app.close()
    worst, median = statistics.quantiles(times, n=1000)[-1], statistics.median(times)
    return round(worst / median, 2), (
        f"{worst:.1f} against {median:.1f} ms over {len(times)} frames (slowest {max(times):.1f}),"
        f" with {built} cells of road and bridge built"
    )


def frames_a_second():
    """In the program's own event loop, where the other benchmarks call for each frame."""
    window = launch.open_window(None)
    flip, frames, rates = window.flip, [], {}
    window.flip = lambda: frames.append(flip())
    for game, skip_seconds in (("lesson", 2), ("island", 180)):
        screen = show_a_win(window, game, speed=1)
        skip(window, screen, skip_seconds)
        frames.clear()
        pyglet.clock.tick()
        pyglet.clock.schedule_once(lambda _: pyglet.app.event_loop.exit(), 10)
        start = time.perf_counter()
        pyglet.app.run(None)
        rates[game] = round(len(frames) / (time.perf_counter() - start))
        assert screen.can_run
    window.app.close()
    return rates, "over ten seconds of a `hard` game"
