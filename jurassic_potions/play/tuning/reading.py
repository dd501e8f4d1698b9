"""Reading tuning files, each on top of the preset that it starts from."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from attrs import evolve

from jurassic_potions.engine.messages import say
from jurassic_potions.files import schema, toml
from jurassic_potions.files.disk import is_there
from jurassic_potions.files.looks import LONGEST_NAME
from jurassic_potions.files.problems import file_error, with_suggestion
from jurassic_potions.files.text import Source, read_source
from jurassic_potions.files.toml import Table
from jurassic_potions.files.translations import with_translations_apart
from jurassic_potions.files.words import readable
from jurassic_potions.play.tuning.layers import TuningLayer, layer_in, stacked
from jurassic_potions.play.tuning.preset_names import Preset, all_presets, key_for, shipped_presets

PRESET = "preset"
LONGEST_CHAIN = 8  # of files that each start from the next

_HEADING = ("name", "description")

NamedTuning = str | Path | Mapping[str, Any]  # a file, a preset, or a script's own table


def locate_tuning(name: str | Path) -> Path:
    """Find a file, or else the preset of that name."""
    path, presets = Path(name), all_presets()
    if is_there(path) and not path.is_dir():
        return path
    if not path.parent.name and key_for(path.name) in presets:
        return presets[key_for(path.name)]
    if path.suffix or path.parent.name:
        return path  # reading it will say what is wrong
    missing = say("preset.no_file_or_preset", presets=", ".join(presets))
    raise file_error(name, with_suggestion(missing, str(name), presets))


def read_tuning(*names: NamedTuning) -> TuningLayer:
    """Read files, presets and tables, each of which is laid over those before it."""
    return stacked(
        [
            _read_table(name) if isinstance(name, Mapping) else _read(locate_tuning(name), ())
            for name in names
        ]
    )


def _read_table(table: Mapping[str, Any]) -> TuningLayer:
    """Read a script's table by way of TOML, so that it holds only what a file could."""
    source = Source("tuning", toml.dumps(dict(table)))
    return tuning_in(source, toml.parse(source))


@cache
def shipped_preset(key: str) -> TuningLayer:
    """Read a shipped preset. One that this release does not have changes nothing."""
    return read_tuning(*(path for name, path in shipped_presets().items() if name == key))


def _read(path: Path, chain: tuple[Path, ...]) -> TuningLayer:
    source = read_source(path)
    return tuning_in(source, toml.parse(source), chain)


def tuning_in(source: Source, table: Table, chain: tuple[Path, ...] = ()) -> TuningLayer:
    """Make a layer of a file's table. `chain` has the files that start from this one."""
    changes = {key: value for key, value in table.items() if key not in (PRESET, *_HEADING)}
    layer = evolve(layer_in(source, changes), preset=_heading(source, table))
    chain = (*chain, Path(source.name))
    return stacked([*(_read(path, chain) for path in _starts_from(source, table, chain)), layer])


def _starts_from(source: Source, table: Table, chain: tuple[Path, ...]) -> Iterable[Path]:
    if PRESET not in table:
        return []
    name, presets = schema.structure(table[PRESET], str, source, PRESET), all_presets()
    if (path := presets.get(key_for(name.strip().removesuffix(".toml")))) is None:
        raise source.error(schema.not_a_choice(name, presets), key=PRESET)
    if path in chain:
        ring = " → ".join(file.name for file in (*chain[chain.index(path) :], path))
        raise source.error(say("preset.ring", ring=ring), key=PRESET)
    if len(chain) == LONGEST_CHAIN:
        raise source.error(say("preset.long_chain", most=LONGEST_CHAIN), key=PRESET)
    return [path]


def _heading(source: Source, table: Table) -> Preset | None:
    """Read the heading of a preset, which is any file with a name or in a folder of presets."""
    path = Path(source.name)
    keys = (key for key, known in all_presets().items() if known.absolute() == path.absolute())
    key, texts = next(keys, ""), {name: table[name] for name in _HEADING if name in table}
    if not (key or texts):
        return None
    facts = {"key": key, "is_shipped": key in shipped_presets()}
    named = {"name": readable(path.stem)[:LONGEST_NAME]} | with_translations_apart(texts, _HEADING)
    return schema.structure(named | facts, Preset, source)
