"""The parts of every generated class: a room with its cast, and a tree of recipes."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.messages import say
from jurassic_potions.files import content
from jurassic_potions.files.problems import file_error
from jurassic_potions.lesson.chemistry.substances import Chemistry, depth_of
from jurassic_potions.lesson.generators import seating, traps
from jurassic_potions.lesson.generators.draws import DeadEndError
from jurassic_potions.lesson.generators.rooms import BUILDERS
from jurassic_potions.lesson.generators.rooms.sketch import RoomSketch
from jurassic_potions.lesson.generators.settings import FOLDER, Rooms, Traps, TreeShape
from jurassic_potions.lesson.generators.tree import Tree
from jurassic_potions.lesson.levels.effort import Effort
from jurassic_potions.lesson.world.level import SINK, LessonLevel, Look, Prize
from jurassic_potions.lesson.world.room import Room

_DRAFTS = 200  # a few will do, unless the numbers in data/classes ask for the impossible


def first_that_fits(draft: Callable[[], LessonLevel], look: Look) -> LessonLevel:
    """Draft levels until one meets no dead end. Raise `BadFileError` if none does."""
    for _ in range(_DRAFTS):
        with suppress(DeadEndError):
            return draft()
    raise file_error(content.find(FOLDER), say("level.no_class_fits", look=look))


class ClassDraft:
    """A class whose substances have no words or colours yet. Raises `DeadEndError`."""

    def __init__(
        self, chance: Chance, rooms: Rooms, look: Look, shape: TreeShape, pitfalls: Traps
    ) -> None:
        self._rooms, self._look = rooms, look
        # Digits, so that each jar shows the key that adds from it.
        marks = [str(n + 1) for n in range(chance.pick(shape.ingredients))]
        self._sketch = _furnished(chance, rooms, look, marks)
        self._room = Room(self._sketch.rows)
        self.tree = Tree(chance, shape, marks, self.effort(max))
        roots = [stem.root for stem in self.tree.stems]
        students = chance.pick(rooms.families[look].students)
        self._sketch.cells |= seating.seat(chance, self._room, roots, students, rooms.sides_apart)
        self.lookalikes = traps.add_lookalikes(chance, pitfalls, self.tree)
        traps.add_accidents(chance, pitfalls, self.tree)

    def effort(self, summarise: Callable[[Sequence[int]], float]) -> Effort:
        return Effort(
            self._room, min(self._room.floor), step=1 / self._rooms.speed, summarise=summarise
        )

    def chemistry(self) -> Chemistry:
        """Order the substances as the exported file would, so that the two play the same game."""
        tree, prizes = self.tree, [prize.formula for prize in self.tree.prizes]

        def place(formula: str) -> tuple[int, bool, bool, bool]:
            is_accident = tree.substances[formula].goes_off
            depth = depth_of(formula, tree.substances)
            return depth, is_accident, formula in prizes, formula in self.lookalikes

        substances = {
            formula: tree.substances[formula] for formula in sorted(tree.substances, key=place)
        }
        return Chemistry(substances, min(prizes, key=place))

    def level(self, prizes: Mapping[str, Prize], blackboard: Sequence[str]) -> LessonLevel:
        family, chemistry = self._rooms.families[self._look], self.chemistry()
        return LessonLevel(
            name=family.name,
            description=family.description,
            look=self._look,
            rows=self._sketch.rows,
            speed=self._rooms.speed,
            chemistry=chemistry,
            prizes={
                formula: prizes[formula] for formula in chemistry.substances if formula in prizes
            },
            blackboard=tuple(blackboard),
        )


def _furnished(chance: Chance, rooms: Rooms, look: Look, marks: Sequence[str]) -> RoomSketch:
    family = rooms.families[look]
    sketch = RoomSketch(chance.pick(family.widths), chance.pick(family.heights))
    places = iter(BUILDERS[look](sketch, chance))
    for mark in chance.shuffled(marks):
        sketch.fit(mark, places, rooms.spacing)
    # The sinks go west and east by turns, so that one is never far.
    for n in range(chance.pick(rooms.sinks)):
        walls = chance.shuffled(sketch.outer_wall())
        side = (wall for wall in walls if wall[0] * 3 // sketch.width == (0, 2, 1)[n % 3])
        sketch.fit(SINK, side, rooms.spacing)
    return sketch
