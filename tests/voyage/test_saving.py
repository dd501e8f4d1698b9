"""Saves, recordings and changes of tuning, across a voyage's stages."""

import copy

import pytest

from jurassic_potions import load
from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.orders import Order
from jurassic_potions.files import schema
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage import migrations
from jurassic_potions.play.storage.saves import SAVE, hash_of
from jurassic_potions.voyage.rules import RULES
from jurassic_potions.voyage.state import TOP_RANK
from tests.play.sittings import as_recording, play, refusal, save_of, watch_to_the_end
from tests.proof import assert_saving_changes_nothing, through_toml
from tests.tuned import tuning_for
from tests.voyage.passage import Passage, eventful, new_world, short, voyage_at

BUYING = [Order("ship", "buy", target=it) for it in ("catcher", "catcher", "transporter", "scout")]
CHOOSE, CALL_OFF, GO_ON, LAND = (
    Order("ship", do, amount=2 if do == "choose" else None)
    for do in ("choose", "call_off", "go_on", "land")
)
EXPLORE, ADD = Order("scout-1", "explore"), Order("harry", "add", target="1")
# A whole voyage, in which the first class ends by its bell.
SCRIPT = {5: [CHOOSE], 9: [ADD], 140: [GO_ON], 150: BUYING, 160: [LAND], 170: [EXPLORE]}
SCRIPT |= {
    580: [CALL_OFF],
    590: [GO_ON],
    592: [CHOOSE],
    594: [CHOOSE],
    595: [CHOOSE],
    596: [ADD],
    640: [CALL_OFF, GO_ON],
}
SCRIPT |= {650: [LAND], 651: [EXPLORE], 700: [CALL_OFF]}
END = 701
STOPS = (0, 6, 60, 126, 141, 151, 161, 400, 581, 591, 593, 595, 596, 641, 642, 651, END)


def eventful_world():
    return new_world(eventful())


async def follow_the_script(playthrough, until=END):
    while playthrough.tick < until:
        for order in SCRIPT.get(playthrough.tick, ()):
            playthrough.give(order)
        await playthrough.advance()


async def test_a_save_on_every_tick_of_a_leg_loses_nothing():
    orders = {0: [CHOOSE], 1: [ADD], 3: [CALL_OFF, GO_ON], 5: BUYING, 6: [LAND], 7: [EXPLORE]}
    orders |= {9: [CALL_OFF], 10: [GO_ON], 11: [CHOOSE], 12: [CHOOSE], 13: [CHOOSE]}
    events = await assert_saving_changes_nothing(RULES, eventful_world, orders, 14)
    stages = [it.details["stage"] for it in events if it.kind == "stage"]
    assert stages == ["class", "shop", "island", "gear", "chart", "stop", "class"]


async def test_a_voyage_that_stops_at_each_boundary_and_in_each_game_comes_out_the_same(tmp_path):
    path, world, places = tmp_path / "save.toml", eventful_world(), set()
    async with Passage(eventful_world()) as straight:
        for stop in STOPS:
            async with Passage(world) as stopping:
                for it in (straight, stopping):
                    await follow_the_script(it, stop)
                SAVE.write(path, save_of(stopping))
            world = open_file(path).world
            assert hash_of(world) == hash_of(straight.world), stop
            places.add((world.stage, world.is_settled))
    assert (len(places), world.leg_number, world.ending.outcome) == (8, 2, "lost")


async def test_a_recording_replays_and_seeks_across_the_stages():
    hashes = {}
    async with Passage(eventful_world()) as live:
        for stop in STOPS:
            await follow_the_script(live, stop)
            hashes[stop] = hash_of(live.world)
            if stop == 400:
                live.retune(tuning_for("voyage", eventful("[speed]\npeople = 2")))
    async with Playthrough.of_recording(as_recording(live.recording())) as replay:
        await watch_to_the_end(replay)
        for stop in (END, 642, 141, 591, 595, 6, 651, 0):
            await replay.seek(stop)
            assert hash_of(replay.world) == hashes[stop], stop
        assert (replay.strayed_at, replay.errors_swallowed) == (None, 0)


async def test_skipping_idle_ticks_changes_nothing_in_the_games_inside():
    async def sail(is_skipping):
        async with voyage_at(tuning=short(class_seconds=5)) as voyage:
            await voyage.set_bot(built_in_bot("voyage"))
            ticks_run = 0
            while voyage.tick < 1200:
                await voyage.advance(1200 if is_skipping else None)
                ticks_run += 1
            assert voyage.view.stage == "island"
            return hash_of(voyage.world), ticks_run

    (skipping_hash, few), (plain_hash, many) = await sail(True), await sail(False)
    assert skipping_hash == plain_hash
    assert few < many


async def test_the_timeline_counts_the_voyages_ticks():
    async with voyage_at(tuning=short(class_seconds=30)) as it:
        await it.run(500)
        await it.set_bot(built_in_bot("voyage"))
        while not it.history.moments:
            await it.advance()
        assert it.history.moments[0].tick == it.tick - 1 > 500 + it.view.game.tick - 1


