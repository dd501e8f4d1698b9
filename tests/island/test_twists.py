"""The turns of events (I25), and the score (I26)."""

import pytest
from attrs import evolve

from jurassic_potions.engine.game import Game
from jurassic_potions.engine.grid import distance
from jurassic_potions.files import schema
from jurassic_potions.files.text import Source
from jurassic_potions.island.rules import RULES
from jurassic_potions.island.world.level import Twist, TwistKind
from jurassic_potions.island.world.units import Mood
from jurassic_potions.play.storage.saves import restore
from tests.island.expedition import STILL, Trip, island, world_of

BRIEF = "twists = { flood_seconds = 10, nightfall_seconds = 10, film_crew_seconds = 30 }\n"


def twist(kind, *cells, at=20):
    return Twist(kind=TwistKind(kind), at_seconds=at, cells=cells)


@pytest.mark.parametrize("kind", TwistKind)
@pytest.mark.parametrize(("at", "ahead"), [(20, 20), (40.5, 25)])
async def test_each_is_a_secret_until_it_is_announced_at_least_twenty_seconds_ahead(
    kind, at, ahead
):
    async with island("BL...... ........", BRIEF, twist=twist(kind, (6, 1), at=at)) as trip:
        assert trip.view.twist is None
        await trip.run(60, until="twist_coming")
        assert (trip.view.twist.kind, trip.view.twist.phase) == (kind, "coming")
        await trip.run(99, until="twist_ended")
        coming, began, ended = (it.tick for it in trip.events if it.kind.startswith("twist"))
        assert began - coming == ahead * 60
        assert (trip.view.twist.begins_at, trip.view.twist.ends_at) == (began, ended)


async def test_a_flood_takes_low_ground_and_every_free_bridge_and_gives_them_back():
    picture = "BL..=..=C=. .H..w..www."
    low = twist("flood", (3, 0), (3, 1), (1, 1), (0, 1))
    async with island(picture, BRIEF, twist=low, charted=True) as trip:
        before = trip.view.rows
        trip.order("catcher-1", "move", to=(9, 0))
        await trip.run(21)
        assert trip.view.rows[:2] == ("B..ww..w.=.", "...ww..www.")
        trip.order("transporter-1", "move", to=(6, 0))
        await trip.run(5)
        assert trip.why("transporter-1") == "waits for the flood to fall"
        await trip.run(5)
        assert trip.view.rows == before == tuple(trip.world.rows)


async def test_a_flood_gives_away_no_bridge_in_the_fog():
    async with island("BL...........=.", BRIEF, twist=twist("flood")) as trip:
        await trip.run(21)
        assert (trip.world.terrain((13, 0)), trip.view.terrain((13, 0))) == ("w", "?")


async def test_a_bridge_that_is_begun_over_the_flood_is_finished_and_stays():
    low = twist("flood", (4, 0))
    async with island("BL.U...", BRIEF, twist=low, builder_1={"material": 2}) as trip:
        await trip.run(25)
        trip.order("builder-1", "move", to=(4, 0))
        await trip.run(20, until="bridged")
        assert trip.view.twist.phase == "over"
        assert trip.view.terrain((4, 0)) == "="


TWO_PASSES = "BL.^^^... ......... ...^^^... .H.^^^... ......... ...^^^..O"


async def test_lava_closes_a_pass_and_the_route_goes_round_by_the_other():
    flow = twist("lava", (3, 1), (4, 1), (5, 1))
    async with island(TWO_PASSES, STILL, twist=flow, charted=True) as trip:
        await trip.run(23)
        assert trip.view.rows[1] == "...^^^..."
        assert (6, 1) not in trip.view.watched
        trip.order("transporter-1", "move", to=(7, 0))
        await trip.run(10, until="done")
        assert (4, 4) in trip.route("transporter-1")


async def test_lava_never_closes_the_last_way_nor_buries_anybody():
    flow = twist("lava", (4, 1), (4, 4), (1, 3))
    async with island(TWO_PASSES, STILL, twist=flow, charted=True) as trip:
        await trip.run(25)
        assert [trip.world.terrain(it) for it in flow.cells] == ["^", ".", "."]
        trip.order("transporter-1", "move", to=(0, 5))
        await trip.run(3)
        assert trip.world.terrain((1, 3)) == "^"


async def test_lava_spares_the_way_that_a_party_with_no_tools_needs():
    picture = TWO_PASSES.replace("......... ...^^^..O", "...TwT... ...^^^..O")
    async with island(picture, STILL, twist=twist("lava", (4, 1)), charted=True) as trip:
        await trip.run(25)
        assert trip.world.terrain((4, 1)) == "."


async def test_lava_that_shuts_the_last_way_in_the_unknown_opens_another_there():
    picture = "BL.......^^^... ............... .........^^^..O"
    async with island(picture, STILL, twist=twist("lava", (10, 1))) as trip:
        chart = trip.view.rows
        await trip.run(22)
        assert (trip.world.terrain((10, 1)), trip.view.rows) == ("^", chart)
        assert "".join(trip.world.rows).count("^") == 6  # one has crumbled
        assert trip.world.true_chart.route("catcher", (2, 0), [(14, 1)])


async def test_at_night_only_detectors_see_far():
    dusk = twist("nightfall")
    async with island("BL" + "." * 20, BRIEF, twist=dusk, detectors=[(15, 0)]) as trip:
        by_day = trip.view.watched
        await trip.run(21)
        assert by_day - trip.view.watched >= {(4, 0), (5, 0)}
        assert {(3, 0), (9, 0), (21, 0)} <= trip.view.watched
        await trip.run(10)
        assert trip.view.watched == by_day


