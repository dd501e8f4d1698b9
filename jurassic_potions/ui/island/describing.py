"""The pointer's note on a place on the island, or on whoever is there."""

from collections.abc import Iterator

from jurassic_potions.engine.clock import clock_face
from jurassic_potions.engine.grid import Cell
from jurassic_potions.files.words import Words
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.geometry import within
from jurassic_potions.island.world.terrain import NAMES
from jurassic_potions.island.world.unit_views import DinosaurView
from jurassic_potions.island.world.units import State
from jurassic_potions.ui.board import bottles
from jurassic_potions.ui.board.commander import Target
from jurassic_potions.ui.island import looks, panels
from jurassic_potions.ui.island.members import seconds_until
from jurassic_potions.ui.island.twists import banner
from jurassic_potions.ui.island.twists.conditions import PaintedMap


def describe(words: Words, view: IslandView, painted: PaintedMap, target: Target) -> str:
    name = target.name or ""
    if member := view.party.get(name):
        return f"{words.name(name)}\n{panels.activity(words, member, view)}"
    if dinosaur := view.dinosaurs.get(name):
        return _dinosaur(words, view, dinosaur)
    if filmer := next((unit for unit in view.filmers.values() if unit.at == target.cell), None):
        return f"{words.name(filmer.name)}\n{words('twist.film_crew.filmer')}"
    if mark := next((mark for mark in view.marks.values() if mark.at == target.cell), None):
        seen = words("describe.mark", who=mark.name, time=clock_face(view.tick - mark.tick))
        return seen + _how_to_catch(words, view, mark.kind)
    ground = "\n".join(
        [_ground(words, view, painted, target.cell), *_clouds(words, view, target.cell)]
    )
    if view.twist and target.cell in painted.threatened:
        return f"{ground}\n{banner.note(words, view.twist, view)}"
    return ground


def _clouds(words: Words, view: IslandView, cell: Cell) -> Iterator[str]:
    for cloud in view.clouds:
        potion = view.tuning.potions[cloud.potion]
        if potion.affects_dinosaurs and within(cell, cloud.at, potion.radius):
            name = bottles.name_of(words, cloud.potion)
            yield words("bottle.cloud", potion=name, seconds=seconds_until(cloud.until, view))


def _dinosaur(words: Words, view: IslandView, dinosaur: DinosaurView) -> str:
    if dinosaur.state is State.HELD:
        return f"{words.name(dinosaur.name)}: {words('describe.held')}"
    title = f"{words.name(dinosaur.name)}: {words(f'mood.{dinosaur.mood}')}"
    hint = f"mood_hint.{dinosaur.mood}"
    if hint in words.catalogue:
        return f"{title}\n{words(hint)}"
    return title + _how_to_catch(words, view, dinosaur.kind)


def _how_to_catch(words: Words, view: IslandView, kind: str) -> str:
    """Return a further line on a scored island, where each species has its tactic."""
    return f"\n{looks.about(words, view.tuning, kind)}" if view.score else ""


def _ground(words: Words, view: IslandView, painted: PaintedMap, cell: Cell) -> str:
    if cell in view.base:
        return words("describe.base", n=view.spare_detectors)
    if cell in view.detectors:
        return words.name("detector")
    if owner := next((name for name, at in view.wallows.items() if at == cell), None):
        return words("describe.wallow", who=owner)
    terrain = f"terrain.{NAMES.get(view.terrain(cell), 'unknown')}"
    return words(painted.word_for(cell) or terrain).capitalize()