@pytest.mark.parametrize(("stage", "group"), [("class", "pair"), ("island", "people")])
async def test_a_new_tuning_reaches_the_inner_game_live_and_over_a_save(stage, group, tmp_path):
    changes = short(f"[speed]\n{group} = 2\n[island.scout]\nprice = 1", coins=5, reward=9)
    save, file = tmp_path / "save.toml", tmp_path / "tuning.toml"
    file.write_text(changes)
    async with voyage_at(stage) as it:
        await it.run(10)
        SAVE.write(save, save_of(it))
        it.retune(tuning_for("voyage", changes))
        assert getattr(it.view.game.tuning.speed, group) == 2
        await play(it, 60)
        async with load(save, tuning=file) as match:
            await match.run(seconds=1)
            assert match.hash == hash_of(it.world)
        await it.sail_to("chart", leg=2)
        tuning = it.view.tuning
        assert (it.view.legs[0].reward, it.view.offers[0].reward) == (70, 9)
        assert (tuning.easy.coins, tuning.island.kinds["scout"].price > 1) == (2000, True)


async def test_the_greatest_rewards_can_be_saved(tmp_path):
    async with voyage_at(tuning=short(reward=10**6)) as it:
        await it.ship("choose", amount=2)
        await it.sail_to("island")
        it.pen(2)
        await it.sail_to("chart", leg=2)
        SAVE.write(path := tmp_path / "save.toml", save_of(it))
    assert load(path).view.coins >= 3 * 10**6


@pytest.mark.parametrize("seconds", [1, 3600])
async def test_the_shortest_and_the_longest_class_can_be_saved(seconds):
    async with voyage_at("class", tuning=short(class_seconds=seconds)) as it:
        assert through_toml(it.world).lesson.contest.bell == it.view.game.bell == 60 * seconds


async def test_the_top_rank_rises_no_further():
    async with voyage_at("island") as it:
        it.world.island.leader.rank = TOP_RANK
        await it.sail_to("chart", leg=2)
        assert through_toml(it.world).crew[0].rank == TOP_RANK


def put(table, key, value):
    *outer, last = (int(it) if it.isdigit() else it for it in key.split("."))
    for part in outer:
        table = table[part]
    table[last] = value


DAMAGE = {
    "class": [
        ("stage", "shop", "lesson"),
        ("is_settled", True, "is_settled"),
        ("legs", [], "legs"),
        ("legs.0.choice", 3, "legs"),
        ("legs.0.lane", 2, "legs"),
        ("legs.0.poached", ["gin"], "legs"),
        ("offers.1.lane", -1, "offers"),
        ("stage", "stop", "stage"),
        ("stage", "gear", "stage"),
        ("legs.0.brewed", ["gin"], "legs"),
        ("legs.0.reward", -1, "legs[1].reward"),
        ("legs.0.shape", "cube", "legs[1].shape"),
        ("chest", ["gin"], "chest"),
        ("tuning.island.potions", {}, "lesson.level.prizes"),
        ("crew", [], "crew"),
        ("offers.1.level.units", [], "offers"),
        ("offers.0.level.units.0.at", [0, 0], "offers"),
        ("offers.0.level.detectors", [[0, 0]], "offers"),
        ("lesson.tick", -1, "lesson.tick"),
    ],
    "island": [
        ("basket", {"gin": 1}, "basket"),
        ("coins", -1, "coins"),
        ("stage_began_at", 10**6, "stage_began_at"),
        ("ship.name", "raft", "ship"),
        ("tuning.island.rank.speed", 0.9, "island.tuning"),
        ("island.party.1.fuel", -1, "island.party[2].fuel"),
    ],
}


@pytest.mark.parametrize("stage", DAMAGE)
async def test_an_edit_that_makes_no_sense_is_refused_with_its_key(stage, tmp_path):
    async with voyage_at(stage) as it:
        whole, path = save_of(it), tmp_path / "save.toml"
    for key, value, blamed in DAMAGE[stage]:
        put(world := copy.deepcopy(whole["world"]), key, value)
        SAVE.write(path, whole | {"world": world})
        assert f"world.{blamed}: " in refusal(open_file, path)


async def test_a_sensible_edit_loads_with_a_warning(tmp_path):
    async with voyage_at("shop") as it:
        text, path = SAVE.wrap(save_of(it)), tmp_path / "save.toml"
    path.write_text(text.replace("coins = 2000", "coins = 9000", 1), "utf-8")
    save = open_file(path)
    assert (save.world.coins, save.meta.edited, len(save.warnings)) == (9000, True, 1)


async def test_a_games_migration_reaches_it_and_its_tuning_inside_a_voyage(monkeypatch):
    step = migrations.Step(SAVE.version + 1, "island", "tuning.rank", migrations.fill(new=1))
    async with voyage_at("island") as it:
        monkeypatch.setattr(migrations, "STEPS", [step])
        world = migrations.migrate_world("voyage", schema.unstructure(it.world), SAVE.version)
    assert world["tuning"]["island"]["rank"]["new"] == world["island"]["tuning"]["rank"]["new"] == 1
