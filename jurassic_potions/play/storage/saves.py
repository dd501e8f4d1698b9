"""Saves: a whole world as readable TOML."""

from datetime import datetime
from pathlib import Path

from attrs import evolve, frozen

from jurassic_potions.engine.clock import LAST_TICK
from jurassic_potions.engine.game import fault_in_form
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import Difficulty, Outcome
from jurassic_potions.files import schema
from jurassic_potions.files.envelope import Format, digest
from jurassic_potions.files.text import Source
from jurassic_potions.files.toml import Table
from jurassic_potions.play.games import RULES, AnyWorld, GameName, game_of

SAVE = Format("save", version=1, sealed=True)


@frozen(kw_only=True)
class Meta:
    """What is known about a game besides its world. It has no effect on play, or on the hash."""

    title: str = ""
    level: str = ""
    mission: str | None = None
    tutorial_step: int | None = None
    two_players: bool = False
    rewound: bool = False
    taken_over: bool = False
    # These let a list of files be shown without reading each to its end.
    saved_at: str = ""
    tick: int = 0
    difficulty: Difficulty = Difficulty.NORMAL
    outcome: Outcome = Outcome.RUNNING

    def stamped(self, world: AnyWorld) -> "Meta":
        return evolve(
            self,
            saved_at=datetime.now().astimezone().isoformat(timespec="seconds"),
            tick=world.tick,
            difficulty=world.difficulty,
            outcome=outcome_of(world),
        )


@frozen
class Save:
    world: AnyWorld
    meta: Meta


@frozen
class Heading:
    """What saves and recordings both begin with."""

    game: GameName
    meta: Meta = Meta()


def outcome_of(world: AnyWorld) -> Outcome:
    return world.ending.outcome if world.ending else Outcome.RUNNING


def hash_of(world: AnyWorld) -> str:
    return digest({"game": game_of(world), "world": schema.unstructure(world)})


def snapshot(world: AnyWorld, meta: Meta) -> Table:
    """A save's contents. They share nothing with the world, so another thread may write them."""
    heading = schema.unstructure(Heading(game_of(world), meta.stamped(world)))
    return {**heading, "world": schema.unstructure(world)}


def write_save(path: Path, contents: Table) -> None:
    SAVE.write(path, contents)


def read_save(source: Source, table: Table) -> Save:
    contents = SAVE.unwrap(source, table)
    state = contents.pop("world", None)
    heading = schema.structure(contents, Heading, source)
    return Save(restore(heading.game, state, source), heading.meta)


def restore(game: str, state: object, source: Source) -> AnyWorld:
    rules = RULES[game]
    world: AnyWorld = schema.structure(state, rules.world_type, source, "world")
    if not _hangs_together(world):
        raise source.error(say("stored.damaged"))
    return world


def _hangs_together(world: AnyWorld) -> bool:
    """What the engine relies on. Each game checks its own state as it is built."""
    actors = list(world.actors())
    rules = RULES[game_of(world)]
    orders = [job.order for actor in actors for job in actor.jobs]
    return (
        0 <= world.tick < LAST_TICK
        and len({actor.number for actor in actors}) == len(actors)
        and all(actor.due_at >= world.tick for actor in actors if actor.at is not None)
        and not any(
            fault_in_form(it, rules.verbs) or rules.check_targets(world, it) for it in orders
        )
    )
