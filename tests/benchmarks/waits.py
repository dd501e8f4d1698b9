"""The slowest frames of whatever a player might have to wait for."""

import statistics
import time
from functools import partial

from jurassic_potions.files import content
from jurassic_potions.play import game_setup
from jurassic_potions.ui.paint import bitmaps
from tests.benchmarks import amount, scenes
from tests.benchmarks.scenes import FRAME, timed
from tests.ui.own_window import driven_window
from tests.ui.window.voyage import ways

_LOOK_SECONDS = amount(2, 0.1)  # for which a player looks at a screen before the next click
_SEEDS = range(1, amount(4, 2))
_ZOOM_NOTCHES = 4
_LEFT_BUTTON = 1  # importing its name from pyglet would need the screen

_rough_spells = []  # the milliseconds for which each new screen lacked some of its pictures


def _frames_after(player, act=lambda: None, seconds=_LOOK_SECONDS):
    """Time the frame in which the player acts and those that follow, at their true pace."""
    window = player.window
    _rough_spells.append(0)
    times = [timed(window, lambda: (act(), window.on_update(FRAME)))]
    while len(times) < seconds / FRAME:
        time.sleep(max(0, FRAME - times[-1] / 1e3))
        times.append(timed(window, lambda: window.on_update(FRAME)))
        if player.app.ui.is_rough:
            _rough_spells[-1] = sum(times)
    return times


def _click(player, button):
    """Press a button, look at what comes, and return the slowest frame. The release is no work."""
    press = partial(player.window.on_mouse_press, *player.xy_of(button), _LEFT_BUTTON, 0)
    return max(_frames_after(player, press))


def _zoom(player):
    """Zoom right in on the base, a notch at a time, and out again."""
    turn = partial(player.window.on_mouse_scroll, *player.xy_of(player.view.base[0]), 0)
    times = []
    for way in (1, -1):
        for _ in range(_ZOOM_NOTCHES):
            times += _frames_after(player, partial(turn, way), 0.1)
        times += _frames_after(player)
    return max(times)


def _new_island(player):
    _click(player, "island")
    _click(player, "featured:island")
    return {"new_island": _click(player, "start"), "landing": _click(player, "set_out")}


def _charts(player):
    _click(player, "voyage")
    first = _click(player, "start")
    _click(player, "sail:1")
    ways.dismiss(player)
    _click(player, "go_on")
    ways.to_island(player)
    ways.pen(player.world.island, player.world.legs[-1].quota)
    player.run_for(0.1)
    ways.sail(player)
    _click(player, "go_on")
    return {"first_chart": first, "next_chart": _click(player, "take:1")}


def _render_the_illustrations():
    """Fill the cache on the disk, as an earlier run would have. Return the slowest one's time."""
    times = []
    for name in content.files_in("art/scenes", ".svg"):
        for width in amount((640, 1280), ()):
            start = time.perf_counter()
            bitmaps.large_svg_pixels(f"scenes/{name}", width)
            times.append((time.perf_counter() - start) * 1e3)
    return max(times, default=0)


def slowest_frame_vs_median():
    """Give each one's slowest frame over the median in play. Of several seeds, the worst counts."""
    first_time = _render_the_illustrations()
    with driven_window() as player:
        from jurassic_potions.ui.paint import canvas  # it imports Arcade, which needs the screen

        player.app.ui.rendering_seconds = canvas.RENDERING_SECONDS
        rounds = []
        _frames_after(player)
        for seed in _SEEDS:
            game_setup.secrets.randbelow = lambda _, seed=seed: seed
            slowest = _new_island(player) | {"zoom": _zoom(player)}
            player.run_for(11)  # so that it is kept, for the list
            player.app.go.title()
            slowest |= _charts(player)
            player.app.go.title()
            rounds.append(slowest | {"load_list": _click(player, "load")})
            player.app.go.title()
        scenes.wild_island(player.window, "jungle")
        median = statistics.median(_frames_after(player, seconds=amount(5, 0.1)))
    worst = {name: max(slowest[name] for slowest in rounds) for name in rounds[0]}
    details = ", ".join(f"{name} {ms:.0f}" for name, ms in worst.items())
    figures = {name: round(ms / median, 1) for name, ms in worst.items()}
    return figures, (
        f"{details} against {median:.1f} ms. The last picture comes after up to"
        f" {max(_rough_spells):.0f}. The very first sight of an illustration adds {first_time:.0f}"
    )
