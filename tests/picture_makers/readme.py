"""Make the manual's pictures again, from the real window."""

import argparse
from pathlib import Path

from attrs import frozen
from PIL import Image

from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.clock import ticks
from jurassic_potions.play.level_names import built_in_levels
from tests.manual import examples
from tests.ui.home import write_at_home
from tests.ui.own_window import driven_window, own_home_and_screen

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
        {"game": "island", "seed": 3, "shape": "canyon"},
        ["catcher-1", "catcher-2"],
        "caught",
        1,
        2,
    ),
}
FRAME_SECONDS = 0.1
# The pages whose first example is a level, by the name of that level's picture.
EXAMPLES = {
    "cellar": "docs/reference/lesson-levels.md",
    "two-banks": "docs/reference/island-levels.md",
}


def tick_of(player, game):
    """Play the game once, to find the moment worth filming."""
    scene = SCENES[game]
    player.play(**scene.played, bot=built_in_bot(game))
    count = scene.count
    while count:
        assert player.game.can_run, f"that game has too few events of kind {scene.event}"
        count -= any(event.kind == scene.event for event in player.app.run(player.game.tick()))
    return player.view.tick


def photograph(player):
    return Image.fromarray(player.pixels().astype("uint8"))


def film(player, game, frames):
    scene = SCENES[game]
    start = tick_of(player, game) - ticks(frames * FRAME_SECONDS * scene.speed * 0.6)
    player.play(**scene.played, bot=built_in_bot(game))
    screen = player.game
    screen.strip = lambda: None  # as a person sees it, without the bot's banner
    screen.scene.commander = screen.commander
    screen.commander.select(scene.selected)
    player.run_to(start)
    player.app.now += 60  # so that the notices of the time skipped have gone
    screen.scene.jump_to(player.view)
    screen.pace.speed = scene.speed
    for _ in range(frames):
        player.frame(FRAME_SECONDS)
        yield photograph(player)


def photograph_the_editor(player):
    player.app.go.editor(file=built_in_levels()["the-wreck"])
    player.press("tab:goal", "goal:1")
    player.app.now += 60
    player.app.ui.pointer = None
    player.frame()
    return photograph(player)


def photograph_an_example(player, name):
    """Show the board alone, in the editor, where no fog hides it."""
    level = write_at_home(f"{name}.toml", examples(EXAMPLES[name])[0])
    player.app.go.editor(file=level)
    player.app.ui.pointer = None
    player.paint_every_frame()
    player.wait(1)  # the ground is painted over several frames
    board = player.app.top.view.board
    left, top, side = player.seen["board"]
    across, down = board.size
    return photograph(player).crop((left, top, left + across * side, top + down * side))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=FOLDER)
    parser.add_argument("--frames", type=int, default=50, help="of each scene")
    options = parser.parse_args()
    folder, animation = options.folder, []
    with own_home_and_screen(), driven_window() as player:
        player.app.change_settings(language="en")
        for game in SCENES:
            frames = list(film(player, game, options.frames))
            still = frames[len(frames) * 2 // 3]
            still.save(folder / f"{game}.png", optimize=True)
            # One palette for a whole scene keeps what does not move the same, and the file small.
            palette = still.quantize(255, Image.Quantize.FASTOCTREE, kmeans=2)
            for frame in frames:
                small = frame.resize((800, 450), Image.LANCZOS)
                animation.append(small.quantize(palette=palette, dither=Image.Dither.NONE))
        player.play("voyage", seed=3)
        player.wait(1)
        photograph(player).save(folder / "voyage.png", optimize=True)
        photograph_the_editor(player).save(folder / "editor.png", optimize=True)
        for name in EXAMPLES:
            photograph_an_example(player, name).save(folder / f"{name}.png", optimize=True)
    first, *rest = animation
    duration = FRAME_SECONDS * 1000
    first.save(folder / "play.gif", save_all=True, append_images=rest, duration=duration, loop=0)


if __name__ == "__main__":
    main()
