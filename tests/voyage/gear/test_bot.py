"""The bot chooses gear by its build, and plays by the rules that gear has changed."""

import pytest

from jurassic_potions.bots import built_in_bot
from jurassic_potions.bots.voyage import gear
from jurassic_potions.play.match import Match
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage.saves import Meta
from jurassic_potions.voyage.gear.pieces import Build
from jurassic_potions.voyage.view import view
from tests.island.expedition import STILL
from tests.voyage.gear.fitting import GEAR, aboard, island_world

FIELD = "." * 22


async def played(picture, *keys, seconds, **options):
    """Return the events of the bot's game, by kind."""
    async with Match(Playthrough(island_world(picture, *keys, **options), Meta())) as match:
        events = await match.run(seconds=seconds, bot=built_in_bot("island"))
    return lambda kind: [event for event in events if event.kind == kind]


def test_it_prefers_its_build_and_then_a_partner_and_can_be_told_to_take_nothing():
    seen, offer = view(aboard("snares"), None), [GEAR[key] for key in ("boilers", "bait", "still")]
    choices = [gear.choose(seen, offer, build) for build in (None, "haulers", "brewers", "none")]
    assert choices == [1, 0, 2, None]
    assert list(gear.BUILDS) == list(Build)


@pytest.mark.parametrize(("key", "barrier"), [("pontoons", "w"), ("tracks", "T")])
async def test_it_drives_over_what_it_would_have_had_to_bridge_or_clear(key, barrier):
    picture = " ".join(f"{start}{barrier}..." for start in ("BCCH", "....", "...."))[:-2] + "O."
    told = await played(picture, key, seconds=15, island=STILL)
    assert told("delivered")


async def test_with_a_net_gun_each_catcher_hunts_its_own():
    picture = "O...C.B.C...O ......H......"
    first, second = (await played(picture, "net_gun", seconds=4, island=STILL))("caught")
    assert sorted([first.details["by"], second.details["by"]]) == [["catcher-1"], ["catcher-2"]]


async def test_with_staked_nets_it_hunts_on_before_anything_is_collected():
    picture = "B.CC.O...O .........."
    assert len((await played(picture, "staked_nets", seconds=8, island=STILL))("caught")) == 2


async def test_it_lays_a_snare_for_a_dinosaur_and_fetches_the_catch():
    picture = f"BH{FIELD} CC{FIELD} .................S...O.. ..{FIELD}"
    told = await played(picture, "snares", seconds=35)
    assert [event.details["by"] for event in told("caught")] == [[]]
    assert told("delivered")


async def test_with_a_house_elf_it_throws_from_where_it_stands():
    picture = f"S~B{FIELD} ~~~......CC...R........."
    told = await played(picture, "house_elf", seconds=5, potions=["sleep"])
    assert (len(told("used")), len(told("caught"))) == (1, 1)
