"""The editor: its frames while a stroke goes on, its memory, and the bot's first answer."""

import itertools
import math
import statistics
import time

from jurassic_potions.editor.board.painting import Brush
from jurassic_potions.play.named_game import NamedGame
from jurassic_potions.ui import launch
from tests.benchmarks import amount
from tests.benchmarks.frames import frames_a_second
from tests.benchmarks.memory import megabytes
from tests.benchmarks.scenes import FRAME, timed

_STROKE_FRAMES = 45
_MOVEMENTS_A_FRAME = 15


def _scribble(window, symbols):
    """Yield after each movement of a hand that never rests, and that undoes every third stroke."""
    screen = window.app.top
    for stroke in itertools.count():
        screen.bench.choose_brush(Brush(symbols[stroke % len(symbols)]))
        for step in range(_STROKE_FRAMES):
            box, turn = screen.view.board.box, stroke + step / 30
            reach = 0.1 + 0.3 * (stroke * 0.37 % 1)
            point = (
                box.centre[0] + box.w * reach * math.cos(turn),
                box.centre[1] + box.h * reach * math.sin(turn),
            )
            window.app.ui.pointer, window.app.dirty = point, True
            if step:
                screen.drag(point)
            else:
                screen.press(point, right=False)
            yield
        screen.release(point)
        if stroke % 3 == 2:
            screen.bench.undo()
        yield


def _drawing(window, symbols, seconds):
    hand = _scribble(window, symbols)

    def frame():
        next(hand)
        window.on_update(FRAME)

    times = [timed(window, frame) for _ in range(amount(round(seconds / FRAME), 3))]
    return hand, times


def editor():
    window, figures, details = launch.open_window(), {}, []
    window.app.speaker.close()
    for game, shape, symbols in (("class", None, "# "), ("island", "jungle", "Tw.^~."))[
        : amount(None)
    ]:
        window.app.go.editor(NamedGame(game, 1, shape=shape).open().save.world.level)
        window.on_update(0)
        window.app.background.finish()
        trials, began = window.app.top.panel.trials, time.perf_counter()
        trials.ask_the_bot()
        while amount(1, 0) and not trials.bot.games:
            time.sleep(FRAME)
            trials.update()
        answered = time.perf_counter() - began
        trials.stop()
        hand, times = _drawing(window, symbols, 10)
        rate = frames_a_second(window, lambda hand=hand: next(hand))
        figures[game] = {"a_second": rate, "first_answer_seconds": round(answered, 1)}
        slow = statistics.quantiles(times, n=100)[-1]
        details.append(f"{game}: median {statistics.median(times):.1f} ms, 1 in 100 {slow:.0f}")
    before = megabytes("VmRSS")
    _drawing(window, symbols, 30)
    figures["megabytes_grown"] = megabytes("VmRSS") - before
    window.app.close()
    return figures, "; ".join(details)


def hour_of_editing():
    """Draw for an hour on a wild island, half of it zoomed in, at four frames a second."""
    window, sizes = launch.open_window(), {}
    window.app.go.editor(NamedGame("island", 1, shape="jungle").open().save.world.level)
    window.on_update(0)
    camera, hand = window.app.top.view.camera, _scribble(window, "Tw.^~.")
    for minute in amount((10, 20, 30, 40, 50, 60), [0.01]):
        while window.app.now < minute * 60:
            list(itertools.islice(hand, _MOVEMENTS_A_FRAME))
            window.on_update(_MOVEMENTS_A_FRAME * FRAME)
        sizes[f"minute_{minute}_mb"] = megabytes("VmRSS")
        camera.zoom(-99 if camera.board.is_zoomed else 99, camera.board.room.centre)
    window.app.close()
    strokes = round(minute * 60 / FRAME / (_STROKE_FRAMES + 1))
    return sizes | {"peak_mb": megabytes("VmHWM")}, f"{strokes} strokes"
