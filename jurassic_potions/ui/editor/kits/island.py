"""The island's kit."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from jurassic_potions.editor.board.level_format import Rows
from jurassic_potions.editor.board.painting import Brush, kind_of
from jurassic_potions.editor.board.shapes import CellRegion
from jurassic_potions.editor.slots import Slot
from jurassic_potions.editor.tables import value_at
from jurassic_potions.engine.grid import Cell, on_board, size_of
from jurassic_potions.files import content
from jurassic_potions.island.levels.reachability import base_of, reached
from jurassic_potions.island.world import terrain
from jurassic_potions.island.world.finds import find_kinds
from jurassic_potions.island.world.kinds import Body, Kind
from jurassic_potions.island.world.level import Shape, TwistKind
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.scenario.conditions import YOURS
from jurassic_potions.ui.board.geometry import Board
from jurassic_potions.ui.board.scenery.ground import GroundTexture
from jurassic_potions.ui.editor.kits.kit import (
    UNKNOWN,
    Figure,
    FormOption,
    Kit,
    Sticker,
    label_of,
    tile,
)
from jurassic_potions.ui.island import looks, sprites
from jurassic_potions.ui.island.markers.clues import find_picture
from jurassic_potions.ui.island.presentation import MAP_COLOURS
from jurassic_potions.ui.island.scenery import pieces
from jurassic_potions.ui.island.scenery.landmark import Landmark, landmark_of
from jurassic_potions.ui.island.scenery.landscapes import LANDSCAPES
from jurassic_potions.ui.island.scenery.pen import pen_place
from jurassic_potions.ui.island.scenery.terrain import Terrain
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint.box import Point

_GROUNDS = {
    terrain.FLAT: "ground/flowers-gold", terrain.OCEAN: "island/wave",
    terrain.FOREST: "ground/tree-1", terrain.RIVER: "island/ripple", terrain.ROCK: "ground/peak-1",
    terrain.FERNS: "ground/fern", terrain.ROAD: "ground/pebbles", terrain.BRIDGE: "icons/bridge",
    terrain.BASE: "ground/camp",
}  # fmt: skip
_NAMES = terrain.NAMES | {terrain.FERNS: "ferns"}
_NO_PEN = -100.0, -100.0
_PEN_CELLS = 3
_SEA_REACH = 6  # cells over which a change of the coast shows in the water


class IslandKit(Kit):
    colours = MAP_COLOURS | {terrain.OCEAN: "#2f6f95", terrain.FERNS: "#6fa84a"}
    first_brush = Brush(terrain.FOREST)
    tuning: IslandTuning

    @property
    def look(self) -> Shape:
        return next((shape for shape in Shape if shape == self.table.get("shape")), Shape.CLASSIC)

    def new_ground(self) -> GroundTexture:
        landscape = LANDSCAPES[self.look]
        self.backdrop = landscape.colour("ocean")
        self._terrain = Terrain(self.app.ui, self._pen_place(), landscape)
        self._landmark: Landmark | None = landmark_of(self.rows, landscape.landmark)
        return GroundTexture(
            partial(pieces, landscape=landscape), self.backdrop, self._terrain.paint
        )

    def _pen_place(self) -> Point:
        return pen_place(self.rows) if any(terrain.BASE in row for row in self.rows) else _NO_PEN

    def scenery_rows(self) -> Rows:
        strays = dict.fromkeys(map(ord, set().union(*self.rows) - _NAMES.keys()), terrain.FLAT)
        return tuple(row.translate(strays) for row in self.rows)

    def settle(self, ground: GroundTexture, changed: list[Cell]) -> None:
        old, self._terrain.pen = self._terrain.pen, self._pen_place()
        self._landmark = landmark_of(self.rows, LANDSCAPES[self.look].landmark)
        xs, ys = zip(*changed, strict=True)
        regions = [CellRegion(min(xs), min(ys), max(xs), max(ys))]
        if old != self._terrain.pen:
            regions += [CellRegion(*map(round, pen * 2)) for pen in (old, self._terrain.pen)]
        near = (cell for region in regions for cell in region.grown(_SEA_REACH).cells())
        size = size_of(self.rows)
        ground.repaint_in_time([cell for cell in near if on_board(cell, size)])

    def draw_fixtures(self, ui: Interface, board: Board) -> None:
        if landmark := self._landmark:
            ui.picture(landmark.picture, board.point(landmark.at), board.cell * landmark.size)
        for picture in ("island/pen", "island/pen-front"):
            ui.picture(picture, board.point(self._terrain.pen), board.cell * _PEN_CELLS)

    def figures(self) -> list[Figure]:
        figures, counts = [], Counter[str]()
        for piece in self.format.pieces(self.table):
            brush = Brush(list=str(piece.key[0]), kind=kind_of(piece))
            _, label, sticker, _ = self._piece(brush)
            figure = Figure(piece.at, sticker or UNKNOWN, sprites.PERSON_SIZE, label)
            if kind := self._kind(brush):
                counts[kind.key] += 1
                name = kind.key if kind.leads else f"{kind.key}-{counts[kind.key]}"
                figure = figure._replace(
                    size=sprites.DINOSAUR_SIZE if kind.is_dinosaur else figure.size,
                    label=self.words.name(name),
                    name=name,
                    is_faint=value_at(piece.entry, ("hidden",)) is True,
                )
            figures.append(figure)
        return figures

    def _kind(self, brush: Brush) -> Kind | None:
        return self.tuning.kinds.get(brush.kind) if brush.list == "unit" else None

    def sticker_of(self, kind: str) -> Sticker:
        return (
            Sticker(looks.picture_of(self.tuning, kind)) if kind in self.tuning.kinds else UNKNOWN
        )

    def reach(self, brush: Brush) -> NDArray[np.bool_] | None:
        """Flood from each unit of the kind, and from the base if that is where more may land."""
        if not (kind := self._kind(brush)):
            return None
        rows = [row.replace(terrain.FERNS, terrain.FLAT) for row in self.scenery_rows()]
        placed = (piece for piece in self.format.pieces(self.table) if piece.key[0] == brush.list)
        starts = [piece.at for piece in placed if kind_of(piece) == kind.key]
        if not (starts and kind.is_dinosaur):
            starts += base_of(rows)
        on_the_map = [cell for cell in starts if on_board(cell, size_of(rows))]
        return reached(rows, "".join([*kind.speed.ticks, *kind.reshapes]), on_the_map)

    def names(self) -> Mapping[str, str]:
        return looks.names(self.tuning)

    def grounds(self) -> list[FormOption]:
        return [
            FormOption(
                Brush(symbol),
                self.words(f"terrain.{_NAMES[symbol]}").capitalize(),
                tile(picture, self.colours[symbol]),
                label_of(self.words, "ground", _NAMES[symbol]),
            )
            for symbol, picture in _GROUNDS.items()
        ]

    def cast(self) -> dict[str, list[FormOption]]:
        kinds = self.tuning.kinds.values()
        units = {kind.key: Brush("", "unit", kind.key, 1 if kind.leads else None) for kind in kinds}
        things = [Brush(list="finds", kind=kind) for kind in find_kinds()]
        root = self.format.root({})
        things += [
            Brush(list=name) for name in self.format.piece_lists if root.child(name).holds_cells
        ]
        groups = {
            "dinosaurs": [units[kind.key] for kind in kinds if kind.is_dinosaur],
            "party": [units[kind.key] for kind in kinds if not kind.is_dinosaur],
            "finds": things,
        }
        return {group: [self._piece(brush) for brush in groups[group]] for group in groups}

    def _piece(self, brush: Brush) -> FormOption:
        words, kind = self.words, brush.kind
        if unit := self._kind(brush):
            about = words("editor.leads") if unit.leads else looks.about(words, self.tuning, kind)
            return FormOption(brush, words.name(kind), self.sticker_of(kind), about)
        if brush.list == "finds" and kind in find_kinds():
            label, about = words(f"find.{kind}.name"), words(f"find.{kind}.about")
            return FormOption(brush, label, Sticker(find_picture(kind)), about)
        picture = brush.list.removesuffix("s")
        sticker = Sticker(f"island/{picture}") if picture in _island_art() else UNKNOWN
        return FormOption(brush, kind or label_of(words, "piece", brush.list), sticker)

    def kinds(self) -> list[FormOption]:
        dinosaurs_first = sorted(self.tuning.kinds.values(), key=lambda kind: not kind.is_dinosaur)
        keys = (kind.key for kind in dinosaurs_first)
        return [FormOption(key, self.words.name(key), self.sticker_of(key)) for key in keys]

    def units(self) -> Iterator[FormOption]:
        for group in (YOURS, *map(str, Body)):
            yield FormOption(group, label_of(self.words, "group", group))
        yield from self.kinds()

    def options(self, slot: Slot) -> list[FormOption] | None:
        match slot.key:
            case ("finds", _, "kind"):
                finds = (option for option in self.cast()["finds"] if option.value.kind)
                return [option._replace(value=option.value.kind) for option in finds]
            case (*_, "twist", "kind"):
                twists = (self.word_option(str(twist)) for twist in TwistKind)
                return [twist._replace(sticker=Sticker(f"icons/{twist.value}")) for twist in twists]
            case ("trigger", *_, "kind"):
                return [kind for kind in self.kinds() if not self.tuning.kinds[kind.value].leads]
            case (*_, "kind"):
                return self.kinds()
            case (*_, "potions", int()):
                return [
                    FormOption(key, self.words.name(key, "potion")) for key in self.tuning.potions
                ]
            case (*_, "to"):
                grounds = [option._replace(value=option.value.symbol) for option in self.grounds()]
                return [one for one in grounds if one.value not in (terrain.BASE, terrain.FERNS)]
        return super().options(slot)


@cache
def _island_art() -> frozenset[str]:
    return frozenset(content.files_in("art/island", ".svg"))
