"""Makes the README's pictures again, from the real window: python -m tests.ui.pictures"""

import os
import tempfile
from pathlib import Path

from PIL import Image

from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.clock import ticks
from jurassic_potions.ui import launch
from tests.ui.desk import virtual_screen

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"

# For each game: the seed, who is selected, the event to film, which time, and the speed.
SCENES = {
    "lesson": (3, ["harry"], "winding_up", 1, 1),
    "island": (3, ["catcher-1", "catcher-2"], "caught", 4, 2),
}
FRAMES, FRAME_SECONDS = 50, 0.1


def tick_of(player, game, seed, kind, count):
    """Plays the game once, to find the moment worth filming."""
    player.play(game, seed=seed, bot=built_in_bot(game))
    while count:
        assert player.game.can_run, f"that game has too few events of kind {kind}"
        count -= any(event.kind == kind for event in player.app.run(player.game.tick()))
    return player.view.tick


def film(player, game):
    seed, selected, kind, count, speed = SCENES[game]
    start = tick_of(player, game, seed, kind, count) - ticks(FRAMES * FRAME_SECONDS * speed * 0.6)
    player.play(game, seed=seed, bot=built_in_bot(game))
    screen = player.game
    screen.draw_extras = lambda ui, room: room  # as a person sees it, without the bot's banner
    screen.stage.commander = screen.commander
    screen.commander.select(selected)
    player.run_to(start)
    screen.stage.jump_to(player.view)
    screen.pace.speed = speed
    for _ in range(FRAMES):
        player.frame(FRAME_SECONDS)
        player.window.paint()
        pixels = player.window.ctx.screen.read()
        yield Image.frombytes("RGB", player.app.ui.pixels, pixels).transpose(Image.FLIP_TOP_BOTTOM)


def main():
    with tempfile.TemporaryDirectory() as home, virtual_screen() as display:
        os.environ.update(JURASSIC_POTIONS_HOME=home, DISPLAY=display)
        window = launch.open_window(None)
        from tests.ui.window.driver import Driver

        player, animation = Driver(window), []
        player.app.speaker.close()
        player.app.change_settings(language="en")
        FOLDER.mkdir(exist_ok=True)
        for game in SCENES:
            frames = list(film(player, game))
            still = frames[FRAMES * 2 // 3]
            still.save(FOLDER / f"{game}.png", optimize=True)
            # One palette for a whole scene keeps what does not move the same, and the file small.
            palette = still.quantize(255, Image.Quantize.FASTOCTREE, kmeans=2)
            small = (frame.resize((800, 450), Image.LANCZOS) for frame in frames)
            animation += [it.quantize(palette=palette, dither=Image.Dither.NONE) for it in small]
        first, *rest = animation
        duration = FRAME_SECONDS * 1000
        first.save(
            FOLDER / "play.gif", save_all=True, append_images=rest, duration=duration, loop=0
        )
        window.app.close()
        window.close()


if __name__ == "__main__":
    main()
