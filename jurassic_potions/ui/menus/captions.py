"""The captions of games, saves and recordings in the menus."""

from typing import NamedTuple

from jurassic_potions.engine.clock import clock_face
from jurassic_potions.engine.world import AnyWorld, Outcome
from jurassic_potions.files.words import Words, printable
from jurassic_potions.play.games import GENERATORS, featured_in
from jurassic_potions.play.packs.library import campaign_of
from jurassic_potions.play.saved_games.folders import SaveFile, SaveKind
from jurassic_potions.play.saved_games.headings import Entry
from jurassic_potions.play.saved_games.lists import EXAMPLE_PREFIX
from jurassic_potions.play.stars import tutorial_of
from jurassic_potions.play.storage.saves import Heading, Meta
from jurassic_potions.ui.shell.text import joined
from jurassic_potions.ui.shell.tuning_words import unusual_preset


class Caption(NamedTuple):
    title: str
    facts: str


def level_title(words: Words, heading: Heading) -> str:
    meta = heading.meta
    if meta.tutorial_step is not None:
        name = tutorial_of(heading.game, meta)
        return words("menu.tutorial" if name == heading.game else f"featured.{name}.tutorial")
    if (campaign := campaign_of(heading.game) if meta.mission else None) and (
        mission := campaign.mission_with_key(meta.mission)
    ):
        return campaign.in_language(mission.name, words.language)
    for name in featured_in(heading.game):
        shapes = GENERATORS[name].shapes
        if meta.level != GENERATORS[name].title or (shapes and meta.shape not in shapes.others):
            continue
        if shapes and not (meta.day and meta.any_shape):
            return words(f"shape.{meta.shape}")
        return words(f"featured.{name}.{'of_day' if meta.day else 'title'}", day=meta.day)
    return words.phrase(meta.level) or words("choose.generated")


def difficulty_and_seed(words: Words, world: AnyWorld) -> str:
    return words("pause.facts", difficulty=world.difficulty, seed=str(world.seed))


def with_seed(words: Words, heading: Heading) -> str:
    return joined(level_title(words, heading), _seed(words, heading.meta))


def of_game(words: Words, entry: Entry) -> Caption:
    """Caption a game by its last save, or by its recording."""
    if entry.heading is None:
        return _of_bad_file(words, entry)
    meta = entry.heading.meta
    name = words("saves.named", title=meta.title) if meta.title else ""
    title = joined(level_title(words, entry.heading), name)
    return Caption(title, joined(*_setup(words, meta), *_progress(words, meta)))


def in_brief(words: Words, entry: Entry) -> Caption:
    """Caption a game for a small card."""
    if entry.heading is None:
        return _of_bad_file(words, entry)
    meta = entry.heading.meta
    reached = printable(words.message(meta.stage)) if meta.stage else clock_face(meta.tick)
    facts = joined(_seed(words, meta), reached)
    return Caption(level_title(words, entry.heading), facts)


def of_save(words: Words, entry: Entry) -> Caption:
    """Caption one save among those of its game."""
    if entry.heading is None:
        return _of_bad_file(words, entry)
    meta, kind = entry.heading.meta, SaveFile.at(entry.path).kind
    title = entry.path.name if kind is SaveKind.NAMED else words(f"saves.kind.{kind}")
    return Caption(printable(meta.title or title), joined(*_progress(words, meta)))


def of_loose_save(words: Words, entry: Entry) -> Caption:
    """Caption a save that belongs to no game here."""
    if entry.heading is None:
        return _of_bad_file(words, entry)
    meta, name = entry.heading.meta, entry.path.name
    title = meta.title or (words("files.example") if name.startswith(EXAMPLE_PREFIX) else name)
    level = level_title(words, entry.heading)
    return Caption(printable(title), joined(level, *_setup(words, meta), *_progress(words, meta)))


def _of_bad_file(words: Words, entry: Entry) -> Caption:
    why = [entry.problem.key, words.message(entry.problem.message)] if entry.problem else []
    return Caption(printable(entry.path.name), printable(": ".join(filter(None, why))[:200]))


def _seed(words: Words, meta: Meta) -> str:
    return "" if meta.seed is None else words("saves.seed", seed=str(meta.seed))


def _setup(words: Words, meta: Meta) -> list[str]:
    preset = unusual_preset(words, meta.preset)
    return [words(f"difficulty.{meta.difficulty}"), preset, _seed(words, meta)]


def _progress(words: Words, meta: Meta) -> list[str]:
    facts = [clock_face(meta.tick)]
    if meta.outcome is not Outcome.RUNNING:
        facts.append(words(f"outcome.{meta.outcome}"))
    elif meta.stage:
        facts.append(printable(words.message(meta.stage)))
    if meta.edited:
        facts.append(words("files.edited"))
    elif meta.by_bot and not meta.taken_over:
        facts.append(words("files.by_bot"))
    elif meta.rewound or meta.taken_over:
        facts.append(words("files.rewound" if meta.rewound else "files.taken_over"))
    return facts