def wide(*rows):
    return " ".join(row.ljust(26, ".") for row in rows)


async def test_the_film_crew_lands_scatters_the_herd_over_its_own_ground_and_leaves():
    picture = wide("BL..w", "....w", "....w.........O", "....w", "....w.....O", "....w")
    crew = twist("film_crew", (25, 0), (25, 5))
    async with island(picture, BRIEF + "brontosaur.roam = 0", twist=crew) as trip:
        haunts = [it.haunt for it in trip.world.dinosaurs]
        await trip.run(20)
        assert not trip.view.filmers
        await trip.run(2 / 60)
        assert [filmer.at for filmer in trip.world.filmers] == list(crew.cells)
        assert not trip.view.filmers  # nobody is watching the beach
        await trip.run(30, until="scattered")
        await trip.run(0.1)
        assert trip[trip.told("scattered")[0].unit].mood is Mood.STAMPEDING
        assert not trip.told("scattered")[0].seen
        assert trip.told("scattered")[0].unit in trip.view.marks  # by the camera's flash
        await trip.run(6)
        for dinosaur, haunt in zip(trip.world.dinosaurs, haunts, strict=True):
            assert distance(dinosaur.haunt, haunt) >= 4
            assert dinosaur.haunt[0] > 4
        await trip.run(30)
        assert not trip.view.filmers
        assert set(trip.world.occupants.values()) == set(trip.world.units())


async def test_the_film_crew_drives_no_predator_towards_the_base():
    picture = wide("BL", "", "....................X", "", "")
    async with island(picture, BRIEF, twist=twist("film_crew", (25, 2))) as trip:
        await trip.run(50)
        assert trip.told("scattered")
        assert trip["tyrannosaur-1"].haunt[0] >= 20


async def test_a_wild_islands_score_counts_time_and_coins_only_in_a_win():
    world = world_of("BH.CO. L...C. ~ ~ ~ ~ S", STILL, time_limit=100)
    world.level, world.coins_left = evolve(world.level, score=True, par_seconds=40), 250
    world.remove(world.members["scout-1"])
    async with Game(RULES, world) as game:
        trip = Trip(game)
        assert (trip.view.score.total, trip.view.score.par) == (0, 100 + 2 * 60)
        trip.order("transporter-1", "haul", target="brontosaur-1")
        await trip.run(20)
        score, left = trip.view.score, int(trip.view.seconds_left)
        assert (score.rescued, score.time, score.coins, score.people) == (100, 2 * left, 50, -100)
        assert score.total == 2 * left + 50


async def test_a_classic_island_has_no_score():
    async with island("BL") as trip:
        assert trip.view.score is None


@pytest.mark.parametrize(("picture", "begins"), [("BL..O...", 25), ("BL..O..O", 300)])
async def test_it_comes_early_once_only_hidden_dinosaurs_are_left_to_catch(picture, begins):
    options = {"twist": twist("nightfall", at=300), "brontosaur_1": {"hidden": True}}
    async with island(picture, STILL, **options) as trip:
        await trip.run(301, until="twist_began")
        coming, began = (it.tick for it in trip.events if it.kind.startswith("twist"))
        assert (began // 60, trip.view.twist.begins_at, began - coming) == (begins, began, 25 * 60)


async def test_a_hidden_dinosaur_comes_out_with_the_twist_beside_whoever_has_its_place():
    options = {"twist": twist("nightfall"), "brontosaur_1": {"hidden": True}}
    async with island("BLC......O. ...........", STILL.replace("0", "1"), **options) as trip:
        assert (trip.view.dinosaurs_hidden, trip.view.dinosaurs_in_all) == (1, 1)
        trip.order("catcher-1", "hunt", target="brontosaur-1")
        assert trip.refusals() == ["never_seen"]
        trip.order("catcher-1", "move", to=(9, 0))
        await trip.run(30, until="roused")
        assert trip.tick == 20 * 60 + 1
        assert distance(trip.view.whereabouts("brontosaur-1"), (9, 0)) == 1
        assert not trip.view.dinosaurs_hidden


def as_version_2(world):
    """One twist and its phase, with its filmer waiting off the board until it lands."""
    table = schema.unstructure(world)
    started = table.pop("twists")
    del table["progress"]
    table["twist_phase"] = started[0]["phase"] if started else "untold"
    if table["twist_phase"] != "untold" and world.held_at("early_twist"):
        table["twist_hastened_at"] = started[0]["begins_at"] - 25 * 60
    waiting = {"name": "film-crew-1", "number": 99, "chance": {"key": 1}, "due_at": 2**62}
    table["filmers"] = table["filmers"] or [waiting]
    return table


@pytest.mark.parametrize("seconds", [0, 5, 15, 20, 45, 75])
@pytest.mark.parametrize("picture", ["BL.......O..O", "BLCOC....O..."])
async def test_an_old_save_goes_on_from_any_phase_of_its_twist(picture, seconds):
    options = {"twist": twist("film_crew", (7, 0), at=40), "brontosaur_2": {"hidden": True}}
    async with island(picture, BRIEF + STILL, **options) as straight:
        await straight.run(seconds)
        world = restore("island", as_version_2(straight.world), Source("old.toml", ""), 2)
        straight.events.clear()
        await straight.run(80 - seconds)
    async with Game(RULES, world) as game:
        await (loaded := Trip(game)).run(80 - seconds)
    assert loaded.events == straight.events
    assert loaded.view.twist == straight.view.twist
    assert loaded.view.twist.phase == "over"
