"""Presets: finding, combining, marking and saving them, and the keys that a mode does not use."""

from fnmatch import filter as matching

import pytest
from PIL import Image

from jurassic_potions import load
from jurassic_potions.files import toml
from jurassic_potions.files.places import presets_folder
from jurassic_potions.files.tuning import defaults
from jurassic_potions.files.words import ENGLISH, PLURAL_FORMS
from jurassic_potions.play.named_game import NamedGame
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.packs.library import warnings_for_built_in_levels
from jurassic_potions.play.tuning import layers
from jurassic_potions.play.tuning.listing import tables_in_force
from jurassic_potions.play.tuning.mode_keys import mode_keys
from jurassic_potions.play.tuning.preset_names import PresetMark, all_presets, shipped_presets
from jurassic_potions.play.tuning.presets import mark_of, save_as_preset
from jurassic_potions.play.tuning.reading import LONGEST_CHAIN, read_tuning
from jurassic_potions.play.tuning.watching import TuningWatch
from tests.files.ways import SLOPPY_WAYS, WAYS, each_of
from tests.play.sittings import refusal
from tests.tuned import layer_of


@pytest.fixture
def write(tmp_path):
    def write_file(name, text):
        (path := tmp_path / name).write_text(text, "utf-8")
        return path

    return write_file


def own_preset(stem, text):
    presets_folder().mkdir(parents=True, exist_ok=True)
    (path := presets_folder() / f"{stem}.toml").write_text(text, "utf-8")
    return path


def rules_of(*names):
    return layers.shared_table("rules", layers.check(read_tuning(*names)))


@pytest.mark.parametrize("key", shipped_presets())
def test_a_shipped_preset_is_described_in_each_language_and_spoils_no_level(key):
    layer = open_file(shipped_presets()[key])
    for text in (layer.preset.name, layer.preset.description):
        assert layer.preset.translations[text].keys() == PLURAL_FORMS.keys()
    assert warnings_for_built_in_levels(layer) == []


def test_a_file_starts_from_its_preset_and_the_last_of_several_wins(write):
    mine = write("mine.toml", 'preset = "Gentle"\nrules.time = 5')
    assert rules_of(mine) == rules_of("gentle") | {"time": 5}
    assert rules_of(mine, "brutal") == rules_of("gentle", "brutal") != rules_of("brutal")
    assert load("class", tuning="gentle").view.tuning.rules.time == rules_of("gentle")["time"]


def test_a_later_file_may_change_an_earlier_ones_kind(write):
    first = write("a.toml", "island.dodo = { like = 'scout', speed = 4 }")
    both = layers.check(read_tuning(first, write("b.toml", "island.dodo.speed.road = 9")))
    speed = layers.tuning_for("island", both).dodo.speed
    assert (speed.flat, speed.road) == (4, 9)


def test_a_file_comes_before_a_preset_of_its_name_and_no_own_one_replaces_a_shipped_one(
    write, tmp_path, monkeypatch
):
    own_preset("Gentle", "rules.time = 7")
    assert (rules_of("gentle")["time"], rules_of("gentle-own")["time"]) == (2, 7)
    monkeypatch.chdir(tmp_path)
    write("gentle", "rules.time = 9")
    assert rules_of("gentle")["time"] == 9


@each_of(WAYS | SLOPPY_WAYS)
def test_a_preset_is_read_however_an_editor_saved_it(saved):
    text = 'name = "Dla Żuczka"\ndescription = "Łatwiej"\npreset = "gentle"\n[rules]\ntime = 4\n'
    own_preset("Dla Żuczka", "").write_bytes(saved(text))
    layer = read_tuning("dla żuczka")
    assert (mark_of(layer).name, layer.values["rules.time"]) == ("Dla Żuczka", 4)


@pytest.mark.parametrize(
    ("files", "told"),
    [
        ({"a": 'preset = "gentel"'}, "a.toml: preset: "),
        ({"a": "preset = 1"}, "a.toml: preset: must be text"),
        ({"a": 'preset = "../../settings"'}, "a.toml: preset: "),
        ({"a": 'preset = "b"', "b": 'preset = "a"'}, "a.toml → b.toml → a.toml"),
        ({"a": 'preset = "b"', "b": "rules.time = 0"}, "b.toml: rules.time: must be from"),
        ({"a": f'name = "{"x" * 31}"'}, "a.toml: name: "),
        ({"a": "description = 5"}, "a.toml: description: must be text"),
        (
            {"a" * n: f'preset = "{"a" * (n + 1)}"' for n in range(1, LONGEST_CHAIN + 2)},
            f"more than {LONGEST_CHAIN} files",
        ),
    ],
)
def test_a_mistake_is_named_in_the_preset_that_has_it(files, told):
    for stem, text in files.items():
        own_preset(stem, text)
    assert told in refusal(rules_of, "a")


