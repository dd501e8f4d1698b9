"""Kinds are data: a player's own, `like`, abilities and habits, and levels that bring them."""

import random
import re
from contextlib import suppress
from pathlib import Path

import pytest

from jurassic_potions import BadFileError, load
from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import schema, toml
from jurassic_potions.files.pictures.references import reference_to
from jurassic_potions.files.text import Source
from jurassic_potions.island.abilities.catching import Catching
from jurassic_potions.island.abilities.table import ABILITIES
from jurassic_potions.island.dinosaurs.mind import HABITS
from jurassic_potions.island.generators.classic import generate
from jurassic_potions.island.levels import shop
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.lesson.world.tuning import Charm
from jurassic_potions.play.named_game import NamedGame
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.tuning.following import TuningFollower
from jurassic_potions.play.tuning.watching import TuningWatch
from jurassic_potions.voyage.gear import catalogue
from tests.island.expedition import STILL, island, tuned
from tests.tuned import tuning_for

SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>'
)


def complaints(text):
    with pytest.raises(BadFileError) as refused:
        tuning_for("island", f"[island]\n{text}")
    return str(refused.value)


@pytest.mark.parametrize("model", tuned().kinds)
def test_a_kind_may_be_like_any_other_and_is_then_the_same_but_for_its_key(model):
    kinds = tuned(f"twin.like = '{model}'").kinds
    twin, model = kinds["twin"], kinds[model]
    assert (twin.body, twin.speed, twin.traits) == (model.body, model.speed, model.traits)
    assert (twin.sight, twin.price, twin.leads) == (model.sight, model.price, False)


def test_like_takes_a_kind_as_tuned_through_a_chain_in_any_order():
    tuning = tuned(
        "c = { like = 'b', speed.road = 7 }\nb = { like = 'catcher', tank = 9, name = 'Bee' }",
        "catcher = { sight = 11, speed.flat = 5 }",
    )
    assert (tuning.c.tank, tuning.c.sight, tuning.c.name) == (9, 11, None)
    assert (tuning.c.speed.flat, tuning.c.speed.road, tuning.b.speed.road != 7) == (5, 7, True)


def test_an_ability_can_be_added_with_its_usual_numbers_or_taken_away_with_its_keys():
    tuning = tuned(
        "engineer = { like = 'clearer', abilities = ['bridging', 'clearing'] }",
        "brontosaur.habits = ['grazing']",
    )
    assert tuning.engineer.abilities == ("clearing", "bridging")
    assert tuning.engineer.material == tuning.builder.material
    assert not hasattr(tuning.engineer, "tank")
    assert not hasattr(tuning.brontosaur, "machine_sense")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("scuot.sight = 5", "did you mean\n    [island.scout]\n    sight = 5"),
        ("dodo.body = 'dinosaur'", "island.dodo: unknown key"),
        ("dodo.like = 'brontosaurus'", "did you mean brontosaur?"),
        ("dodo.like = 5", "island.dodo.like: must be text"),
        ("dodo.like = ''", "island.dodo.like: "),
        ("dodo.like = 'dodo'", "ring: dodo → dodo"),
        ("a.like = 'b'\nb.like = 'c'\nc.like = 'b'", "island.b.like: these kinds are like each"),
        ("dodo = { like = 'brontosaur', sight = 1 }", "island.dodo.sight: unknown key"),
        ("dodo = { like = 'brontosaur', territory = 1 }", 'needs "preying" among'),
        ("scout.abilities = ['catching']", "island.scout.abilities: "),
        ("catcher.abilities = ['catching', 'cargo']", "no kind can have both"),
        ("clearer.abilities = ['hauling']", "needs “cargo” too"),
        ("catcher.abilities = []", "some kind must have the ability “catching”"),
        ("scout.leads = true", "exactly one kind"),
        ("scout.colour = 'blurple'", "island.scout.colour: “blurple” is not a colour"),
        ("scout.name = ' '", "island.scout.name: a name must"),
        ("scout.picture = 'nowhere.svg'", "nowhere.svg: cannot be read: there is no such file"),
        ("scout.picture = '../other.svg'", "own folder"),
        ("scout.faces = 'up'", "left, right"),
        ("scout.picture = '<p>'", "the picture is damaged"),
        ("base.like = 'scout'", "island.base: a kind's key"),
        ("scout-1.like = 'scout'", "island.scout-1: a kind's key"),
        ("normal.herd.scout = 1", "island.normal.herd.scout: "),
        ("normal.brontosaurs = -1", "island.normal.herd.brontosaur: must be from"),
        ("recommended = ['tyrannosaur']", "island.recommended: "),
    ],
    ids=lambda it: it[:30],
)
def test_a_mistake_in_a_kind_is_named(text, said):
    assert said in complaints(text)


