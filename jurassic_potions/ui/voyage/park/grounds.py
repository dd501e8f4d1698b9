"""The park as it is drawn: a skyline, a dais for each great beast, and a paddock for each kind."""

import math
from collections.abc import Sequence

from jurassic_potions.ui.board.panels.elements import Backdrop
from jurassic_potions.ui.board.scenery.pieces import roll
from jurassic_potions.ui.layout import Element, Gap, Panel, Row, Spacer, Text, show_centred
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.voyage.park.herds import MOST_SHOWN, ParkHerd, animals_of

_TREES = ("tree-1", "tree-blossom", "palm-1", "tree-fern", "ginkgo-1", "kapok-flowering", "tree-3")
_FLOWERS = ("flowers-gold", "flowers-pink", "flowers-white", "grass-1", "grass-2", "hibiscus")
_VISITORS = ("lesson/harry", "lesson/hermione")
_MOST_LODGES, _FLOWERS_IN_THE_MEADOW = 8, 70
_FEET = 0.42  # of a picture's width, below its middle
_SIGN_HEIGHT = 28
_CLEARING = 0.27  # of the skyline's width, on either side of its middle, where the daises stand

# These are shares of a paddock's width. Its picture is half as high.
_WIDEST_PADDOCK = 0.5  # of the meadow's
_PASTURE = 0.385, 0.155  # the radii within which animals walk
_PATH = 0.475, 0.212
_LONE_ANIMAL, _TREE, _VISITOR = 0.3, 0.2, 0.11
_LAP_SECONDS = 90


def _stand(
    ui: Interface, picture: Picture, feet: Point, size: float, *, faces_left: bool = False
) -> None:
    ui.picture(picture, (feet[0], feet[1] - size * _FEET), size, mirrored=faces_left)


def draw_landscape(ui: Interface, skyline: Box, meadow: Box, voyages: int) -> None:
    """Draw all that lies behind the animals. Each voyage has added a lodge to the tree line."""
    ui.fill(ui.whole, style.LEAF)
    ui.scene("park", skyline)
    size = skyline.h * 0.3
    _stand(ui, "voyage/ship", (skyline.w * 0.08, skyline.h * 0.72), size)
    count = math.ceil(skyline.w / size * 1.5)
    sides = [n for n in range(count + 1) if abs(n / count - 0.5) > _CLEARING]
    lodges = sorted(sides[1:-1], key=lambda n: (n % 2, -n))[: min(voyages, _MOST_LODGES)]
    for n in sorted(sides, key=lodges.__contains__):
        picture = "hut" if n in lodges else _TREES[roll(n, 0, "tree", len(_TREES))]
        feet = skyline.w * n / count, skyline.h * (1.02 - 0.05 * (n % 2))
        _stand(ui, f"ground/{picture}", feet, size)
    for n in range(_FLOWERS_IN_THE_MEADOW):
        x, y = (roll(n, axis, "flower", 1000) / 1000 for axis in (0, 1))
        at = meadow.x + meadow.w * x, meadow.y + meadow.h * (0.05 + 0.95 * y)
        ui.picture(f"ground/{_FLOWERS[n % len(_FLOWERS)]}", at, size * 0.55)


def draw_beasts(ui: Interface, box: Box, beasts: Sequence[ParkHerd], seconds: float) -> None:
    """Draw each great beast on its dais, or its shadow if it has yet to be rescued."""
    width = min(box.w / max(1, len(beasts)), box.h * 0.95)
    places = box.centred(width * len(beasts), box.h).columns(len(beasts)) if beasts else []
    for beast, place in zip(beasts, places, strict=True):
        x, floor, size = place.centre[0], place.bottom - width * 0.25, width * 0.84
        ui.picture("park/dais", (x, floor - width * 0.075), width * 0.96)
        if beast.heads:
            (animal,) = animals_of(beast._replace(heads=1), seconds)
            feet = x + animal.at[0] * width * 0.2, floor + width * 0.02
            _stand(ui, animal.picture, feet, size, faces_left=animal.faces_left)
        else:
            ui.picture(beast.poses[0], (x, floor - size * 0.3), size * 0.75, style.PINE, 0.3)
        _draw_sign(ui, beast, Box.around((x, place.bottom - width * 0.09), width, _SIGN_HEIGHT))
        code = "park.beast" if beast.heads else "park.beast_to_come"
        ui.spot(f"herd:{beast.key}", place, hint=ui.words(code, kind=beast.key, n=beast.heads))


