"""Alerts, and what an expedition's end names as its setbacks (I33)."""

import pytest

from jurassic_potions.files.words import Words
from tests.island.expedition import STILL, island


def alerts(trip):
    return [(alert.unit, alert.kind) for alert in trip.view.alerts]


async def test_idleness_is_told_once_after_the_first_order_and_ends_with_the_next():
    async with island("BLCU....") as trip:
        await trip.run(10)
        assert not trip.told("alert")
        trip.order("leader", "wait", seconds=1)
        await trip.run(10)
        assert (alerts(trip), len(trip.told("alert"))) == ([("catcher-1", "idle")], 1)
        trip.order("catcher-1", "move", to=(7, 0))
        assert alerts(trip) == []


@pytest.mark.parametrize(("order", "is_stuck"), [("stop", True), ("serve", False)])
async def test_catchers_are_stuck_if_nobody_is_to_fetch_their_catch(order, is_stuck):
    async with island("COC" + "." * 30 + "H", STILL) as trip:
        trip.order("transporter-1", order)
        await trip.run(9)
        assert (("catcher-1", "stuck") in alerts(trip)) == is_stuck


async def test_a_person_whom_a_predator_keeps_from_the_fog_is_stuck():
    async with island(
        "S" + "." * 14 + "X" + "." * 9, "tyrannosaur = { roam = 0, territory = 0 }"
    ) as trip:
        trip.order("scout-1", "explore")
        await trip.run(25)
        assert alerts(trip) == [("scout-1", "stuck")]


async def test_a_nearly_dry_machine_is_told_of_and_a_serving_transporter_fills_it():
    async with island("B..H......C ...........", catcher_1={"fuel": 9}) as trip:
        trip.order("transporter-1", "serve")
        await trip.run(1)
        assert alerts(trip) == [("catcher-1", "low_fuel")]
        await trip.run(10)
        assert (trip["catcher-1"].fuel, alerts(trip)) == (100, [("catcher-1", "idle")])


async def test_the_end_names_what_cost_most_and_when():
    async with island("BH~C...OC", STILL, time_limit=40) as trip:
        await trip.run(10)
        trip.order("catcher-1", "move", to=(6, 0))
        await trip.run(29)
        assert not trip.view.setbacks
        await trip.run(2)
        idle, holding = trip.view.setbacks
        assert (idle.kind, holding.kind) == ("unit_idle", "holding")
        assert (holding.ticks, holding.tick) == (2 * 28 * 60, 10 * 60)


async def test_the_leaders_death_comes_first():
    async with island("BLX ..C", "tyrannosaur.machine_sense = 0") as trip:
        await trip.run(30)
        assert trip.view.setbacks[0].kind == "leader_eaten"


@pytest.mark.parametrize("language", ["en", "pl"])
def test_every_setback_and_piece_of_advice_has_words(language):
    kinds = "unit_idle searching holding dry no_material blocked stalled in_vain eaten leader_eaten"
    codes = {f"setback.{kind}" for kind in kinds.split()}
    codes |= {
        f"{table}.{key}"
        for table in ("waits", "advice")
        for key in ("bait", "decoy", "flushing", "ashore")
    }
    assert codes <= Words(language).catalogue.keys()


@pytest.mark.parametrize(("picture", "is_idle"), [("S..O", False), ("S........O", True)])
async def test_a_person_who_watches_a_dinosaur_is_not_idle(picture, is_idle):
    async with island(picture + " ~ ~ ~ ~ ~ ~ ~ ~ ~ O", STILL) as trip:
        trip.order("scout-1", "stop")
        await trip.run(8)
        assert bool(alerts(trip)) == is_idle


async def test_an_ambush_whose_bait_has_gone_says_so():
    async with island("C..... CS.... ......", detectors=[(4, 1)]) as trip:
        for name in ("catcher-1", "catcher-2"):
            trip.order(name, "ambush", to=(4, 1))
        await trip.run(12)
        assert ("catcher-1", "in_vain") not in alerts(trip)
        trip.order("scout-1", "pick_up", to=(4, 1))
        trip.order("scout-1", "move", to=(0, 0))
        await trip.run(14)
        assert ("catcher-1", "in_vain") in alerts(trip)


async def test_a_person_who_is_left_at_a_post_is_called_idle_only_once_and_briefly():
    async with island("S........O", STILL) as trip:
        trip.order("scout-1", "stop")
        await trip.run(30)
        assert (alerts(trip), len(trip.told("alert"))) == ([], 1)
