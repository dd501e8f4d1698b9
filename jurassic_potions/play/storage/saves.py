"""Saves: a whole world as readable TOML."""

import base64
from collections.abc import Iterator
from datetime import datetime
from itertools import chain
from pathlib import Path

from attrs import Factory, evolve, frozen

from jurassic_potions.engine.clock import LAST_TICK
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.order_checks import fault_in_form
from jurassic_potions.engine.world import AnyWorld, Difficulty, Outcome
from jurassic_potions.files import schema
from jurassic_potions.files.content import files_in
from jurassic_potions.files.envelope import Format, TooLargeError, digest, is_edited
from jurassic_potions.files.problems import Problem, raise_errors
from jurassic_potions.files.text import Source
from jurassic_potions.files.toml import Table
from jurassic_potions.play.daily import day_of
from jurassic_potions.play.games import GAMES, GameName, game_of, rules_of, shape_of
from jurassic_potions.play.storage.long_routes import routes_as_cells, routes_as_text
from jurassic_potions.play.storage.migrations import migrate_world
from jurassic_potions.play.storage.old_tutorials import migrate_tutorial, without_tutorial_version
from jurassic_potions.play.storage.packing import pack, unpack
from jurassic_potions.play.storage.pictures import (
    PICTURES,
    Bitmaps,
    StoredPictures,
    bitmaps_in,
    table_of,
    with_bitmaps,
)
from jurassic_potions.play.tuning.preset_names import PresetMark

_PACKED = "packed"  # the only key of a world that is stored as a keyframe is


class _SaveFormat(Format):
    def write(self, path: Path, contents: Table) -> None:
        try:
            super().write(path, contents)
        except TooLargeError:  # a save that nobody can edit is better than none
            packed = base64.b64encode(pack(contents["world"])).decode()
            super().write(path, contents | {"world": {_PACKED: packed}})


SAVE = _SaveFormat("save", version=3, sealed=True, may_be_edited=True)


@frozen
class LogLine:
    tick: int
    message: Message
    bad: bool = False


@frozen(kw_only=True)
class Meta:
    """The facts about a game besides its world. They have no effect on play, or on the hash."""

    title: str = ""
    level: str = ""
    mission: str | None = None
    tutorial: str | None = None  # its name, which may be left out if it is the game's own
    tutorial_step: int | None = None
    any_shape: bool = False  # its seed chose its shape, and so a new seed is to choose again
    two_players: bool = False
    preset: PresetMark = PresetMark()
    rewound: bool = False
    taken_over: bool = False
    by_bot: bool = False  # a program has played some of it
    retuned: bool = False  # its tuning was changed on the way
    edited: bool = False  # its save was changed by hand, so it earns no stars or records

    # What the window showed.
    groups: dict[str, tuple[str, ...]] = Factory(dict)  # the units that each digit selects
    log: tuple[LogLine, ...] = ()
    # These let a list of files be shown without reading each to its end.
    saved_at: str = ""
    seed: int | None = None  # None in a file from before version 3
    tick: int = 0
    day: str = ""  # the date that its seed and difficulty stand for, if any
    difficulty: Difficulty = Difficulty.NORMAL
    shape: str | None = None
    stage: Message | None = None  # its name, in a game of several
    outcome: Outcome = Outcome.RUNNING

    def stamped(self, world: AnyWorld) -> "Meta":
        return evolve(
            self,
            saved_at=datetime.now().astimezone().isoformat(timespec="seconds"),
            seed=world.seed,
            tick=world.tick,
            day=str(day_of(world.seed, world.difficulty) or ""),
            difficulty=world.difficulty,
            shape=shape_of(world),
            stage=GAMES[game_of(world)].stage_name(world),
            outcome=outcome_of(world),
        )


@frozen
class Save:
    world: AnyWorld
    meta: Meta
    warnings: tuple[Problem, ...] = ()


@frozen
class Heading:
    """The keys that saves and recordings both begin with."""

    game: GameName
    meta: Meta = Meta()


def outcome_of(world: AnyWorld) -> Outcome:
    return world.ending.outcome if world.ending else Outcome.RUNNING


