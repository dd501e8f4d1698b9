"""The lesson's kit."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import count

import numpy as np
from numpy.typing import NDArray

from jurassic_potions.editor.board.level_format import Rows
from jurassic_potions.editor.board.painting import Brush
from jurassic_potions.editor.recipes import BrewEntry, brews_of
from jurassic_potions.editor.slots import Slot, text_in
from jurassic_potions.editor.tables import value_at
from jurassic_potions.engine.grid import Cell, symbols
from jurassic_potions.engine.routes import UNREACHABLE, costs_of, flood
from jurassic_potions.lesson.chemistry.substances import MARKS
from jurassic_potions.lesson.world import level
from jurassic_potions.lesson.world.level import CAST, FLOOR, SINK, WALL, WIZARDS, Look
from jurassic_potions.lesson.world.state import GROUPS, House
from jurassic_potions.ui.board.scenery.files import colour_named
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
from jurassic_potions.ui.lesson import scenery
from jurassic_potions.ui.lesson.potions import colour_of
from jurassic_potions.ui.lesson.scenery import ship
from jurassic_potions.ui.paint import style

_HOUSES = {level.GRYFFINDOR: House.GRYFFINDOR, level.SLYTHERIN: House.SLYTHERIN}
_GROUNDS = {FLOOR: ("floor", None), WALL: ("wall", "editor/bricks"), SINK: ("sink", "room/sink")}
_WIZARD_SIZE, _JAR_SIZE = 1.2, 1


class LessonKit(Kit):
    colours = {FLOOR: "#b3a896", WALL: "#5a5266", SINK: "#b3a896"}  # noqa: RUF012
    first_brush = Brush(WALL)

    @property
    def look(self) -> Look | None:
        return next((look for look in Look if look == self.table.get("look")), None)

    def new_ground(self) -> GroundTexture:
        self.backdrop = ship.SEA if self.look is Look.HOLD else style.from_bytes(scenery.DARK)
        pieces = partial(scenery.pieces, family=self.look, first_rows=self.rows)
        return GroundTexture(pieces, self.backdrop)

    def scenery_rows(self) -> Rows:
        strays = set().union(*self.rows) - MARKS - _GROUNDS.keys()
        return tuple(row.translate(dict.fromkeys(map(ord, strays), FLOOR)) for row in self.rows)

    def settle(self, ground: GroundTexture, changed: list[Cell]) -> None:
        """Repaint it all, as one new wall may move the lamps of the whole room."""
        ground.repaint_in_time([cell for cell, _ in symbols(self.rows)])

    def figures(self) -> list[Figure]:
        jars = {option.value.symbol: option for option in self._jars()}
        names = {symbol: iter(cast) for symbol, cast in CAST.items()}
        figures, students = [], count(1)
        for at, symbol in symbols(self.rows):
            if symbol in _HOUSES:
                number = next(students)
                sticker = Sticker(f"lesson/{_HOUSES[symbol]}-{number % 4 + 1}")
                name = f"student-{number}"
                figures.append(Figure(at, sticker, 1, self.words.name(name), name))
            elif symbol in CAST and (name := next(names[symbol], "")):
                sticker = Sticker(f"lesson/{name}")
                figures.append(Figure(at, sticker, _WIZARD_SIZE, self.words.name(name), name))
            elif symbol not in _GROUNDS:
                jar = jars.get(symbol, FormOption(None, symbol))
                figures.append(Figure(at, jar.sticker or UNKNOWN, _JAR_SIZE, jar.label))
        return figures

    def sticker_of(self, kind: str) -> Sticker:
        return Sticker(f"lesson/{kind}-1") if kind in list(House) else UNKNOWN

    def reach(self, brush: Brush) -> NDArray[np.bool_] | None:
        if not (brush.symbol and brush.symbol in WIZARDS):
            return None
        starts = [cell for cell, symbol in symbols(self.rows) if symbol == brush.symbol]
        return np.asarray(flood(costs_of(self.scenery_rows(), {FLOOR: 1}), starts) != UNREACHABLE)

    def grounds(self) -> list[FormOption]:
        return [
            FormOption(
                Brush(symbol),
                label_of(self.words, "value", name),
                tile(picture, self.colours[symbol]),
                label_of(self.words, "ground", name),
            )
            for symbol, (name, picture) in _GROUNDS.items()
        ]

    def cast(self) -> dict[str, list[FormOption]]:
        words = self.words
        named = [
            FormOption(
                Brush(symbol), ", ".join(map(words.name, names)), Sticker(f"lesson/{names[0]}")
            )
            for symbol, names in CAST.items()
        ]
        students = [
            FormOption(Brush(symbol), words(f"house.{house}"), self.sticker_of(house))
            for symbol, house in _HOUSES.items()
        ]
        return {"jars": self._jars(), "wizards": named + students}

    def _jars(self) -> list[FormOption]:
        brews = (brew for brew in brews_of(self.table).values() if brew.is_ingredient)
        marked = ((str(value_at(self.table, (*brew.key, "mark"))).strip(), brew) for brew in brews)
        return [
            self.brew(brew)._replace(value=Brush(mark)) for mark, brew in marked if mark in MARKS
        ]

    def brew(self, brew: BrewEntry) -> FormOption:
        """Make an option of a substance, whose value is the file's name for it."""
        entry, words = value_at(self.table, brew.key), self.words
        name, description, colour = (
            text_in(value_at(entry, (key,)), words.language)
            for key in ("name", "description", "colour")
        )
        for fate, picture in (("explodes", "effects/burst"), ("splash", "effects/splat")):
            if value_at(entry, (fate,)) is not None:
                sticker = Sticker(None, picture, style.AMBER)
                return FormOption(brew.name, label_of(words, "value", fate), sticker)
        tint = colour_of(description)
        with suppress(ValueError):  # it has none of its own, or `check` will name it
            tint = colour_named(colour)
        vessel = "lesson/jar" if brew.is_ingredient else "lesson/flask"
        label = words.phrase(name or description or brew.name)
        return FormOption(brew.name, label, Sticker(vessel, f"{vessel}-fill", tint))

    def brews(self, *groups: str) -> list[FormOption]:
        return [self.brew(brew) for brew in brews_of(self.table).values() if brew.key[0] in groups]

    def units(self) -> Iterator[FormOption]:
        for name in (name for names in CAST.values() for name in names):
            yield FormOption(name, self.words.name(name), Sticker(f"lesson/{name}"))
        for group in dict.fromkeys(GROUPS):
            yield FormOption(group, label_of(self.words, "group", group))

    def options(self, slot: Slot) -> list[FormOption] | None:
        match slot.key:
            case ("target",):
                return self.brews("potions")
            case ("blackboard", _):
                potions = self.brews("potions")
                return [
                    one for one in potions if value_at(self.table, ("potions", one.value, "points"))
                ]
            case (*_, "kind"):
                return [
                    FormOption(str(house), self.words(f"house.{house}"), self.sticker_of(house))
                    for house in House
                ]
            case (*_, "to"):
                grounds = [*self.grounds(), *self._jars()]
                return [option._replace(value=option.value.symbol) for option in grounds]
        return super().options(slot)
