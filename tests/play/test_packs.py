"""Packs: folders and zips that are read as campaigns, and reach nothing outside themselves."""

import shutil
import unicodedata
import zipfile

import pytest

from jurassic_potions import load
from jurassic_potions.files.pictures.references import bitmap_of
from jurassic_potions.play.packs import archives
from jurassic_potions.play.packs.archives import as_zip, is_pack
from jurassic_potions.play.packs.library import campaign_of
from jurassic_potions.play.packs.reading import open_pack
from jurassic_potions.play.stars import most_stars
from tests.files.ways import SLOPPY_WAYS, WAYS, each_of
from tests.packs import MANIFEST, write_pack
from tests.play.sittings import refusal


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path / "days")


def contents(path):
    pack = open_pack(path)
    missions = [(mission.key, mission.name, mission.opened.level) for mission in pack.missions]
    return pack.name, pack.author, missions, [preset.values for preset in pack.presets]


def test_a_mission_is_a_file_or_a_table_and_its_level_says_the_rest(pack):
    days = open_pack(pack)
    _, meadow, dodo = days.missions
    assert (days.in_language(days.name, "pl"), days.after(meadow)) == ("Dwa dni", dodo)
    assert (meadow.name, meadow.briefing, meadow.seed) == ("Meadow", "Sit still.", 0)
    assert (dodo.name, dodo.idea, dodo.difficulty, dodo.seed) == (
        "dodo",
        "Meet the dodo",
        "easy",
        7,
    )
    assert [most_stars(mission.opened.level) for mission in days.missions] == [3, 3, 2]


def test_its_tuning_lies_under_each_levels_own_and_a_save_keeps_it(pack, tmp_path):
    load(pack, mission=2, tuning={"island": {"scout": {"sight": 1}}}).save(tmp_path / "save.toml")
    shutil.rmtree(pack)
    tuning = load(tmp_path / "save.toml").view.tuning
    assert (tuning.scout.speed.flat, tuning.scout.speed.road, tuning.scout.sight) == (3, 9, 1)
    assert bitmap_of(tuning.kinds["dodo"].picture)


def test_a_mission_has_its_own_seed_and_difficulty_unless_others_are_given(pack):
    views = [
        load(pack, mission=3, **terms).view for terms in ({}, {"seed": 0}, {"difficulty": "hard"})
    ]
    assert [(view.seed, view.difficulty) for view in views] == [
        (7, "easy"),
        (0, "easy"),
        (7, "hard"),
    ]


def test_a_level_that_is_listed_twice_has_stars_for_each(pack):
    write_pack(pack, pack='name = "Twice"\nmissions = ["class.toml", "./Class.TOML"]')
    assert [mission.key for mission in open_pack(pack).missions] == ["twice/class", "twice/class#2"]


class Unmarked(zipfile.ZipInfo):
    """A member whose name is stored in some encoding, with no mark to say which."""

    encoding = "utf-8"

    def _encodeFilenameFlags(self):  # noqa: N802
        return self.filename.encode(self.encoding), self.flag_bits


class InDosCodePage(Unmarked):
    encoding = "cp852"


SYSTEMS = {
    "plain": (zipfile.ZipInfo, str, ()),
    "in its folder": (zipfile.ZipInfo, "My days/{}".format, ()),
    "macOS": (
        Unmarked,
        lambda name: unicodedata.normalize("NFD", f"days/{name}"),
        ("__MACOSX/days/._pack.toml", "days/.DS_Store"),
    ),
    "Explorer": (InDosCodePage, "days/{}".format, ("days/art/Thumbs.db",)),
    "PowerShell": (zipfile.ZipInfo, lambda name: f"days/{name}".replace("/", "\\"), ()),
}


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_zip_is_the_same_pack_whatever_made_it(pack, tmp_path, system):
    member, rename, litter = SYSTEMS[system]
    with zipfile.ZipFile(zipped := tmp_path / "days.zip", "w") as archive:
        for file in filter(lambda path: path.is_file(), pack.rglob("*")):
            name = rename(file.relative_to(pack).as_posix())
            archive.writestr(member(name), file.read_bytes(), zipfile.ZIP_DEFLATED)
        for name in litter:
            archive.writestr(name, b"\0\5")
    assert contents(zipped) == contents(pack)
    assert as_zip(zipped) == as_zip(pack)


