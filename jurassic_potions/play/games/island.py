"""The island's record."""

from jurassic_potions.island import rules, setup, tuning_tables
from jurassic_potions.island.levels import reading
from jurassic_potions.island.view import unfogged
from jurassic_potions.island.view.score import score_of
from jurassic_potions.island.world.level import Level
from jurassic_potions.island.world.tuning import IslandSpeeds, IslandTuning
from jurassic_potions.play.games.records import GameType

GAME = GameType(
    rules=rules.RULES,
    level_type=Level,
    tuning_type=IslandTuning,
    speeds_type=IslandSpeeds,
    read_level=reading.read_table,
    begin=setup.begin,
    unfogged=unfogged.view,
    has_shop=True,
    points=lambda world: score.total if (score := score_of(world)) else None,
    shape=lambda level: str(level.shape) if level.is_wild else None,
    overlay=tuning_tables.overlay,
    with_pictures=tuning_tables.with_pictures,
    forbidden=tuning_tables.forbidden,
)
