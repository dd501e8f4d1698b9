"""The look of each of a dinosaur's moods."""

from typing import NamedTuple

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.views import UnitView
from jurassic_potions.island.dinosaurs.basking import Basking
from jurassic_potions.island.dinosaurs.preying import Preying
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.terrain import BRIDGE, RIVER
from jurassic_potions.island.world.unit_views import DinosaurView
from jurassic_potions.island.world.units import Mood
from jurassic_potions.ui.board.geometry import stride
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.style import Colour

CHANCE = style.rgb(0x7CF08E)  # the colour of a dinosaur's chance to be caught


class MoodLook(NamedTuple):
    pose: str = ""  # for a kind that has a picture of it
    sign: str | None = None  # over its head, unless a chance's countdown is there
    is_warning: bool = False  # it is about to act, so its sign is large and is placed first
    ring: Colour | None = None  # round its feet


MOOD_LOOKS = {
    Mood.GRAZING: MoodLook(),
    Mood.DRINKING: MoodLook(),
    Mood.ROAMING: MoodLook(),
    Mood.FLEEING: MoodLook(),
    Mood.ROARING: MoodLook("roar", "effects/alarm", is_warning=True),
    Mood.CHASING: MoodLook("charge"),
    Mood.RESTING: MoodLook(sign="icons/idle"),
    Mood.CORNERED: MoodLook(sign="effects/question"),
    Mood.SNIFFING: MoodLook("sniff", "effects/scent", is_warning=True, ring=style.GOLD),
    Mood.LURED: MoodLook(sign="effects/scent"),
    Mood.STARING: MoodLook("stare", "effects/heart"),
    Mood.PAWING: MoodLook("paw", "effects/alarm", is_warning=True, ring=style.RED),
    Mood.DAZED: MoodLook("daze", "effects/stars"),
    Mood.HIDING: MoodLook("hide"),
    Mood.STARTLED: MoodLook("startle", "effects/startle", is_warning=True, ring=style.GOLD),
    Mood.SWIMMING: MoodLook(),  # its pose goes by the terrain, as it first has to get there
    Mood.BASKING: MoodLook("bask", "effects/sun"),
    Mood.ASLEEP: MoodLook("sleep", "icons/idle"),
    Mood.STAMPEDING: MoodLook(sign="icons/film_crew"),
    Mood.DRUGGED: MoodLook("sleep", "icons/idle"),
    Mood.ENTRANCED: MoodLook(sign="effects/heart"),
    Mood.ROPED: MoodLook("startle"),
    Mood.TANGLED: MoodLook("daze"),
    Mood.BOLTING: MoodLook(sign="icons/forbidden"),
    Mood.REARING: MoodLook("rear", "effects/alarm", is_warning=True),
    Mood.FOLLOWING: MoodLook(sign="effects/following"),
}
POSES = sorted({look.pose for look in MOOD_LOOKS.values()} | {"step", "swim", "swim-step"})


def look_of(dinosaur: DinosaurView) -> MoodLook:
    return MOOD_LOOKS.get(dinosaur.mood, MoodLook())


def drawn_over(unit: UnitView, now: float) -> Cell:
    """Return the cell that a unit is drawn over: the one that it has left, for half a step."""
    return unit.came_from if stride(unit, now) < 0.5 else unit.at


def poses_of(dinosaur: DinosaurView, view: IslandView, now: float, *, still: bool) -> list[str]:
    """List the poses that would suit a dinosaur, the best first."""
    is_in_stride = not still and 0.25 < stride(dinosaur, now) < 0.75
    if dinosaur.tuning.has(Basking) and view.terrain(drawn_over(dinosaur, now)) in RIVER + BRIDGE:
        return ["swim-step" if is_in_stride else "swim"]
    roars = dinosaur.mood is Mood.CHASING and dinosaur.tuning.has(Preying)
    return ["roar" if roars else look_of(dinosaur).pose, "step" if is_in_stride else ""]