@each_of(WAYS | SLOPPY_WAYS)
def test_pack_toml_is_read_however_an_editor_saved_it(pack, saved):
    clean = contents(pack)
    (pack / "pack.toml").write_bytes(saved(MANIFEST))
    assert contents(pack / "pack.toml") == clean


@pytest.mark.parametrize("is_zipped", [False, True])
@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"pack": 'name = "A"'}, ["pack.toml: missions: this key is missing"]),
        ({"pack": 'name = "A"\nmissions = []'}, ["pack.toml: missions: a pack must list from 1"]),
        ({"pack": MANIFEST.replace("dodo.toml", "dodo.tml")}, ["missions[3]", "mean dodo.toml"]),
        ({"pack": MANIFEST.replace("scout.", "scuot.")}, ["pack.toml: tuning.island.scuot"]),
        ({"dodo": 'game = "island"', "class": "= 1"}, ["dodo.toml: map", "class.toml:1"]),
        ({"dodo": 'game = "voyage"'}, ["dodo.toml: a mission must be"]),
        ({"dodo": "speed.game = 2"}, ["dodo.toml: this is not a level"]),
        ({"slow": 'preset = "mine"'}, ["slow.toml: preset"]),
    ],
)
def test_every_mistake_is_named_by_its_file_in_the_pack(pack, changes, told, is_zipped):
    write_pack(pack, **changes)
    path = type(pack)(shutil.make_archive(pack, "zip", pack)) if is_zipped else pack
    said = refusal(open_pack, path)
    assert all(part in said for part in told), said
    assert said.startswith(str(path))


@pytest.mark.parametrize(
    "way", ["../secret.toml", "..\\secret.toml", "{}", "link.toml", "up/secret.toml"]
)
def test_no_mission_lies_outside_the_pack(pack, tmp_path, way):
    secret = shutil.copy(pack / "class.toml", tmp_path / "secret.toml")
    (pack / "link.toml").symlink_to(secret)
    (pack / "up").symlink_to(tmp_path)
    write_pack(pack, pack=f"name = 'Far'\nmissions = ['{way.format(secret)}']")
    assert "pack.toml: missions[1]" in refusal(open_pack, pack)
    archives.write_zip(pack, tmp_path / "far.zip")
    assert not {"link.toml", "up/secret.toml"} & {*zipfile.ZipFile(tmp_path / "far.zip").namelist()}


@pytest.mark.parametrize(
    ("name", "method", "told"),
    [
        ("../out.toml", zipfile.ZIP_DEFLATED, "leads out of the pack"),
        ("a/" * 900 + "b", zipfile.ZIP_DEFLATED, "the limit of 16"),
        ("large.toml", zipfile.ZIP_BZIP2, "an ordinary zip"),
        ("level.toml", zipfile.ZIP_DEFLATED, "needs a file pack.toml"),
    ],
)
def test_an_odd_zip_is_refused(tmp_path, name, method, told):
    with zipfile.ZipFile(zipped := tmp_path / "odd.zip", "w", method) as archive:
        archive.writestr(name, "")
    assert told in refusal(open_pack, zipped)


def test_a_zip_that_is_cut_short_or_renamed_is_still_known_for_one(pack, tmp_path):
    (renamed := tmp_path / "days.txt").write_bytes(as_zip(pack)[:500])
    assert is_pack(renamed)
    assert "damaged" in refusal(open_pack, renamed)


@pytest.mark.parametrize(
    ("limit", "most", "told"),
    [("MOST_FILES", 5, "5 files"), ("LARGEST_PACK_MB", 1, "1 MB"), ("LARGEST_ZIP_MB", 0, "0 MB")],
)
def test_a_pack_past_a_limit_is_refused_before_anything_is_unpacked(
    pack, monkeypatch, limit, most, told
):
    (pack / "large.txt").write_text(" " * 2**20)
    zipped = type(pack)(shutil.make_archive(pack, "zip", pack))
    monkeypatch.setattr(archives, limit, most)
    monkeypatch.delattr(zipfile.ZipFile, "extract")
    assert told in refusal(open_pack, zipped)
    assert told in refusal(as_zip, pack)


@pytest.mark.parametrize("game", ["lesson", "island"])
def test_the_games_own_campaigns_are_packs_with_every_text_in_both_languages(game):
    campaign = campaign_of(game)
    assert open_pack(campaign.path).warnings == ()
    for mission in campaign.missions:
        texts = mission.name, mission.idea, mission.briefing
        assert all(campaign.translations[text].keys() == {"en", "pl"} for text in texts)
        assert most_stars(mission.opened.level) == 3
