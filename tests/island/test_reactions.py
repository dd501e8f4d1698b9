"""An idle dinosaur leaves out the looks that can show nothing, and reacts no later for it."""

import pytest

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import distance
from jurassic_potions.island.dinosaurs import mind
from jurassic_potions.island.world.units import Mood
from tests.island.expedition import island

GRAZING_ON = """
tyrannosaur = { graze_seconds = 600, roam = 0, territory = 30, notice_seconds = 0.2 }
brontosaur = { graze_seconds = 600, roam = 0, notice_seconds = 0.2 }
"""
BEAT = ticks(0.2)
WAY = "." * 23


async def ticks_to_react(trip, unit, name, reach, mood):
    """Count the ticks from a unit's coming within reach of a dinosaur to that one's new mood."""
    came_at = None
    while trip[name].mood is not mood:
        assert trip.tick < ticks(60)
        await trip.game.tick()
        if came_at is None and distance(trip[unit].at, trip[name].at) <= reach:
            came_at = trip.tick
    return trip.tick - came_at


@pytest.mark.parametrize("delay", [0.05, 0.9, 3.3])
@pytest.mark.parametrize(
    ("picture", "unit", "name", "reach", "mood"),
    [
        (f"C{WAY}O....", "catcher-1", "brontosaur-1", 3, Mood.FLEEING),
        (f"C{WAY}X....", "catcher-1", "tyrannosaur-1", 3, Mood.FLEEING),
        (f"S{WAY}X....", "scout-1", "tyrannosaur-1", 6, Mood.ROARING),
    ],
)
async def test_it_reacts_within_its_notice(picture, unit, name, reach, mood, delay):
    async with island(picture, GRAZING_ON, charted=True) as trip:
        await trip.run(delay)
        trip.order(unit, "move", to=(23, 0))
        assert await ticks_to_react(trip, unit, name, reach, mood) <= BEAT


async def test_it_reacts_as_soon_to_one_who_has_drunk_swiftness():
    async with island(f"S{WAY}X....", GRAZING_ON, charted=True, potions=["swiftness"]) as trip:
        trip["scout-1"].potions = ["swiftness"]
        await trip.run(0.5)
        trip.order("scout-1", "use", potion="swiftness")
        trip.order("scout-1", "move", to=(23, 0))
        assert await ticks_to_react(trip, "scout-1", "tyrannosaur-1", 6, Mood.ROARING) <= BEAT
        assert trip["scout-1"].doses


async def test_it_makes_for_a_new_detector_at_once():
    async with island("S....O", GRAZING_ON, scout_1={"detectors": 1}) as trip:
        await trip.run(2)
        trip.order("scout-1", "place")
        trip.order("scout-1", "move", to=(1, 0))
        await trip.run(5, until="placed")
        assert trip["brontosaur-1"].due_at <= trip.tick + BEAT


async def test_it_seldom_looks_round_at_those_who_cannot_disturb_it(monkeypatch):
    turns, behave = [], mind.behave
    monkeypatch.setattr(mind, "behave", lambda *args: turns.append(args) or behave(*args))
    async with island("S.O", GRAZING_ON) as trip:
        await trip.run(60)
    assert 0 < len(turns) < 10