def draw_paddocks(ui: Interface, box: Box, herds: Sequence[ParkHerd], seconds: float) -> None:
    """Draw the paddocks in as many rows as lets them be largest."""

    def width_in(rows: int) -> float:
        return min(box.w / math.ceil(len(herds) / rows), 2 * box.h / rows, box.w * _WIDEST_PADDOCK)

    rows = max(range(1, len(herds) + 1), key=width_in)
    across, width = math.ceil(len(herds) / rows), width_in(rows)
    for first, line in zip(range(0, len(herds), across), box.rows(rows), strict=False):
        row = herds[first : first + across]
        places = line.centred(line.w * len(row) / across, line.h).columns(len(row))
        for herd, place in zip(row, places, strict=True):
            visitors = _VISITORS if herd is herds[0] else ()
            _draw_paddock(ui, herd, place.centred(width, width / 2), seconds, visitors)


def _draw_paddock(
    ui: Interface, herd: ParkHerd, box: Box, seconds: float, visitors: Sequence[str]
) -> None:
    def place(at: Point, radii: Point) -> Point:
        x, y = box.centre
        return x + at[0] * radii[0] * box.w, y + (0.02 + at[1] * radii[1]) * box.w

    def draw_visitors(side: int) -> None:
        for n, visitor in enumerate(visitors):
            angle = 1 - math.tau * seconds / _LAP_SECONDS + 0.16 * n
            if math.copysign(1, math.sin(angle)) == side:
                feet = place((math.cos(angle), math.sin(angle)), _PATH)
                _stand(ui, visitor, feet, box.w * _VISITOR, faces_left=side < 0)

    ui.picture("park/pond" if herd.swims else "park/paddock", box.centre, box.w)
    for side in (-1, 1):
        tree = _TREES[roll(side, 0, herd.key, len(_TREES))]
        _stand(ui, f"ground/{tree}", place((side * 0.92, -0.62), _PATH), box.w * _TREE)
    draw_visitors(-1)
    size = box.w * _LONE_ANIMAL / min(herd.heads, MOST_SHOWN) ** 0.27
    for animal in sorted(animals_of(herd, seconds), key=lambda animal: animal.at[1]):
        x, y = place(animal.at, _PASTURE)
        _stand(ui, animal.picture, (x, y), size, faces_left=animal.faces_left)
        if animal.is_new:
            ui.picture("effects/sparkle", (x, y - size * 0.9), size * 0.3, style.GOLD)
    ui.picture("park/fence", box.centre, box.w)
    draw_visitors(1)
    _draw_sign(ui, herd, box.cut_bottom(_SIGN_HEIGHT)[0])


def _draw_sign(ui: Interface, herd: ParkHerd, box: Box) -> None:
    """Draw a herd's name and number, and how many of them have just arrived."""
    words = ui.words
    has_plaque = herd.is_beast and herd.heads
    ink = style.INK if has_plaque else style.CREAM
    parts: list[Element] = [Text(words.name(herd.key), style.SMALL_STRONG, ink)]
    if herd.heads > herd.is_beast:
        parts.append(Text(f"×{herd.heads}", style.STRONG, ink))
    if herd.newcomers:
        news = words("park.new", n=herd.newcomers)
        parts.append(Text(news, style.SMALL_STRONG, style.WINE if has_plaque else style.GOLD))
    colour = style.GOLD if has_plaque else style.DARK_WOOD if herd.heads else style.STONE
    face = Panel(Row([Spacer(grow=0), *parts, Spacer(grow=0)], Gap.TIGHT), None, Gap.TIGHT)
    show_centred(ui, Backdrop(face, "pill", colour, rim=style.INK), box)
