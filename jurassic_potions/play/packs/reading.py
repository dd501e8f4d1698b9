"""Reads a pack whole: its `pack.toml`, its missions' levels and its presets."""

from collections import Counter
from pathlib import Path, PurePosixPath
from typing import Annotated, Any

from attrs import Factory, evolve, frozen

from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import schema, toml
from jurassic_potions.files.looks import LONGEST_NAME
from jurassic_potions.files.problems import MOST_PROBLEMS, BadFileError, Problem, file_error
from jurassic_potions.files.schema import Between, MostCharacters, WrongValueError
from jurassic_potions.files.text import Source, read_source
from jurassic_potions.files.translations import Translations, with_translations_apart
from jurassic_potions.play.game_setup import LARGEST_SEED, GameSetup
from jurassic_potions.play.games import GAMES, game_of
from jurassic_potions.play.opening import OpenLevel, open_level
from jurassic_potions.play.packs.archives import MANIFEST, PackFiles, files_of
from jurassic_potions.play.tuning import layers
from jurassic_potions.play.tuning.layers import TuningLayer
from jurassic_potions.play.tuning.preset_names import STANDARD, key_for, shipped_presets
from jurassic_potions.play.tuning.reading import PRESET, tuning_in
from jurassic_potions.scenario.level_notes import Description

MOST_MISSIONS = 100
MOST_PRESETS = 20
LONGEST_TITLE = 60

Title = Annotated[str, MostCharacters(LONGEST_TITLE)]


@frozen(kw_only=True)
class _MissionEntry:
    level: str
    difficulty: Difficulty = Difficulty.NORMAL
    seed: Annotated[int, Between(-LARGEST_SEED, LARGEST_SEED)] = 0
    name: Title = ""
    idea: Description = ""
    briefing: Description = ""


def _check_missions(missions: tuple[_MissionEntry, ...]) -> None:
    if not 0 < len(missions) <= MOST_MISSIONS:
        raise WrongValueError(say("pack.missions_out_of_range", most=MOST_MISSIONS))


@frozen(kw_only=True)
class _Manifest:
    name: Title
    description: Description = ""
    author: Title = ""
    missions: Annotated[tuple[_MissionEntry, ...], _check_missions]
    tuning: dict[str, Any] = Factory(dict)
    translations: Translations = Factory(dict)


@frozen(kw_only=True)
class Mission:
    key: str  # under which its stars are kept
    opened: OpenLevel
    difficulty: Difficulty
    seed: int
    name: str
    idea: str
    briefing: str

    @property
    def game(self) -> str:
        return game_of(self.opened.level)


@frozen(kw_only=True)
class Pack:
    path: Path
    name: str
    description: str
    author: str
    missions: tuple[Mission, ...]
    presets: tuple[TuningLayer, ...]
    translations: Translations  # its own, and its levels'

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return tuple(warning for mission in self.missions for warning in mission.opened.warnings)

    def in_language(self, text: str, language: str) -> str:
        return self.translations.get(text, {}).get(language, text)

    def mission_with_key(self, key: str | None) -> Mission | None:
        return next((mission for mission in self.missions if mission.key == key), None)

    def mission_numbered(self, number: int) -> Mission:
        if not 0 < number <= len(self.missions):
            why = say("pack.no_such_mission", n=len(self.missions))
            raise file_error(self.path, why)
        return self.missions[number - 1]

    def after(self, mission: Mission) -> Mission | None:
        keys = [listed.key for listed in self.missions]
        return next(iter(self.missions[keys.index(mission.key) + 1 :]), None)

    def setup_of(self, mission: Mission) -> GameSetup:
        setup = mission.opened.setup(mission.seed, mission.difficulty)
        return evolve(setup, meta=evolve(setup.meta, mission=mission.key), pack=self.path)


