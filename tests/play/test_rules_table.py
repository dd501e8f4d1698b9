"""The table [rules], which holds in every mode."""

import pytest

from jurassic_potions import load
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import schema
from jurassic_potions.files.text import Source
from jurassic_potions.island.generators import wild
from jurassic_potions.island.levels import shop
from jurassic_potions.island.world.level import Shape
from jurassic_potions.play.named_game import NamedGame
from jurassic_potions.play.packs.library import missions
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage.saves import SAVE, restore
from tests.island.scenarios import goal, text_of, trigger
from tests.lesson.scripted import FOR_KEEPS
from tests.play.sittings import play
from tests.tuned import tuning_for


@pytest.fixture
def opened(tmp_path):
    def open_game(game, tuning="", **options):
        if "\n" in game:
            (tmp_path / "level.toml").write_text(game)
            game = tmp_path / "level.toml"
        (tmp_path / "mine.toml").write_text(tuning)
        save = NamedGame(game, 1, tunings=[tmp_path / "mine.toml"], **options).open().save
        return Playthrough(save.world, save.meta)

    return open_game


def ticks_of(events, kind):
    return [event.tick for event in events if event.kind == kind]


@pytest.mark.parametrize("level", [mission.key for mission in missions("island")])
def test_time_multiplies_every_missions_clock(opened, level):
    assert opened(level, "rules.time = 1.5").view.time_limit == 1.5 * opened(level).view.time_limit


def test_time_multiplies_a_class_and_each_potions_stay_on_its_blackboard(opened):
    usual, longer = (opened("class", text).world.contest for text in ("", "rules.time = 2"))
    assert longer.bell == 2 * usual.bell
    assert [posting.end for posting in longer.board] == [2 * up.end for up in usual.board]


async def test_time_stretches_malfoys_reading_where_he_is_the_only_clock(opened):
    ends = []
    for time in (1, 2):
        async with opened("lesson", f"rules.time = {time}\nspeed.rivals = 4") as game:
            ends.append(ticks_of(await play(game, 9000), "shown")[0])
    assert 1.5 < ends[1] / ends[0] <= 2


async def test_a_voyage_has_more_time_and_money_at_every_stage(tmp_path):
    (path := tmp_path / "mine.toml").write_text("rules = { time = 2, money = 3 }")

    async def sail(player):
        await player.give("ship", "choose", amount=1)

    figures = []
    for tuning in (None, path):
        async with load("voyage", difficulty="easy", tuning=tuning) as match:
            await match.run(seconds=0.1, bot=sail)
            view, offer = match.view, match.view.destination
            figures.append((offer.seconds, view.game.bell, offer.reward, view.coins))
    assert [more / usual for usual, more in zip(*figures, strict=True)] == [2, 2, 3, 3]


@pytest.mark.parametrize(
    ("script", "time", "outcome", "seconds"),
    [
        (goal("seconds = 10"), 2, "won", 10),
        (goal("seconds = 10") + trigger("seconds = 6", "lose = true"), 1, "lost", 6),
        (goal("seconds = 10") + trigger("seconds = 6", "lose = true"), 2, "won", 10),
        (goal("seconds = 10") + goal("seconds = 6, never = true"), 2, "won", 10),
        (
            goal("at = [4, 0]")
            + trigger("seconds = 2", "id = 'leak'")
            + trigger("after = 'leak', seconds = 1", "lose = true"),
            3,
            "lost",
            9,
        ),
        (trigger("seconds = 2", "id = 'tide'") + goal("after = 'tide', seconds = 1"), 3, "won", 3),
        (goal("seconds = 18"), 0.5, "won", 18),
    ],
)
async def test_time_stretches_a_deadline_and_never_a_wait(opened, script, time, outcome, seconds):
    level = text_of("BL...", "time_limit_seconds = 20\n" + script)
    async with opened(level, f"rules.time = {time}") as game:
        await play(game, 3600)
        assert (game.world.ending.outcome, game.tick / 60) == (outcome, seconds)


