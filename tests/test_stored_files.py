"""What a player stored with any release must open, whole, in this one.

The files in `fixtures` were written by the release that brought in their version. They are never
made again: a change of format adds new ones, and a migration that keeps these tests true.
"""

import shutil
import tomllib
from pathlib import Path

import pytest
from attrs import evolve

from jurassic_potions import load
from jurassic_potions.bots import built_in_bot
from jurassic_potions.editor.drafts import DRAFT
from jurassic_potions.files import places, schema
from jurassic_potions.files.preferences import PreferenceFile
from jurassic_potions.play.opening import open_as
from jurassic_potions.play.packs.reading import open_pack
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.progress import PROGRESS, Best, BestGame, PlayerProgress, Records
from jurassic_potions.play.saved_games import lists
from jurassic_potions.play.saved_games.loading import with_its_past
from jurassic_potions.play.storage.recordings import RECORDING, Recording
from jurassic_potions.play.storage.saves import SAVE, Save
from jurassic_potions.ui.controls.keys import DEFAULTS, Keymap
from jurassic_potions.ui.shell.settings import SETTINGS, Settings

FIXTURES = Path(__file__).parent / "fixtures"
EXAMPLES = Path(__file__).parents[1] / "saves"


@pytest.mark.parametrize(
    "format", [SAVE, RECORDING, SETTINGS, PROGRESS, DRAFT], ids=lambda it: it.name
)
def test_every_version_of_every_format_has_a_real_file(format):
    for version in range(1, format.version + 1):
        texts = [
            path.read_text("utf-8") for path in FIXTURES.glob(f"{format.name}-{version}*.toml")
        ]
        assert texts
        assert all(
            it.startswith(f'format = "{format.name}"\nversion = {version}\n') for it in texts
        )


async def test_a_lesson_of_version_1_opens_whole_and_plays_on():
    async with load(FIXTURES / "save-1-lesson.toml") as match:
        units = match.report()["units"]
        assert (match.view.tick, len(units)) == (346, 35)
        assert units["harry"] == {"at": [11, 7], "holds": "(3+2)", "covered": False}
        assert [order.target for order in match.view.wizards["harry"].orders] == ["4"]
        await match.run(seconds=5)
        assert match.view.tick == 646


async def test_an_island_of_version_1_opens_whole_and_plays_on():
    async with load(FIXTURES / "save-1-island.toml") as match:
        view = match.view
        assert (view.tick, view.seed, len(view.delivered), view.dinosaurs_in_all) == (2581, 3, 2, 7)
        assert match.report()["units"]["catcher-1"] == {"at": [6, 11], "fuel": 164}
        assert "".join(view.rows).count("?") == 140
        await match.run(seconds=5)
        assert match.view.tick == view.tick + 300


async def test_a_lesson_of_version_2_opens_whole():
    async with load(FIXTURES / "save-2-lesson.toml") as match:
        units = match.report()["units"]
        assert (match.view.tick, len(units)) == (346, 35)
        assert units["harry"] == {"at": [11, 7], "holds": "(3+2)", "covered": False}


async def test_an_island_of_version_2_opens_whole_with_its_own_kind_of_dinosaur():
    async with load(FIXTURES / "save-2-island.toml") as match:
        assert match.report()["units"]["gorgosaur-1"] == {"at": [10, 18], "state": "held"}
        assert match.view.dinosaurs["gorgosaur-1"].kind == "gorgosaur"
        await match.run(seconds=5)
        assert match.view.tick == 1500


def test_a_class_of_version_2_opens_whole():
    report = load(FIXTURES / "save-2-class.toml").report()
    assert (report["tick"], report["points"]) == (2400, {"gryffindor": 85, "slytherin": 0})
    assert (report["blackboard"][0], report["units"]["harry"]["at"]) == ("(((1+7)+4)+5)", [9, 7])


def test_a_wild_island_of_version_2_opens_whole_in_the_middle_of_its_twist():
    match = load(FIXTURES / "save-2-wild.toml")
    report, twist = match.report(), match.view.twist
    assert (report["tick"], report["shape"], report["score"]) == (3120, "volcano", 100)
    assert (twist.kind, twist.phase, twist.ends_at) == ("lava", "under_way", 5280)
    assert report["units"]["velociraptor-2"] == {"at": [18, 19], "state": "held"}


async def test_a_voyage_of_version_2_opens_whole_and_plays_on():
    async with load(FIXTURES / "save-2-voyage.toml") as match:
        view, (leg,) = match.view, match.view.legs
        assert (view.tick, view.stage, view.game.tick, view.coins) == (5400, "island", 2099, 25)
        assert (leg.shape, len(leg.brewed), leg.forfeited) == ("canyon", 8, ("far_sight",))
        await match.run(seconds=5)
        assert match.view.game.tick == 2399