def hash_of(world: AnyWorld) -> str:
    return digest({"game": game_of(world), "world": schema.unstructure(world)})


def stored_form(world: AnyWorld) -> Table:
    """Return a world's table as a save or a keyframe holds it. `restore` undoes this."""
    return routes_as_text(game_of(world), schema.unstructure(world))


def snapshot(world: AnyWorld, meta: Meta) -> Table:
    """Make a save's contents. They share nothing with the world, so any thread may write them."""
    heading = schema.unstructure(Heading(game_of(world), meta.stamped(world)))
    state = stored_form(world)
    pictures = table_of([bitmaps_in(game_of(world), state)])
    return {**heading, "world": state, **({PICTURES: pictures} if pictures else {})}


def write_save(path: Path, contents: Table) -> None:
    """Write a save, over nothing but another save or an empty file."""
    SAVE.check_replaceable(path)
    SAVE.write(path, contents)


def read_save(source: Source, table: Table) -> Save:
    contents = migrate_tutorial(SAVE.unwrap(source, table), table["version"])
    state, stored_bitmaps = contents.pop("world", None), contents.pop(PICTURES, None)
    heading = schema.structure(without_tutorial_version(contents), Heading, source)
    pictures = StoredPictures(source, heading.game, stored_bitmaps)
    state = pictures.note(_unpacked(state, source))
    bitmaps, warnings = pictures.finish()
    world = restore(heading.game, state, source, table["version"], bitmaps)
    meta = heading.meta
    if meta.tutorial_step is not None and heading.game not in files_in("tutorials", ".toml"):
        raise source.error(say("value.contradiction"), key="meta.tutorial_step")
    if not is_edited(table):
        return Save(world, meta, warnings)
    world.wake_everyone()  # whoever slept for want of something may have been given it
    warning = source.problem(say("stored.edited"), warning=True)
    return Save(world, evolve(meta, edited=True), (warning, *warnings))


def _unpacked(state: object, source: Source) -> object:
    if not (isinstance(state, dict) and state.keys() == {_PACKED}):
        return state
    try:
        return unpack(base64.b64decode(state[_PACKED]), source)
    except (TypeError, ValueError):
        raise source.error(say("stored.damaged")) from None


def restore(
    game: str, state: object, source: Source, version: int, bitmaps: Bitmaps | None = None
) -> AnyWorld:
    """Rebuild the world that was stored as this table, at this version of the format."""
    rules = GAMES[game].rules
    state = migrate_world(game, routes_as_cells(game, state), version)
    state = with_bitmaps(game, state, bitmaps or {})
    world: AnyWorld = schema.structure(state, rules.world_type, source, "world")
    raise_errors(source.problem(why, key=f"world.{key}") for key, why in _faults(world))
    return world


def _faults(world: AnyWorld) -> Iterator[tuple[str, Message]]:
    yield from chain(rules_of(world).contradictions(world), _unfit_to_run(world))
    if inner := rules_of(world).inner(world):
        rules, inner_world = inner
        yield from ((f"{rules.name}.{key}", why) for key, why in _faults(inner_world))


def _unfit_to_run(world: AnyWorld) -> Iterator[tuple[str, Message]]:
    """Yield the faults in what the engine relies on, in any game."""
    rules, wrong = rules_of(world), say("value.contradiction")
    if not 0 <= world.tick < LAST_TICK:
        yield "tick", say("value.senseless")
    numbers, names = set(), set()
    for actor in world.actors():
        key = world.key_of(actor)
        if actor.number in numbers:
            yield f"{key}.number", wrong
        if actor.name in names:
            yield f"{key}.name", wrong
        numbers.add(actor.number)
        names.add(actor.name)
        if not actor.is_out and actor.due_at < world.tick:
            yield f"{key}.due_at", wrong
        for n, job in enumerate(actor.jobs, 1):
            if why := fault_in_form(job.order, rules.verbs) or rules.check_targets(
                world, job.order
            ):
                yield f"{key}.jobs[{n}].order", why
