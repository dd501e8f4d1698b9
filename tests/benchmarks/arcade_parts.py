"""Arcade's sprite lists and widgets against our own painting. Each doubt goes Arcade's way.

Whatever needs Arcade is imported after the window has opened, as that sets pyglet's options.
"""

import math
import statistics
from functools import cache

import numpy as np
from PIL import Image

from jurassic_potions.ui import launch
from tests.benchmarks import amount, scenes
from tests.benchmarks.expeditions import hard_game
from tests.benchmarks.scenes import FRAME, timed

_FRAMES, _TURNS = amount(50, 2), amount(4)


def _medians(window, *sides):
    """Time each side's drawing of a frame, given its number. They take turns."""
    times = {side: [] for side in sides}
    for turn in range(_TURNS):
        for side, taken in times.items():
            for n in range(turn * _FRAMES, (turn + 1) * _FRAMES):
                taken.append(timed(window, lambda side=side, n=n: (side(n), window.flip())))
    return [statistics.median(taken) for taken in times.values()]


def _record_frames(window):
    """Record what a busy island gives us to paint: the quads, and the textures' changes."""
    from jurassic_potions.ui.paint.damage import Damage

    scenes.classic_island(window)
    frames, touches = [], []

    class Recorder(Damage):
        def touch(self, edges):
            touches.append(edges)

        def parts(self, drawing):
            frames.append((drawing, touches.copy()))
            touches.clear()
            return super().parts(drawing)

    window.app.ui._damage = Recorder(window.size)
    for _ in range(_FRAMES * _TURNS):
        window.on_update(FRAME)
    return frames


def _sprites_of(drawing, height):
    """Make one sprite list of the same quads. The ground is a plain picture, without the fog."""
    import arcade

    @cache
    def image_of(texture):
        return Image.frombytes("RGBA", texture.size, texture.read())

    @cache
    def part_of(texture, *shares):
        left, top, right, bottom = np.multiply(texture.size * 2, shares).tolist()
        part = left, top, max(right, left + 1), max(bottom, top + 1)
        no_hit_box = arcade.hitbox.algo_bounding_box
        return arcade.Texture(image_of(texture).crop(part), hit_box_algorithm=no_hit_box)

    sprites = arcade.SpriteList()
    for quad, batch in zip(drawing.quads.tolist(), drawing.batch_numbers, strict=True):
        x, y, across, down, turn, *shares = quad[:9]
        texture = part_of(drawing.batches[batch].texture, *shares)
        sprite = arcade.Sprite(texture, 1, x, height - y, math.degrees(turn))
        sprite.size = 2 * across, 2 * down
        sprite.color = [round(255 * min(1, max(0, level))) for level in quad[9:]]
        sprites.append(sprite)
    return sprites


def sprite_list_vs_ours():
    """Time the painting alone, of frames worked out before. Arcade's sprites never even move."""
    window = launch.open_window()
    from jurassic_potions.ui.paint import layers
    from jurassic_potions.ui.paint.damage import Damage

    frames, ui, size = _record_frames(window), window.app.ui, window.size
    sprites, damage = _sprites_of(frames[0][0], window.height), Damage(size)
    picture = layers.like_the_window(ui.context, size)

    def paint(drawing, parts):
        ui.quads.draw(drawing, picture, parts)
        layers.copy(picture, (0, 0, *size), window.ctx.screen, (0, size[1], size[0], 0))

    def ours(n):
        drawing, touches = frames[n]
        for edges in touches:
            damage.touch(edges)
        paint(drawing, damage.parts(drawing))

    def ours_in_full(n):
        paint(frames[n][0], np.array([[0, 0, *size]], np.float32))

    theirs, own, in_full = _medians(window, lambda _: sprites.draw(), ours, ours_in_full)
    window.app.close()
    return round(theirs / own, 1), (
        f"{theirs:.1f} against {own:.1f} ms for {len(sprites)} quads;"
        f" ours takes {in_full:.1f} if it repaints everything"
    )


def widgets_vs_ours():
    """Time the island's buttons alone. Arcade's are plain and never change, and ours are new."""
    window = launch.open_window()
    from arcade import gui

    from jurassic_potions.ui.layout import Button, show
    from jurassic_potions.ui.paint import style

    scenes.show(window, hard_game("island", 1), None)
    ui, manager = window.app.ui, gui.UIManager(window)
    boxes = [spot.box for spot in ui.spots if spot.action]
    for n, (x, y, w, h) in enumerate(boxes):
        manager.add(gui.UIFlatButton(x=x, y=window.height - y - h, width=w, height=h, text=str(n)))

    def ours(_):
        ui.begin(window.size, 1)
        ui.fill(ui.whole, style.NIGHT)
        for n, box in enumerate(boxes):
            show(ui, Button(str(n), str(n), print), box)
        ui.finish(window.size)

    theirs, own = _medians(window, lambda _: manager.draw(), ours)
    window.app.close()
    return round(theirs / own, 1), f"{theirs:.1f} against {own:.1f} ms for {len(boxes)} buttons"
