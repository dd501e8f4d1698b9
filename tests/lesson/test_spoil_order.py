"""The order that ruins a rival's brew (L42)."""

import pytest
from attrs import evolve

from tests.lesson.classroom import PINNED, STILL, built_in, lesson, tuned
from tests.lesson.small_class import DRAUGHT, TEA, against_malfoy, small_class

ONE_POTION = evolve(small_class(), prizes={DRAUGHT: small_class().prizes[DRAUGHT]}, blackboard=())


@pytest.mark.parametrize(("held", "jars"), [("spoiled", {0}), (None, {1, 2}), (TEA, {0, 1})])
async def test_it_uses_the_brew_in_hand_or_makes_a_load_and_is_never_scolded(held, jars):
    async with against_malfoy(ONE_POTION) as room:
        room.fill(**{"harry": held} if held else {})
        room.order("harry", "spoil", "malfoy")
        await room.run(20, until="done")
        assert (room["malfoy"].holds, room.happened("scolded")) == ("spoiled", [])
        assert len(room.happened("added", "harry")) in jars


@pytest.mark.parametrize("seed", range(3))
async def test_it_waits_out_his_lid_and_snapes_gaze_in_the_classic_lesson(seed):
    tuning = tuned({"cronies": {"attacks": False}})
    async with lesson(built_in("lesson"), tuning, seed=seed, difficulty="hard") as room:
        room.order("harry", "spoil", "malfoy")
        await room.run(60, until="done")
        assert (room["malfoy"].holds, room.happened("scolded")) == ("spoiled", [])


async def test_it_ends_when_he_hands_the_brew_in():
    async with against_malfoy(ONE_POTION) as room:
        room.game.retune(evolve(room.world.tuning, pair=evolve(room.world.tuning.pair, pace=0)))
        room.order("harry", "spoil", "malfoy")
        await room.run(40, until="refused")
        assert (room.who("scored"), room.refusals()) == (["malfoy"], ["refused.nothing_to_spoil"])


async def test_it_is_only_for_a_rival_who_brews():
    async with lesson(built_in("lesson"), tuned(PINNED, STILL)) as room:
        for target in ("crabbe", "snape", "hermione"):
            room.order("harry", "spoil", target)
        assert room.refusals() == ["refused.not_a_brewer"] * 3