@pytest.mark.parametrize(
    ("text", "game", "mark"),
    [
        ("speed.game = 0.5", "island", PresetMark()),
        ('preset = "gentle"\nrules.time = 2', "island", PresetMark(base="gentle")),
        ('preset = "gentle"\nrules.fog = true', "lesson", PresetMark(base="gentle")),
        (
            'preset = "gentle"\nrules.fog = true',
            "voyage",
            PresetMark(base="gentle", is_changed=True),
        ),
        ('preset = "ola"', "lesson", PresetMark(base="brutal", name="Ola")),
    ],
)
def test_a_game_is_marked_with_its_preset_and_with_changes_that_bear_on_it(text, game, mark):
    own_preset("ola", 'preset = "brutal"\nrules.time = 3')
    assert mark_of(layer_of(text), game) == mark


def test_help_that_is_taken_away_half_way_is_still_marked():
    mark = PresetMark(base="gentle").after_retuning(PresetMark())
    assert mark == PresetMark(base="gentle", is_changed=True)


@pytest.mark.parametrize("name", ['Żuk "2" / {x}', "gentle", "../..", "???"])
def test_a_saved_preset_means_the_same_and_needs_no_other_file(write, tmp_path, name):
    Image.new("RGB", (30, 30), "teal").save(picture := tmp_path / "dodo.png")
    first = own_preset("first", 'preset = "gentle"\nisland.scout.speed = 3\nspeed.game = 0.5')
    lines = [
        'preset = "first"',
        "rules.fog = true",
        "island.scout.speed.road = 5",
        "island.dodo = { like = 'brontosaur', picture = 'dodo.png' }",
        "island.hard.herd.dodo = 1",
        "island.climber.like = 'swimmer'",
        "voyage.easy.legs = [{ island = 'easy', clock = 1, share = 0 }]",
    ]
    tuning = layers.check(read_tuning(write("mine.toml", "\n".join(lines))))
    path = save_as_preset(tuning, name)
    first.unlink()
    picture.unlink()
    saved = open_file(path)
    before, after = (toml.flattened(tables_in_force(layer)) for layer in (tuning, saved))
    assert [key for key in before | after if before[key] != after[key]] == ["island.dodo.picture"]
    assert (path.parent, mark_of(saved)) == (presets_folder(), PresetMark(base="gentle", name=name))


def test_the_controls_never_write_to_a_preset(write):
    shared = write("shared.toml", text := 'name = "Ours"\nrules.time = 3')
    watch = TuningWatch([write("under.toml", "rules.money = 4"), shared])
    watch.set_value("rules", "fog", False)
    watch.look()
    assert watch.rules == {"time": 3, "money": 4, "eating": True, "fog": False}
    watch.choose_preset("brutal", ["rules.fog"])
    watch.look()
    assert (watch.rules, shared.read_text()) == (rules_of("brutal"), text)


def test_an_edit_to_the_chosen_preset_is_taken_up_and_its_loss_is_told(write):
    preset = own_preset("ola", "rules.time = 3")
    watch = TuningWatch([write("mine.toml", 'preset = "ola"')])
    preset.write_text("rules.time = 4.5")
    assert (watch.look(), watch.rules["time"]) == (True, 4.5)
    preset.unlink()
    assert (watch.look(), watch.rules["time"], watch.problems[0].key) == (True, 4.5, "preset")
    assert "ola" not in all_presets()


@pytest.mark.parametrize(
    ("game", "shape", "text", "told"),
    [
        ("class", None, "lesson.malfoy.normal.reading_seconds = 9", "full_class.normal.reading_"),
        ("class", None, "lesson.malfoy.hard.reading_seconds = 9", None),
        ("lesson", None, "lesson.malfoy.normal.reading_seconds = 9", None),
        ("bait", None, "island.normal.minutes = 20", "rules.time"),
        ("bait", None, "island.normal.minutes = 20\nrules.time = 2", None),
        ("bait", None, 'preset = "gentle"\nisland.normal.minutes = 20', "rules.time"),
        ("bait", None, "island.normal.minutes = 8", None),
        ("island", None, "island.normal.minutes = 20\nisland.land_share = 0.5", None),
        ("island", "plain", "island.normal.minutes = 20", "only scales it"),
        ("island", "plain", "island.normal.cut_off = false", "classic islands only"),
        ("voyage", None, "lesson.full_class.minutes = 9", "voyage.class_seconds"),
        ("voyage", None, "island.normal.budget = 5000", "voyage.normal.coins"),
    ],
)
def test_a_key_that_gives_way_in_a_mode_is_told_with_the_one_that_holds(
    write, game, shape, text, told
):
    opened = NamedGame(game, tunings=[write("mine.toml", text)], shape=shape).open()
    said = [ENGLISH.message(warning.message) for warning in opened.warnings]
    assert [told in line for line in said] == ([True] if told else [])


def test_every_key_that_a_warning_is_about_or_leads_to_exists():
    known = list(toml.flattened(defaults()))
    for entry in mode_keys():
        for pattern in entry.keys:
            (key, *_) = matching(known, pattern.format(difficulty="easy"))
            other = entry.instead.format(difficulty="easy", key=key.split(".")[-1])
            assert other in ("", *known)