def test_a_class_of_version_3_opens_whole():
    assert open_as(Save, "save", FIXTURES / "save-3-class.toml").meta.preset.base == "gentle"
    report = load(FIXTURES / "save-3-class.toml").report()
    assert (report["tick"], report["points"]) == (2400, {"gryffindor": 95, "slytherin": 0})


async def test_a_mission_of_version_3_opens_whole_and_its_waiting_trigger_fires():
    async with load(FIXTURES / "save-3-mission.toml") as match:
        assert [goal.met for goal in match.view.goals] == [True, False, False]
        assert "climber-1" in match.view.party
        assert match.view.rows[5][16:18] == "=="
        events = await match.run(seconds=5)
    assert [event.tick for event in events if event.kind == "said"] == [834]


@pytest.mark.parametrize(
    ("stage", "following"), [("gear", "chart"), ("chart", "stop"), ("stop", "class")]
)
async def test_a_voyage_of_version_3_goes_on_from_each_choice(stage, following):
    async with load(FIXTURES / f"save-3-voyage-{stage}.toml") as match:
        assert (match.view.stage, match.view.coins, match.view.legs[0].points) == (stage, 330, 300)
        match.give("ship", "choose", amount=1)
        await match.run(seconds=0.1)
        assert match.view.stage == following


def test_a_voyage_of_version_3_opens_whole_with_its_gear_its_stop_and_malfoys_catch():
    view = load(FIXTURES / "save-3-voyage.toml").view
    assert (view.tick, view.stage, view.gear) == (28582, "island", ("pontoons",))
    assert [(call.stop, call.is_lucky) for call in view.calls] == [("lightning", True)]
    assert view.game.party["catcher-1"].tuning.speed.river == 1.47  # with pontoons, and a rank
    assert len(view.game.rival.caged) == 1


async def test_a_games_folder_opens_with_the_past_of_each_save():
    shutil.copytree(FIXTURES / "game-folder", places.saves_folder() / "games")
    (folder,) = lists.games()
    ends = []
    for path in sorted(folder.path.glob("*.toml")):
        async with with_its_past(open_as(Save, "save", path), path).playthrough() as playthrough:
            ends.append(playthrough.tick)
            await playthrough.seek(0)
            assert playthrough.tick == 0
    assert ends[-1] == 2601
    assert len(set(ends)) == 3


def test_a_pack_that_the_editor_zipped_opens_whole():
    pack = open_pack(FIXTURES / "pack.zip")
    assert [mission.opened.title for mission in pack.missions] == ["Moja wyspa", "Moje zajęcia"]
    island = pack.missions[0].opened.level
    assert (island.goal[0].text, island.trigger[0].say) == ("Nie strać nikogo", "Zaczynamy!")
    assert (island.finds[0].kind, island.par_seconds) == ("mast", 105)


def test_a_preset_that_the_window_saved_opens_whole():
    rules = load("island", tuning=FIXTURES / "preset.toml").view.tuning.rules
    assert (rules.time, rules.eating, rules.fog) == (1.25, False, True)


@pytest.mark.parametrize(
    ("name", "end"),
    [
        ("1-lesson", 1117),
        ("1-island", 4361),
        ("2-lesson", 1296),
        ("2-island", 5002),
        ("2-voyage", 5047),
        ("3-lesson", 1385),
        ("3-island", 3121),
        ("3-voyage", 4509),
    ],
)
async def test_a_recording_plays_to_its_end(name, end):
    path = FIXTURES / f"recording-{name}.toml"
    recording = open_as(Recording, "recording", path)
    async with Playthrough.of_recording(recording) as playthrough:
        while playthrough.in_the_past:
            await playthrough.replay_tick()
        assert (playthrough.tick, playthrough.world.ending.outcome) == (end, "won")
    assert playthrough.errors_swallowed == 0  # it may stray, as rules are mended


