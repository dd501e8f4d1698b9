"""The packs that the player has: the game's own campaigns, and those in the folder of levels."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from jurassic_potions.files import content
from jurassic_potions.files.disk import entries_in
from jurassic_potions.files.places import levels_folder
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.play.games import GAMES
from jurassic_potions.play.level_names import built_in_levels
from jurassic_potions.play.opening import OpenLevel, open_as
from jurassic_potions.play.packs.archives import is_pack
from jurassic_potions.play.packs.reading import Mission, Pack, open_pack
from jurassic_potions.play.tuning import layers
from jurassic_potions.play.tuning.layers import TuningLayer
from jurassic_potions.play.tuning.preset_names import key_for
from jurassic_potions.play.tuning.unfinishable import warn_if_any_is_unfinishable


@cache
def campaign_of(game: str) -> Pack | None:
    """Return a game's own campaign, if it has one."""
    folder = content.find(f"campaigns/{game}")
    return open_pack(folder, is_shipped=True) if folder.is_dir() else None


def missions(game: str) -> tuple[Mission, ...]:
    return campaign.missions if (campaign := campaign_of(game)) else ()


def own_packs() -> list[Path]:
    """List whatever in the folder of levels is meant as a pack, sound or not."""
    entries = (entry for entry in entries_in(levels_folder()) if not entry.name.startswith("."))
    paths = (Path(entry.path) for entry in entries)
    return sorted(path for path in paths if path.suffix.lower() != ".toml" and is_pack(path))


def place_for(pack: Pack) -> Path:
    """Return where a pack from elsewhere is kept."""
    return levels_folder() / f"{key_for(f'{pack.name} {pack.author}') or 'pack'}.zip"


def find_mission(key: str | None, last_seen_in: Path | None = None) -> tuple[Pack, Mission] | None:
    """Find a mission in its pack as that now is. Raises `BadFileError` only for the one named."""
    for pack in _packs_that_may_have(key, last_seen_in) if key else ():
        if mission := pack.mission_with_key(key):
            return pack, mission
    return None


def _packs_that_may_have(key: str, last_seen_in: Path | None) -> Iterator[Pack]:
    if "/" not in key:
        yield from filter(None, map(campaign_of, GAMES))
        return
    if last_seen_in and is_pack(last_seen_in):
        yield open_pack(last_seen_in)
    for path in own_packs():
        with suppress(BadFileError):
            yield open_pack(path)


def warnings_for_built_in_levels(tuning: TuningLayer) -> list[Problem]:
    """Warn of the built-in levels that a tuning makes unfinishable, a game's classic one first."""
    tuned = (name for name in GAMES if any(layers.bears_on(key, name) for key in tuning.values))
    games = [name for name in tuned if GAMES[name].why_unfinishable]
    return warn_if_any_is_unfinishable(
        tuning, [level for game in games for level in _built_in_levels_of(game)]
    )


@cache
def _built_in_levels_of(game: str) -> list[tuple[str, Any]]:
    classic = [built_in_levels()[game]] if game in built_in_levels() else []
    opened = [open_as(OpenLevel, "level", path) for path in classic]
    opened += [mission.opened for mission in missions(game)]
    return [(contents.title, contents.level) for contents in opened]
