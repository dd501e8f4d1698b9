"""Telling which preset the player's tuning is, and saving that tuning as a preset of their own."""

from pathlib import Path

from jurassic_potions.files import toml
from jurassic_potions.files.disk import write_text
from jurassic_potions.files.places import presets_folder
from jurassic_potions.files.toml import Table
from jurassic_potions.files.tuning import defaults
from jurassic_potions.play.games import GAMES
from jurassic_potions.play.tuning.layers import NO_CHANGES, TuningLayer, bears_on, stacked
from jurassic_potions.play.tuning.listing import tables_in_force
from jurassic_potions.play.tuning.preset_names import (
    STANDARD,
    Preset,
    PresetMark,
    all_presets,
    key_for,
    shipped_presets,
)
from jurassic_potions.play.tuning.reading import PRESET, shipped_preset
from jurassic_potions.scenario.writing import assignment, with_inline_pictures


def chosen_preset(players: TuningLayer) -> Preset | None:
    return next((layer.preset for layer in reversed(players.stack) if layer.preset), None)


def presets_alone(players: TuningLayer) -> TuningLayer:
    return stacked([layer for layer in players.stack if layer.preset])


def changed_keys(players: TuningLayer, beneath: TuningLayer) -> list[str]:
    """List the dotted keys to which the player gives other values than these layers leave."""
    usual = toml.flattened(defaults()) | beneath.values
    return [key for key, value in players.values.items() if value != usual.get(key)]


def mark_of(players: TuningLayer, game: str | None = None) -> PresetMark:
    """Name the player's preset, and say whether they have changed it: at all, or for one game."""
    shipped = [
        layer.preset.key for layer in players.stack if layer.preset and layer.preset.is_shipped
    ]
    chosen, changes = chosen_preset(players), changed_keys(players, presets_alone(players))
    if game:
        parts = game, *GAMES[game].inner_games
        changes = [key for key in changes if any(bears_on(key, part) for part in parts)]
    return PresetMark(
        base=next((key for key in reversed(shipped) if key != STANDARD), STANDARD),
        name=chosen.name if chosen and not chosen.is_shipped else "",
        is_changed=bool(changes),
    )


def path_for_preset(name: str) -> Path:
    """Return the file of the player's own preset of this name, whether it exists or not."""
    key = key_for(name) or PRESET
    key += "-own" if key in shipped_presets() else ""
    return all_presets().get(key, presets_folder() / f"{key}.toml")


def save_as_preset(players: TuningLayer, name: str, description: str = "") -> Path:
    """Write a tuning as one file, which needs no other but the shipped preset it starts from."""
    base = mark_of(players).base
    changes = as_one_table(players, shipped_preset(base))
    heading = {"name": name, "description": description, PRESET: base}
    blocks = ["\n".join(assignment(key, text) for key, text in heading.items())]
    blocks += _blocks("", with_inline_pictures(changes))
    write_text(path := path_for_preset(name), "\n\n".join(blocks) + "\n")
    return path


def as_one_table(layer: TuningLayer, beneath: TuningLayer = NO_CHANGES) -> Table:
    """Make one table that changes over `beneath` all that a stack of layers does."""
    return _differences(tables_in_force(layer), tables_in_force(beneath))


def _differences(table: Table, usual: Table) -> Table:
    if "like" in table:  # such a kind takes nothing from the layers under it
        return table
    found: Table = {}
    for key, value in table.items():
        if isinstance(value, dict) and isinstance(usual.get(key), dict):
            if inner := _differences(value, usual[key]):
                found[key] = inner
        elif value != usual.get(key):
            found[key] = value
    return found


def _blocks(header: str, table: Table) -> list[str]:
    lines = [assignment(key, value) for key, value in table.items() if not isinstance(value, dict)]
    blocks = ["\n".join([f"[{header}]", *lines])] if lines else []
    for key, inner in table.items():
        if isinstance(inner, dict):
            blocks += _blocks(f"{header}.{toml.written_key(key)}".lstrip("."), inner)
    return blocks