def test_a_mistake_in_a_model_is_told_once():
    assert len(complaints("scout.sight = -1\nspy.like = 'scout'").splitlines()) == 1


def test_no_two_traits_share_a_name_and_each_is_shipped_with_some_kind_or_gear():
    keys = [it.key for it in (*ABILITIES, *HABITS)]
    changes = [change for piece in catalogue.pieces({}).values() for change in piece.change]
    given = {trait for change in changes for trait in change.gains} - {*Charm}
    shipped = {trait for kind in tuned().kinds.values() for trait in kind.traits}
    assert sorted(keys) == sorted(shipped | given)


def test_a_tuning_comes_back_from_its_table_the_same():
    looks = f"picture = '{reference_to(SVG.encode())}', faces = 'left'"
    tuning = tuned(f"x = {{ like = 'scout', {looks}, sight = 4 }}\ny.like = 'x'")
    table = schema.unstructure(tuning)
    assert (table["y"], set(table["x"])) == ({"like": "x"}, {"like", "picture", "faces", "sight"})
    assert schema.structure(table, IslandTuning, Source("", "")) == tuning


def test_a_new_dinosaur_can_be_asked_for_in_a_herd_and_changes_no_map():
    tuning = tuned("gorgosaur.like = 'tyrannosaur'\nnormal.herd.gorgosaur = 2")
    level, usual = (generate(3, Difficulty.NORMAL, it) for it in (tuning, tuned()))
    assert [it.kind for it in level.units[len(usual.units) :]] == ["gorgosaur"] * 2
    assert (level.rows, level.units[:-2]) == (usual.rows, usual.units)
    assert tuned("dodo.like = 'brontosaur'\neasy.dodos = 4").easy.herd["dodo"] == 4


def test_the_shop_sells_new_kinds_and_judges_a_party_by_what_it_can_do():
    tuning = tuned("netter = { like = 'catcher', price = 1 }\nranger.like = 'leader'")
    terms = generate(1, Difficulty.EASY, tuning), tuning, Difficulty.EASY
    assert {"netter", "ranger"} < set(shop.wares(tuning))
    assert shop.objection(*terms, {"netter": 1, "catcher": 1, "transporter": 1}) is None
    assert shop.objection(*terms, {"netter": 1, "transporter": 1}).code == "outfit.too_small"


async def test_one_machine_can_both_clear_and_bridge_and_need_no_fuel():
    both = "builder.abilities = ['clearing', 'bridging']\nbuilder.work_seconds = 1"
    async with island("UTw.", STILL + both, builder_1={"material": 2}, charted=True) as trip:
        trip.order("builder-1", "move", to=(3, 0))
        (plan,) = trip.view.plan("builder-1")
        await trip.run(9)
    assert (plan.to_clear, plan.to_bridge, plan.fuel) == (((1, 0),), ((2, 0),), 0)
    assert (trip.world.rows[0], trip["builder-1"].at) == (".,=.", (3, 0))


async def test_a_dinosaur_does_only_what_its_habits_say():
    async with island("S.X.C", "tyrannosaur.habits = []", difficulty="hard") as trip:
        await trip.run(20)
    assert not trip.route("tyrannosaur-1")
    assert not trip.told("danger")


LEVEL = """
game = "island"
description = "Nothing here is shipped."
par_seconds = 200
map = '''
~~~~~~~~~~~~~~~~~~
~B........T......~
~.........T......~
~.........T......~
~.........T......~
~~~~~~~~~~~~~~~~~~
'''
unit = [
    { kind = "leader", at = [2, 1] },
    { kind = "netter", at = [3, 2] },
    { kind = "netter", at = [3, 3] },
    { kind = "lorry", at = [1, 2] },
    { kind = "mower", at = [5, 1] },
    { kind = "dodo", at = [14, 3] },
]
[tuning.island]
netter = { like = "catcher", sight = 5 }
lorry.like = "transporter"
mower = { like = "clearer", work_seconds = 1 }
dodo = { like = "brontosaur", picture = "dodo.svg" }
"""