def values_in(part, path=()):
    if isinstance(part, dict | list):
        for key in part if isinstance(part, dict) else range(len(part)):
            yield from values_in(part[key], (*path, key))
    else:
        yield path, part


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("save-1-*")), ids=lambda it: it.stem)
def test_every_value_in_a_save_of_version_1_is_kept(path):
    stored, save = tomllib.loads(path.read_text("utf-8")), open_as(Save, "save", path)
    for part in ("meta", "world"):
        kept = dict(values_in(schema.unstructure(getattr(save, part))))
        for key, value in values_in(stored[part]):
            if key[-1] in ("brontosaurs", "tyrannosaurs"):
                key = (*key[:-1], "herd", key[-1].removesuffix("s"))
            if key == ("tutorial_step",):  # the same step, among more of them
                value = {("lesson", 6): 10, ("island", 6): 8}[stored["game"], value]
            if key == ("time_limit",):  # it is worked out from the level and the tuning
                kept[key] = save.world.time_limit
            assert key[-1] == "warned_at" or kept[key] == value, key


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("save-3-*")), ids=lambda it: it.stem)
async def test_every_value_in_a_save_of_version_3_is_kept_and_it_plays_on(path):
    stored, save = tomllib.loads(path.read_text("utf-8")), open_as(Save, "save", path)
    for part in ("meta", "world"):
        kept = dict(values_in(schema.unstructure(getattr(save, part))))
        assert {key: it for key, it in values_in(stored[part]) if kept.get(key) != it} == {}
    async with load(path) as match:
        await match.run(seconds=1)
        assert match.view.tick == save.world.tick + 60


def kept(tmp_path, format, default, version=1):
    path = shutil.copy(FIXTURES / f"{format.name}-{version}.toml", tmp_path)
    return PreferenceFile(Path(path), format, default, show_problems=pytest.fail).value


@pytest.mark.parametrize(("version", "half_speed"), [(1, False), (2, True)])
def test_settings_open_whole(tmp_path, version, half_speed):
    assert kept(tmp_path, SETTINGS, Settings(), version) == Settings(
        language="pl",
        full_screen=True,
        text_size=125,
        effects_volume=40,
        ambience_volume=0,
        autosave_seconds=120,
        pause_on_danger=True,
        reduced_motion=True,
        half_speed=half_speed,
        keys={"pause": "f2"},
    )


def test_keys_that_were_bound_under_version_1_stay_and_newer_actions_give_way(tmp_path):
    chosen = kept(tmp_path, SETTINGS, Settings(), "1-keys").keys
    keymap = Keymap(chosen)
    assert (chosen["pause"], chosen["hunt"], len(chosen)) == ("z", "e", 12)
    assert {action: keymap.key_for(action) for action in chosen} == chosen
    assert keymap.key_for("explore") != DEFAULTS["explore"]
    assert not [action for action in DEFAULTS if keymap.clash(action, keymap.key_for(action))]


def test_progress_of_version_1_opens_whole(tmp_path):
    best = {"sleeping-draught": Best(stars=3, seconds=12), "round-up": Best(stars=2, seconds=140)}
    assert kept(tmp_path, PROGRESS, PlayerProgress()) == PlayerProgress(
        tutorials=("island", "lesson"), missions=best
    )


def test_progress_of_version_2_opens_whole(tmp_path):
    game = BestGame(
        seed=8,
        shape="marsh",
        difficulty="hard",
        points=1349,
        date="2026-12-25",
        recording="island-20261225_210844_5f0c9a1e.toml",
    )
    assert kept(tmp_path, PROGRESS, PlayerProgress(), 2) == PlayerProgress(
        tutorials=("class", "island", "lesson"),
        missions={
            "sleeping-draught": Best(stars=3, seconds=12),
            "round-up": Best(stars=2, seconds=140),
            "the-fork": Best(stars=2, seconds=240, points=310),
        },
        bests={"class": {"easy": 245, "normal": 180, "2026-12-25": 180}, "island": {"hard": 1349}},
        games={"island": (game,)},
        met=("brontosaur", "troodon"),
    )


def test_settings_and_progress_of_version_3_open_whole(tmp_path):
    gentle = Records(missions={"round-up": Best(3, 200)}, bests={"class": {"easy": 900}})
    told = {"island.normal.minutes: mode_key.own_clock": "20"}
    for format, default, added in (
        (PROGRESS, PlayerProgress(), {"presets": {"gentle": gentle}}),
        (SETTINGS, Settings(), {"told": told}),
    ):
        older, newer = (kept(tmp_path, format, default, version) for version in (2, 3))
        assert newer == evolve(older, **added)


def test_progress_of_version_3_keeps_the_park_the_crews_and_the_voyages_of_each_release(tmp_path):
    progress = kept(tmp_path, PROGRESS, PlayerProgress(), "3-voyages")
    assert progress.park == {"easy-70140": {"brontosaur": 3}}
    assert progress.unlocked == ("hardships", "rangers")
    games = [(game.points, game.crew, game.hardships) for game in progress.games["voyage"]]
    assert games == [(4838, "rangers", ("sea_mist",)), (300, None, ())]
    assert progress.earlier["1.1"].bests == {"voyage": {"normal": 5210}}


@pytest.mark.parametrize("game", ["lesson", "island"])
async def test_the_example_saves_can_be_played_on(game):
    async with load(EXAMPLES / f"example-{game}.toml") as match:
        assert match.outcome == "running"
        assert await match.run(seconds=5, bot=built_in_bot(game))
