"""The window's memory, in megabytes. These read Linux's /proc."""

import math
import random
import re
from pathlib import Path

from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.world import Difficulty, Outcome
from jurassic_potions.play.named_game import NamedGame
from jurassic_potions.play.storage.saves import outcome_of
from jurassic_potions.ui import launch
from jurassic_potions.ui.sound import Speaker
from tests.benchmarks import amount, scenes
from tests.benchmarks.expeditions import hard_game, roaming, scaled


def megabytes(field, process="self"):
    status = Path(f"/proc/{process}/status").read_text()
    return round(int(re.search(rf"{field}:\s*(\d+)", status)[1]) / 1024)


class MuteDevice:
    """Takes every sound and plays none, so that making them counts on any machine."""

    def start(self, samples, volume, loop):
        return self

    def set_volume(self, volume): ...

    def stop(self): ...

    def close(self): ...


def _with_sound(app):
    app.speaker.close()
    app.speaker = Speaker(MuteDevice())
    app.top.uncovered()  # which starts its ambience


def hour_of_play():
    window = launch.open_window()
    screen = scenes.show(window, scaled(1, herd={"brontosaur": 8, "tyrannosaur": 0}), roaming)
    _with_sound(window.app)
    screen.pace.racing, sizes, frames = True, {}, 0
    for minute in amount((10, 20, 30, 40, 50, 60), [0.1]):
        while screen.playthrough.tick < ticks(minute * 60):
            assert screen.can_run
            window.on_update(0.2)
            frames += 1
        sizes[f"minute_{minute}_mb"] = megabytes("VmRSS")
    window.app.close()
    details = f"an hour of game time in {frames} frames, with nothing to end it"
    return sizes | {"peak_mb": megabytes("VmHWM")}, details


def voyage_peak_mb():
    """Have the bot sail it home. Every board is zoomed right in, which takes the most memory."""
    window = launch.open_window()
    app, sizes, last = window.app, [], None
    window.navigator.named(
        NamedGame("voyage", 1, Difficulty.EASY).open(), built_in_bot("voyage"), None
    )
    _with_sound(app)
    playthrough = app.top.playthrough
    while (screen := app.top).playthrough and len(sizes) < amount(math.inf):
        screen.pace.racing = True
        window.on_update(0.2)
        if screen is not last and (scene := getattr(screen, "scene", None)):
            scene.camera.zoom(99, scene.board.room.centre)
            sizes.append(megabytes("VmRSS"))
        last = screen
    window.on_update(0.2)
    assert outcome_of(playthrough.world) is amount(Outcome.WON, Outcome.RUNNING)
    app.close()
    minutes = playthrough.tick // ticks(60)
    return megabytes("VmHWM"), f"{minutes} minutes of game time; at each board's start {sizes}"


def resizes_peak_mb():
    """Resize to random sizes up to 1920×1080, each left for long enough to be drawn sharp."""
    window, luck, sizes = launch.open_window(), random.Random(0), []
    screen = scenes.show(window, hard_game("island", 1), roaming)
    _with_sound(window.app)
    for _ in range(amount(60)):
        size = luck.randint(960, 1920), luck.randint(540, 1080)
        window.set_size(*size)
        while window.app.ui.pixels != size:
            window.dispatch_events()
            window.on_update(0.2)
        sizes.append(megabytes("VmRSS"))
    scenes.zoom_in(window, screen)
    window.app.close()
    return megabytes("VmHWM"), f"with a zoom at the end; after every tenth resize {sizes[9::10]}"