@pytest.fixture
def level(tmp_path):
    (tmp_path / "dodo.svg").write_text(SVG)
    (tmp_path / "own.toml").write_text(LEVEL)
    return tmp_path / "own.toml"


async def test_the_bot_wins_with_kinds_that_it_has_never_heard_of_and_the_files_stand_alone(level):
    save, recording = level.with_name("save.toml"), level.with_name("recording.toml")
    async with load(level) as match:
        await match.run(seconds=300, bot=built_in_bot("island"))
        match.save(save)
        match.record(recording)
    assert (match.outcome, match.view.delivered) == ("won", ("dodo",))
    level.with_name("dodo.svg").unlink()
    assert load(save).hash == match.hash
    assert load(save).view.tuning.dodo.picture.bitmap == match.view.tuning.dodo.picture.bitmap
    assert open_file(recording).history.end == match.view.tick


def test_the_players_tuning_outranks_the_levels_and_reaches_its_kinds(level):
    mine = level.with_name("mine.toml")
    mine.write_text("[island]\nmower.work_seconds = 3\ncatcher = { sight = 9, tank = 7 }")
    tuning = load(level, tuning=mine).view.tuning
    assert (tuning.mower.work_seconds, tuning.netter.sight, tuning.netter.tank) == (3, 5, 7)


def test_a_mistake_in_a_levels_tuning_is_blamed_on_the_level(level):
    level.write_text(LEVEL.replace("work_seconds", "work_second"))
    with pytest.raises(BadFileError, match=r"own.toml: tuning.island.mower.work_second: unknown"):
        load(level)


def test_an_edit_while_it_runs_reaches_a_kind_through_its_model_but_adds_and_removes_nothing(level):
    mine = level.with_name("mine.toml")
    follower = TuningFollower(watch := TuningWatch([mine]), NamedGame(level).open().save.world)
    mine.write_text(
        "[island]\nclearer = { sight = 8, abilities = ['clearing'] }\n"
        "lorry.sight = 7\ncatcher.sight = 1\nspy.like = 'scout'"
    )
    assert (watch.look(), watch.problems, follower.follow()) == (True, (), True)
    tuning = follower.tuning
    assert (tuning.mower.sight, tuning.lorry.sight, tuning.netter.sight) == (8, 7, 5)
    assert ("fuel" in tuning.mower.abilities, "spy" in tuning.kinds) == (True, False)
    assert schema.structure(schema.unstructure(tuning), IslandTuning, Source("", "")) == tuning


@pytest.mark.parametrize("seed", range(4))
async def test_any_legal_mix_of_abilities_and_habits_can_be_played_and_saved(seed, tmp_path):
    dice, kinds = random.Random(seed), []
    while len(kinds) < 6:
        model = dice.choice(list(tuned().kinds.values()))
        pool, key = (HABITS, "habits") if model.is_dinosaur else (ABILITIES, "abilities")
        traits = [it.key for it in pool if model.body in it.bodies and dice.random() < 0.5]
        name = dice.choice([f"k{len(kinds)}", model.key])
        table = f"{name} = {{ {key} = {traits}{f', like = {model.key!r}' * (name != model.key)} }}"
        with suppress(BadFileError):
            tuning = tuned("\n".join([*kinds, table]))
            kinds.append(table)
    herd = {key: 1 for key, kind in tuning.kinds.items() if kind.is_dinosaur}
    text = "\n".join(
        ["[island]", *kinds, toml.dumps({"island": {"normal": {"budget": 9999, "herd": herd}}})]
    )
    (mine := tmp_path / "mine.toml").write_text(text)
    party = dict.fromkeys(shop.wares(tuning), 1) | {tuning.usual(Catching).key: 2}
    async with load("island", seed=seed, tuning=mine, party=party) as match:
        for _ in range(4):
            await match.run(seconds=15, bot=built_in_bot("island"))
            assert all(
                len(match.view.plan(name)) == len(it.orders)
                for name, it in match.view.party.items()
            )
        match.save(tmp_path / "save.toml")
    assert load(tmp_path / "save.toml").hash == match.hash


def test_the_manual_lists_every_trait_with_its_keys():
    manual = (Path(__file__).parents[2] / "docs/reference/kinds.md").read_text("utf-8")
    for trait in (*ABILITIES, *HABITS):
        (row,) = re.findall(rf"(?m)^\| `{trait.key}` \|.*\|(.*)\|$", manual)
        assert re.findall(r"\w+", row) == schema.keys_of(trait)
