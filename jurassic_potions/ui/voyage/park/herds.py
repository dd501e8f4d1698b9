"""The park's animals, kind by kind, and the way that each strolls about."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from jurassic_potions.island.dinosaurs.basking import Basking
from jurassic_potions.island.dinosaurs.great import beasts_of
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.ui.board.scenery.pieces import roll
from jurassic_potions.ui.island import looks
from jurassic_potions.ui.paint.bitmaps import Picture, Variant
from jurassic_potions.ui.paint.box import Point

MOST_SHOWN = 20  # of one kind; the sign has the whole number

_FORGOTTEN = Variant("kinds/brontosaur", colour=(170, 160, 150))  # a kind that the tuning has lost
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_STROLL_SECONDS, _SHARE_WALKING, _STEPS_A_SECOND = 6, 0.55, 3.5
_ELBOW_ROOM = 0.5  # of the paddock's radius, that one animal alone roams
_MOST_IN_A_RING = 6


class ParkHerd(NamedTuple):
    key: str
    heads: int
    newcomers: int
    poses: tuple[Picture, Picture]  # standing, and in mid step
    is_beast: bool = False
    swims: bool = False


class Animal(NamedTuple):
    at: Point  # within a circle of radius 1
    picture: Picture
    faces_left: bool
    is_new: bool


def herds_of(
    tuning: IslandTuning, animals: Mapping[str, int], newcomers: Mapping[str, int]
) -> list[ParkHerd]:
    """List the park's kinds in the tuning's order, with the beasts that have yet to be rescued."""
    beasts = beasts_of(tuning)

    def herd(key: str) -> ParkHerd:
        counts = key, animals.get(key, 0), newcomers.get(key, 0)
        if key not in tuning.kinds:
            return ParkHerd(*counts, (_FORGOTTEN, _FORGOTTEN))
        swims = key not in beasts and tuning.kinds[key].has(Basking)
        standing, stepping = (["swim"], ["swim-step", "swim"]) if swims else ([], ["step"])
        poses = looks.picture_of(tuning, key, *standing), looks.picture_of(tuning, key, *stepping)
        return ParkHerd(*counts, poses, key in beasts, swims)

    keys = dict.fromkeys([*tuning.kinds, *animals])
    return [herd(key) for key in keys if animals.get(key) or key in beasts]


def animals_of(herd: ParkHerd, seconds: float) -> Iterator[Animal]:
    """Place a herd at a moment. Each animal keeps near a home of its own, so none is hidden."""
    shown = min(herd.heads, MOST_SHOWN)
    roam = _ELBOW_ROOM / math.sqrt(shown)
    for n in range(shown):
        radius, angle = _home(n, shown)
        radius *= 1 - roam
        strolls = seconds / _STROLL_SECONDS + roll(n, 0, herd.key, 100) / 100
        (x0, y0), (x1, y1) = (_halt(herd, n, int(strolls) + ahead) for ahead in (0, 1))
        share = min(1, strolls % 1 / _SHARE_WALKING)
        x = radius * math.cos(angle) + roam * (x0 + (x1 - x0) * share)
        y = radius * math.sin(angle) + roam * (y0 + (y1 - y0) * share)
        is_in_mid_step = share < 1 and int(strolls * _STROLL_SECONDS * _STEPS_A_SECOND) % 2
        yield Animal((x, y), herd.poses[bool(is_in_mid_step)], x1 < x0, n < herd.newcomers)


def _home(animal: int, shown: int) -> tuple[float, float]:
    """Spread a few animals in a ring, and more in a spiral. Return a radius and an angle."""
    if shown <= _MOST_IN_A_RING:
        return min(1, (shown - 1) * 0.8), math.tau * animal / shown + 0.3
    return math.sqrt(animal / (shown - 1)), animal * _GOLDEN_ANGLE


def _halt(herd: ParkHerd, animal: int, number: int) -> Point:
    """Pick where a stroll ends, to the left and the right of home by turns."""
    angle = math.radians(180 * (animal + number) + roll(animal, number, herd.key, 120) - 60)
    return math.cos(angle), math.sin(angle)
