"""The pointer's note on a place on the island, or on whoever is there."""

from collections.abc import Iterator

from jurassic_potions.engine.clock import clock_face
from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.engine.messages import say
from jurassic_potions.files.words import Words
from jurassic_potions.island.view.encounters import RivalView
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.geometry import within
from jurassic_potions.island.world.terrain import NAMES, RIVER, ROCK
from jurassic_potions.island.world.unit_views import DinosaurView, Mark
from jurassic_potions.island.world.units import RIVAL, State
from jurassic_potions.ui.board import bottles
from jurassic_potions.ui.board.commander import Target
from jurassic_potions.ui.island import looks
from jurassic_potions.ui.island.encounters import rival_words
from jurassic_potions.ui.island.encounters.sprites import is_at_the_boat
from jurassic_potions.ui.island.markers import clues
from jurassic_potions.ui.island.members import seconds_until
from jurassic_potions.ui.island.panels.party import activity
from jurassic_potions.ui.island.sprites import warm_marks
from jurassic_potions.ui.island.twists import banner
from jurassic_potions.ui.island.twists.conditions import PaintedMap


def describe(words: Words, view: IslandView, painted: PaintedMap, target: Target) -> str:
    name = target.name or ""
    if member := view.party.get(name):
        return f"{words.name(name)}\n{activity(words, member, view)}"
    if dinosaur := view.dinosaurs.get(name):
        return _dinosaur(words, view, dinosaur)
    if view.rival and (note := _rival(words, view, view.rival, target)):
        return note
    if filmer := next((unit for unit in view.filmers.values() if unit.at == target.cell), None):
        return f"{words.name(filmer.name)}\n{words('twist.film_crew.filmer')}"
    if mark := next((mark for mark in warm_marks(view) if mark.at == target.cell), None):
        seen = words("describe.mark", who=mark.name, time=clock_face(view.tick - mark.tick))
        return seen + _how_to_catch(words, view, mark)
    if not painted.word_for(target.cell) and (clue := _clue(words, view, target.cell)):
        return clue
    ground = "\n".join(
        [_ground(words, view, painted, target.cell), *_areas(words, view, target.cell)]
    )
    if view.twist and target.cell in painted.threatened:
        return f"{ground}\n{banner.note(words, view.twist, view)}"
    return ground


def _rival(words: Words, view: IslandView, rival: RivalView, target: Target) -> str | None:
    advice = rival_words.advice(words, rival, view)
    if target.name == RIVAL or target.cell == rival.last_seen:
        return f"{rival_words.status(words, rival, view)}\n{advice}"
    if is_at_the_boat(view, target.cell):
        return f"{words('rival.boat')}\n{advice}"
    return words("rival.print") if any(sign.at == target.cell for sign in rival.prints) else None


def _clue(words: Words, view: IslandView, cell: Cell) -> str | None:
    if find := clues.find_at(view, cell):
        lines = [words(f"find.{find.kind}.name"), words(f"find.{find.kind}.about")]
        is_rough = find.ground in (NAMES[ROCK], NAMES[RIVER])
        lines.append(words(f"describe.finder.{find.ground if is_rough else find.finder}"))
        return "\n".join([*lines, words("describe.rumour")] if find.radius else lines)
    if sign := next(clues.signs_at(view.signs, cell), None):
        fades = words("describe.fades", seconds=seconds_until(sign.until, view))
        title = words(f"describe.sign.{sign.kind}", species=sign.species)
        return f"{title}\n{words(f'sign_hint.{sign.kind}')} {fades}"
    return None


def _areas(words: Words, view: IslandView, cell: Cell) -> Iterator[str]:
    """Yield a line for each area that is marked round a cell."""
    for find in view.finds:
        if find.radius and distance(cell, find.at) <= find.radius:
            yield words("describe.in_rumour", find=say(f"find.{find.kind}.name"))
    calls = (sign for sign in view.signs if sign.radius and distance(cell, sign.at) <= sign.radius)
    for species in dict.fromkeys(call.species for call in calls):
        yield words("describe.in_call", species=species)
    for cloud in view.clouds:
        potion = view.tuning.potions[cloud.potion]
        if potion.affects_dinosaurs and within(cell, cloud.at, potion.radius):
            name = bottles.name_of(words, cloud.potion)
            yield words("bottle.cloud", potion=name, seconds=seconds_until(cloud.until, view))


def _dinosaur(words: Words, view: IslandView, dinosaur: DinosaurView) -> str:
    if dinosaur.state is State.HELD:
        return f"{words.name(dinosaur.name)}: {words('describe.held')}"
    title = f"{words.name(dinosaur.name)}: {words(f'mood.{dinosaur.mood}')}"
    if dinosaur.chance_until:
        seconds = seconds_until(dinosaur.chance_until, view)
        return f"{title}\n{words('describe.chance', seconds=seconds)}"
    hint = f"mood_hint.{dinosaur.mood}"
    if hint in words.catalogue:
        return f"{title}\n{words(hint)}"
    return title + _how_to_catch(words, view, dinosaur)


def _how_to_catch(words: Words, view: IslandView, quarry: DinosaurView | Mark) -> str:
    """Return a further line: what a catch would take now or, on a scored island, its habits."""
    if quarry.advice:
        return f"\n{words.message(quarry.advice)}"
    return f"\n{looks.about(words, view.tuning, quarry.kind)}" if view.score else ""


def _ground(words: Words, view: IslandView, painted: PaintedMap, cell: Cell) -> str:
    if cell in view.base:
        return words("describe.base", n=view.spare_detectors)
    if cell in view.barges:
        return words("describe.barge")
    if cell in view.detectors:
        return words.name("detector")
    if owner := next((name for name, at in view.wallows.items() if at == cell), None):
        return words("describe.wallow", who=owner)
    if cell in view.ferns:
        return f"{words('terrain.ferns').capitalize()}\n{words('about.ferns')}"
    terrain = f"terrain.{NAMES.get(view.terrain(cell), 'unknown')}"
    return words(painted.word_for(cell) or terrain).capitalize()
