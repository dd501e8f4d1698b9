"""The island's record."""

from jurassic_potions.files.toml import Table
from jurassic_potions.island import rules, setup, tuning_tables
from jurassic_potions.island.levels import reading, writing
from jurassic_potions.island.view import unfogged
from jurassic_potions.island.view.score import score_of
from jurassic_potions.island.world.level import IslandLevel, Shape
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.play.games.plural_herds import move_plurals_into_herds
from jurassic_potions.play.games.records import GameType


def _overlay(under: Table, over: Table) -> Table:
    """Lay a file's changes over the table so far. Files have no version, so each is migrated."""
    merged = tuning_tables.overlay(under, over)
    move_plurals_into_herds(merged)
    return merged


def _modes(level: IslandLevel) -> list[str]:
    if not level.time_limit_seconds:
        return []
    return ["island level"] if level.name else ["wild"]  # only a generated island has no name


GAME = GameType(
    rules=rules.RULES,
    level_type=IslandLevel,
    tuning_type=IslandTuning,
    read_level=reading.read_table,
    write_level=writing.write_level,
    begin=setup.begin,
    unfogged=unfogged.view,
    has_shop=True,
    points=lambda world: score.total if (score := score_of(world)) else None,
    shape=lambda level: None if level.shape is Shape.CLASSIC else str(level.shape),
    modes=_modes,
    overlay=_overlay,
    with_pictures=tuning_tables.with_pictures,
    forbidden_changes=tuning_tables.forbidden_changes,
)