def test_time_stretches_par_and_the_score_that_it_stands_for(opened):
    level = text_of("BLCCH.O", "time_limit_seconds = 100\npar_seconds = 60\nscore = true")
    assert opened(level, "rules.time = 2").view.score.par == 100 + 2 * (200 - 120)


@pytest.mark.parametrize(
    ("game", "clock"),
    [("bait", "time_limit"), ("class", "bell"), (FOR_KEEPS, "bell")],
    ids=range(3),
)
async def test_a_running_game_takes_up_more_time_at_once_and_never_less(opened, game, clock):
    async with opened(game) as running:
        usual, clocks = getattr(running.view, clock), []
        for time in (2, 0.1):
            running.retune(tuning_for(running.name, f"rules.time = {time}"))
            await play(running, 1)
            clocks.append(getattr(running.view, clock))
        assert clocks == [2 * usual] * 2
        if game == FOR_KEEPS:
            assert {posting.end for posting in running.world.contest.board} == {2 * usual}


@pytest.mark.parametrize(
    ("game", "key", "clock"),
    [("bait", "time_limit_seconds", "time_limit"), ("class", "seconds", "bell")],
)
def test_a_clock_that_is_edited_in_a_save_is_the_clock(opened, game, key, clock):
    running = opened(game)
    table = schema.unstructure(running.world)
    table["level"][key] = 1234
    world = restore(running.name, table, Source("save.toml", ""), SAVE.version)
    assert getattr(running.rules.view(world), clock) == 1234 * 60


def test_an_old_save_keeps_a_clock_that_was_edited_where_it_was_stored(opened):
    table = schema.unstructure(opened("bait").world) | {"time_limit": 77_777}
    assert restore("island", table, Source("save.toml", ""), 2).time_limit == 77_777


@pytest.mark.parametrize(
    "riches", ["rules.money = 3", "island.normal.budget = 4000", "island.catcher.price = 10"]
)
def test_a_wild_islands_clock_does_not_depend_on_what_the_player_can_buy(riches):
    usual, rich = (tuning_for("island", text) for text in ("", riches))
    level = wild.generate(3, Difficulty.NORMAL, usual, Shape.MARSH)
    assert wild.generate(3, Difficulty.NORMAL, rich, Shape.MARSH) == level
    parties = (shop.recommended(level, tuning, Difficulty.NORMAL) for tuning in (usual, rich))
    assert len({party["catcher"] for party in parties}) == 2


@pytest.mark.parametrize("difficulty", Difficulty)
async def test_without_eating_any_predator_only_frightens(opened, difficulty):
    level = (
        text_of("BLX", "").replace("tyrannosaur", "dragon")
        + "tuning.island.dragon.like = 'tyrannosaur'"
    )
    endings = []
    for eating in ("true", "false"):
        async with opened(level, f"rules.eating = {eating}", difficulty=difficulty) as game:
            events = await play(game, 300 * 60)
            endings.append((bool(ticks_of(events, "eaten")), bool(ticks_of(events, "frightened"))))
    assert endings == [(True, False), (False, True)]


async def test_the_fog_can_be_lifted_and_let_down_while_a_game_runs(opened):
    async with opened("bait") as game:
        in_fog = game.view
        game.retune(tuning_for("island", "rules.fog = false"))
        assert (
            game.view.rows == opened("bait", "rules.fog = false").view.rows == game.world.level.rows
        )
        assert len(game.view.dinosaurs) == game.view.dinosaurs_in_all > len(in_fog.dinosaurs)
        game.retune(tuning_for("island"))
        assert (game.view.watched, game.view.dinosaurs) == (in_fog.watched, in_fog.dinosaurs)


async def test_a_level_and_a_trigger_may_set_the_rules(opened):
    script = "time_limit_seconds = 10\ntuning.rules.fog = false\n" + goal("at = [4, 0]")
    level = text_of("BL...........", script + trigger("seconds = 1", "tuning.rules.time = 2"))
    async with opened(level) as game:
        await play(game, 3600)
        assert (game.tick, "?" in game.view.rows[0]) == (20 * 60, False)
