"""The player's park, which takes in the animals that each finished voyage has rescued."""

from collections import Counter

from jurassic_potions.engine.world import AnyWorld
from jurassic_potions.files.preferences import PreferenceFile
from jurassic_potions.play.games import GAMES, game_of
from jurassic_potions.play.progress import PlayerProgress
from jurassic_potions.play.storage.saves import Meta


def take_in(progress: PreferenceFile[PlayerProgress], world: AnyWorld, meta: Meta) -> Counter[str]:
    """Add a finished game's animals to the park, won or lost. Return those that are new, by kind.

    A seed and a difficulty name a voyage, so one that ends again adds only what it lacked before.
    """
    rescued = GAMES[game_of(world)].rescued
    if rescued is None or meta.by_bot or meta.taken_over or meta.edited:
        return Counter()
    voyage, herd = f"{world.difficulty}-{world.seed}", Counter(rescued(world))
    if newcomers := herd - Counter(progress.value.park.get(voyage, {})):
        progress.change(lambda old: old.with_herd(voyage, herd))
    return newcomers
