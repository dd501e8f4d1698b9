"""A game's setup, from which it can be begun, and played again."""

import secrets
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, Self

from attrs import evolve, frozen

from jurassic_potions.engine.bots.player import Bot
from jurassic_potions.engine.world import AnyWorld, Difficulty
from jurassic_potions.play import daily
from jurassic_potions.play.bot_files import BotFile
from jurassic_potions.play.games import GAMES, GENERATORS, Party, game_of, shape_of
from jurassic_potions.play.games.crews import NO_CHOICE, CrewChoice
from jurassic_potions.play.games.shapes import ANY
from jurassic_potions.play.storage.saves import Heading, Meta
from jurassic_potions.play.tuning.layers import (
    TuningLayer,
    layer_of_level,
    layer_of_own_kinds,
    not_defined_in,
    tuning_for,
)
from jurassic_potions.play.tuning.presets import mark_of
from jurassic_potions.scenario.made_ahead import level_for

LARGEST_SEED = 2**62


def fresh_seed() -> int:
    """Pick a seed that is short enough to tell a friend."""
    return secrets.randbelow(100_000)


@frozen(kw_only=True)
class GameSetup:
    game: str
    level: Any  # None for one that is generated from the seed
    generator: str | None = None  # and then the name of what makes it
    shape: str | None = None  # one of that generator's, or "any"; None for its plain one
    seed: int
    difficulty: Difficulty
    meta: Meta
    party: Party | None = None  # if it is not to be chosen in the shop
    crew: CrewChoice = NO_CHOICE
    bot: Bot | None = None
    # Where the bot, the level and its mission came from, so that a restart can read them again.
    bot_file: BotFile | None = None
    level_file: Path | None = None
    pack: Path | None = None
    kinds: TuningLayer = TuningLayer()  # any that came with a save, and that no file may have
    is_from_a_save: bool = False

    @classmethod
    def of(cls, level: Any, seed: int, difficulty: Difficulty, meta: Meta) -> Self:
        return cls(game=game_of(level), level=level, seed=seed, difficulty=difficulty, meta=meta)

    @classmethod
    def generated(
        cls, name: str, seed: int, difficulty: Difficulty, shape: str | None = None
    ) -> Self:
        generator = GENERATORS[name]
        return cls(
            game=generator.game,
            level=None,
            generator=name,
            shape=shape,
            seed=seed,
            difficulty=difficulty,
            meta=Meta(level=generator.title, any_shape=shape == ANY),
        )

    @classmethod
    def of_the_day(cls, name: str, day: date) -> Self:
        shape = ANY if GENERATORS[name].shapes else None
        return cls.generated(name, daily.seed_of(day), daily.DIFFICULTY, shape)

    @classmethod
    def of_loaded_game(cls, world: AnyWorld, meta: Meta) -> Self:
        """Work out the setup of a game that was loaded."""
        generator = _generator_of(world, meta.level)
        shape = shape_of(world) if generator else None
        is_any = meta.any_shape and shape is not None and shape == _pick(generator, world.seed)
        return cls(
            game=game_of(world),
            level=None if generator else world.level,
            generator=generator,
            shape=ANY if is_any else shape,
            seed=world.seed,
            difficulty=world.difficulty,
            meta=Meta(level=meta.level, any_shape=is_any, two_players=meta.two_players),
            crew=GAMES[game_of(world)].crew_of(world.level),
            kinds=layer_of_own_kinds(world),
            is_from_a_save=True,
        )

    @property
    def picked_shape(self) -> str | None:
        """Return the shape, with "any" settled by the seed."""
        return _pick(self.generator, self.seed) if self.shape == ANY else self.shape

    @property
    def day(self) -> date | None:
        """Return the day whose game this is, if any."""
        is_seeds_own = self.picked_shape == _pick(self.generator, self.seed)
        return daily.day_of(self.seed, self.difficulty) if self.generator and is_seeds_own else None

    @property
    def heading(self) -> Heading:
        """Return as much of its saves' heading as is known before it starts."""
        shape = GAMES[self.game].shape(self.level) if self.level else self.picked_shape
        meta = evolve(self.meta, seed=self.seed, difficulty=self.difficulty, shape=shape)
        return Heading(self.game, meta)

    def prepare(self, players: TuningLayer) -> "Prepared":
        """Work out the tuning, and generate the level if there is none."""
        own = [layer_of_level(self.level)] if self.level else []
        tuning = tuning_for(self.game, not_defined_in(self.kinds, *own, players), *own, players)
        setup = evolve(self, meta=evolve(self.meta, preset=mark_of(players, self.game)))
        level = self.level
        if self.generator is not None:
            generate = GENERATORS[self.generator].generate
            make = partial(generate, self.seed, self.difficulty, tuning, self.picked_shape)
            key = self.generator, self.seed, self.difficulty, self.picked_shape
            level = level_for(tuning, key, make)
        if with_crew := GAMES[self.game].with_crew:
            level = with_crew(level, self.crew)
        return Prepared(setup, level, tuning)


def _pick(generator: str | None, seed: int) -> str | None:
    shapes = GENERATORS[generator].shapes if generator else None
    return shapes.pick(seed) if shapes else None


def _generator_of(world: AnyWorld, title: str) -> str | None:
    """Name the generator that made the level of a saved game, if any did."""
    # A file may have any title, but that is its level's name if there is one.
    if title and world.level.name in ("", title):
        return None
    wanted = game_of(world), title
    return next(
        (
            name
            for name, generator in GENERATORS.items()
            if (generator.game, generator.title) == wanted
        ),
        None,
    )


@frozen
class Prepared:
    """A setup with its level and tuning: all that a game needs but its party."""

    setup: GameSetup
    level: Any
    tuning: Any

    def begin(self, party: Party | None = None) -> AnyWorld:
        """Make the world. Raises `ValueError` for a party that the shop refuses."""
        setup = self.setup
        world: AnyWorld = GAMES[setup.game].begin(
            self.level, self.tuning, setup.seed, setup.difficulty, party
        )
        return world