def open_pack(path: Path, *, is_shipped: bool = False) -> Pack:
    """Read a folder or a zip. Raises `BadFileError` with what is wrong in any of its files."""
    with files_of(path) as files:
        source, manifest, tuning = _read_manifest(files)
        problems: list[Problem] = []
        # A pack is known by its name, so that a new version, or a zip of it, keeps the stars.
        prefix = "" if is_shipped else f"{key_for(f'{manifest.name} {manifest.author}')}/"
        missions = _read_missions(files, source, manifest, tuning, prefix, problems)
        presets = _read_presets(files, problems)
        if problems:
            raise BadFileError(*problems)
    translations = {
        text: versions
        for mission in missions
        for text, versions in mission.opened.level.translations.items()
    }
    return Pack(
        path=files.path,
        name=" ".join(manifest.name.split()) or files.path.stem,
        description=manifest.description,
        author=manifest.author,
        missions=tuple(missions),
        presets=tuple(presets),
        translations=translations | manifest.translations,
    )


def tuning_of(pack: Path) -> TuningLayer:
    """Read the tuning that a pack lays under all its levels."""
    with files_of(pack) as files:
        source = read_source(files.names[MANIFEST])
        return layers.layer_inside(source, toml.parse(source))


def _read_manifest(files: PackFiles) -> tuple[Source, _Manifest, TuningLayer]:
    source = read_source(files.names[MANIFEST])
    table = toml.parse(source)
    if isinstance(entries := table.get("missions"), list):
        table["missions"] = [{"level": one} if isinstance(one, str) else one for one in entries]
    texts = "name", "description", "idea", "briefing"
    manifest = schema.structure(with_translations_apart(table, texts), _Manifest, source)
    return source, manifest, layers.layer_inside(source, table)


def _read_missions(
    files: PackFiles,
    source: Source,
    manifest: _Manifest,
    tuning: TuningLayer,
    prefix: str,
    problems: list[Problem],
) -> list[Mission]:
    missions, uses = [], Counter[str]()
    levels: dict[Path, OpenLevel | None] = {}  # each is read once, even if it is refused
    for number, entry in enumerate(manifest.missions, 1):
        if len(problems) > MOST_PROBLEMS:
            break
        if not isinstance(file := files.find(entry.level), Path):
            problems.append(source.problem(file, key=f"missions[{number}]"))
            continue
        if file not in levels:
            try:
                levels[file] = _read_level(files, file, tuning)
            except BadFileError as error:
                levels[file] = None
                problems += (problem for problem in error.problems if problem not in problems)
        if not (opened := levels[file]):
            continue
        uses[stem := key_for(str(PurePosixPath(entry.level).with_suffix("")))] += 1
        missions.append(
            Mission(
                key=prefix + stem + (f"#{uses[stem]}" if uses[stem] > 1 else ""),
                opened=opened,
                difficulty=entry.difficulty,
                seed=entry.seed,
                name=entry.name or opened.title,
                idea=entry.idea,
                briefing=entry.briefing or opened.level.description,
            )
        )
    return missions


def _read_level(files: PackFiles, file: Path, tuning: TuningLayer) -> OpenLevel:
    opened = open_level(file, tuning)
    if GAMES[game_of(opened.level)].inner_games:
        raise file_error(file, say("pack.not_a_mission"))
    warnings = tuple(map(files.as_known, opened.warnings))
    return evolve(opened, warnings=warnings, path=file if files.path.is_dir() else None)


def _read_presets(files: PackFiles, problems: list[Problem]) -> list[TuningLayer]:
    names = [name for name in files.names if PurePosixPath(name).match("presets/*.toml")]
    if len(names) > MOST_PRESETS:
        too_many = say("value.too_many", most=MOST_PRESETS)
        raise file_error(files.names[names[0]].parent, too_many)
    presets = []
    for name in names:
        try:
            presets.append(_read_preset(files.names[name]))
        except BadFileError as error:
            problems += error.problems
    return presets


def _read_preset(file: Path) -> TuningLayer:
    """Read a preset, which may start from a shipped one, but never from one of the player's."""
    source = read_source(file)
    table = {"name": file.stem[:LONGEST_NAME]} | toml.parse(source)
    base = schema.structure(table.get(PRESET, STANDARD), str, source, PRESET)
    if key_for(base) not in shipped_presets():
        raise source.error(schema.not_a_choice(base, shipped_presets()), key=PRESET)
    return layers.check(tuning_in(source, table))
