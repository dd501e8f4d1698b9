"""Makes the README's pictures again, from the real window: python -m tests.ui.pictures"""

import os
import tempfile
from pathlib import Path

from attrs import frozen
from PIL import Image

from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.clock import ticks
from jurassic_potions.ui import launch
from tests.ui.desk import virtual_screen

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"


@frozen
class Scene:
    played: dict  # the arguments of `Driver.play`
    selected: list[str]
    event: str  # the kind to film
    count: int  # and which of them
    speed: int


SCENES = {
    "lesson": Scene({"game": "class", "seed": 3}, ["harry"], "winding_up", 4, 1),
    "island": Scene(
        {"game": "island", "seed": 2, "shape": "archipelago"},
        ["catcher-1", "catcher-2"],
        "caught",
        2,
        2,
    ),
}
FRAMES, FRAME_SECONDS = 50, 0.1


def tick_of(player, game):
    """Plays the game once, to find the moment worth filming."""
    scene = SCENES[game]
    player.play(**scene.played, bot=built_in_bot(game))
    count = scene.count
    while count:
        assert player.game.can_run, f"that game has too few events of kind {scene.event}"
        count -= any(event.kind == scene.event for event in player.app.run(player.game.tick()))
    return player.view.tick


def photograph(player):
    player.window.paint()
    pixels = player.window.ctx.screen.read()
    return Image.frombytes("RGB", player.app.ui.pixels, pixels).transpose(Image.FLIP_TOP_BOTTOM)


def film(player, game):
    scene = SCENES[game]
    start = tick_of(player, game) - ticks(FRAMES * FRAME_SECONDS * scene.speed * 0.6)
    player.play(**scene.played, bot=built_in_bot(game))
    screen = player.game
    screen.draw_extras = lambda ui, room: room  # as a person sees it, without the bot's banner
    screen.stage.commander = screen.commander
    screen.commander.select(scene.selected)
    player.run_to(start)
    player.app.now += 60  # so that the notices of the time skipped have gone
    screen.stage.jump_to(player.view)
    screen.pace.speed = scene.speed
    for _ in range(FRAMES):
        player.frame(FRAME_SECONDS)
        yield photograph(player)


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
        player.play("voyage", seed=3)
        player.wait(1)
        photograph(player).save(FOLDER / "voyage.png", optimize=True)
        first, *rest = animation
        duration = FRAME_SECONDS * 1000
        first.save(
            FOLDER / "play.gif", save_all=True, append_images=rest, duration=duration, loop=0
        )
        window.app.close()
        window.close()


if __name__ == "__main__":
    main()
