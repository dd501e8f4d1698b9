"""Getting by a catch, a dry machine or a dinosaur in a pass, on a wild island (I9)."""

from contextlib import asynccontextmanager

import pytest
from attrs import evolve

from jurassic_potions.island.world.level import Shape
from tests.island.expedition import STILL, island

A_CATCH = "BL..^^^^^.... ...CC^^^^.... ^^^^O.H.....O"
A_DRY_MACHINE = "BL..^^^^^.... ....^^^^^.... ^^^^C.H.....O"
A_DINOSAUR = "BL..^^^^^.... ....^^^^^.... ^^^^O.H.....O"


@asynccontextmanager
async def jam(picture, shape=Shape.MARSH, tuning=STILL):
    dry = {"catcher_1": {"fuel": 0}} if picture == A_DRY_MACHINE else {}
    async with island(picture, tuning, charted=True, **dry) as trip:
        trip.world.level = evolve(trip.world.level, shape=shape)
        yield trip


@pytest.mark.parametrize("picture", [A_CATCH, A_DRY_MACHINE, A_DINOSAUR])
@pytest.mark.parametrize(("shape", "end"), [(Shape.MARSH, (2, 1)), (Shape.CLASSIC, (5, 2))])
async def test_it_gets_by_after_a_long_wait_but_never_on_a_classic_island(picture, shape, end):
    async with jam(picture, shape) as trip:
        trip.order("transporter-1", "move", to=(2, 1))
        await trip.run(19)
        assert trip["transporter-1"].at == (5, 2)
        await trip.run(10)
        assert trip["transporter-1"].at == end


async def test_it_changes_places_with_a_dinosaur_on_the_only_cell_from_which_to_load():
    async with jam("BL.^^^^^ ^^.HO^^^ ^^^^^OC^ ^^^^^^C^", tuning="") as trip:
        trip.order("transporter-1", "haul", target="brontosaur-2")
        await trip.run(30, until="loaded")
        assert (trip.route("transporter-1"), trip.route("brontosaur-1")[0]) == ([(4, 1)], (3, 1))
        assert trip["brontosaur-2"].state == "carried"
