"""Getting by a catch, a dry machine or a dinosaur in a pass (I9)."""

import pytest

from tests.island.expedition import STILL, island

A_CATCH = "BL..^^^^^.... ...CC^^^^.... ^^^^O.H.....O"
A_DRY_MACHINE = "BL..^^^^^.... ....^^^^^.... ^^^^C.H.....O"
A_DINOSAUR = "BL..^^^^^.... ....^^^^^.... ^^^^O.H.....O"


def jam(picture, tuning=STILL):
    dry = {"catcher_1": {"fuel": 0}} if picture == A_DRY_MACHINE else {}
    return island(picture, tuning, charted=True, **dry)


@pytest.mark.parametrize("picture", [A_CATCH, A_DRY_MACHINE, A_DINOSAUR])
async def test_it_gets_by_after_a_long_wait(picture):
    async with jam(picture) as trip:
        trip.order("transporter-1", "move", to=(2, 1))
        await trip.run(19)
        assert trip["transporter-1"].at == (5, 2)
        await trip.run(10)
        assert trip["transporter-1"].at == (2, 1)


async def test_it_changes_places_with_a_dinosaur_on_the_only_cell_from_which_to_load():
    async with jam("BL.^^^^^ ^^.HO^^^ ^^^^^OC^ ^^^^^^C^", tuning="") as trip:
        trip.order("transporter-1", "haul", target="brontosaur-2")
        await trip.run(30, until="loaded")
        assert (trip.route("transporter-1"), trip.route("brontosaur-1")[0]) == ([(4, 1)], (3, 1))
        assert trip["brontosaur-2"].state == "carried"
