"""Busy moments of each game, in the real window."""

import asyncio
import math
import time

from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.island.world.level import Shape
from jurassic_potions.island.world.twist_state import Phase
from tests.benchmarks import amount
from tests.benchmarks.expeditions import first_win, hard_game, play, repeating

FRAME = 1 / 60
WILD_SHAPES = [str(shape) for shape in Shape if shape is not Shape.CLASSIC]


def show(window, playthrough, bot, *, seconds=0, speed=1):
    """Show a game from so far in, with the whole HUD, a selection and the pointer's route."""
    app = window.app
    app.speaker.close()
    app.run(playthrough.__aenter__())
    app.go.take_over(playthrough)
    del app.screens[2:]  # the question of which tuning to use
    screen = app.top
    app.run(playthrough.set_bot(bot))
    app.run(_run_unseen(screen, seconds))
    screen.scene.effects.clear()  # or all that has happened would be animated at once
    screen.pace.speed, screen.pace.paused = speed, False
    screen.commander.select(list(screen.commander.units())[1:3])
    app.ui.pointer = 560, 330
    window.on_update(0)  # the first frame is part of starting the game
    app.background.finish()
    return screen


async def _run_unseen(screen, seconds):
    while screen.playthrough.tick < seconds * TICKS_PER_SECOND:
        screen.heard(await screen.tick())


def show_a_win(window, game, **options):
    seed, won = first_win(game)
    return show(window, hard_game(game, seed), repeating(won.history), **options)


def classic_island(window):
    return show_a_win(window, "island", seconds=amount(180))


def classic_lesson(window):
    return show_a_win(window, "lesson", seconds=2)


def full_class(window):
    async def played():
        async with hard_game("class", 1) as playthrough:
            await play(playthrough, built_in_bot("lesson"), amount(150, 30))
            return playthrough.history

    return show(
        window, hard_game("class", 1), repeating(asyncio.run(played())), seconds=amount(120)
    )


def wild_island(window, shape):
    """Show a wild island, ten seconds into its twist."""

    async def played():
        async with hard_game("island", 1, shape) as playthrough:
            await playthrough.set_bot(built_in_bot("island"))
            while not (playthrough.tick % 60 == 0 and playthrough.view.twist):
                await playthrough.advance()
            seconds = playthrough.view.twist.begins_at / TICKS_PER_SECOND + 10
            while playthrough.tick < (seconds + 40) * TICKS_PER_SECOND:
                await playthrough.advance()
            return playthrough.history, seconds

    history, seconds = asyncio.run(played())
    screen = show(window, hard_game("island", 1, shape), repeating(history), seconds=seconds)
    assert screen.scene.view.twist.phase is Phase.UNDER_WAY
    return screen


def zoom_in(window, screen):
    """Zoom right in on the first of the selection, and return each frame's milliseconds."""
    scene = screen.scene
    scene.camera.zoom(99, scene.board.room.centre)
    scene.camera.centre_on(scene.figures()[scene.selected[0]].at)
    times = [timed(window, lambda: window.on_update(0))]
    while scene.ground.is_behind:
        times.append(timed(window, lambda: window.on_update(0)))
    return times


def pan(screen):
    """Pan one frame's worth of a circle round the board's middle, as fast as the edges push."""
    camera, angle = screen.scene.camera, screen.app.now * 2
    (width, height), radius = camera.board.size, 400 / camera.board.cell
    camera.centre_on((width / 2 + radius * math.cos(angle), height / 2 + radius * math.sin(angle)))


def timed(window, frame):
    """Return the milliseconds until OpenGL has finished."""
    start = time.perf_counter()
    window.dispatch_events()
    frame()
    window.ctx.finish()
    return (time.perf_counter() - start) * 1e3
