"""What games, saves and recordings are called in the menus."""

from jurassic_potions.engine.clock import clock_face
from jurassic_potions.engine.world import AnyWorld, Outcome
from jurassic_potions.files.words import Words, printable
from jurassic_potions.play.campaign import tutorial_of
from jurassic_potions.play.games import GENERATORS, featured_in
from jurassic_potions.play.storage import save_folder
from jurassic_potions.play.storage.saves import Heading

_PREFIXES = {
    save_folder.AUTOSAVE: "autosave",
    save_folder.QUICK_SAVE: "quick_save",
    save_folder.EXAMPLE: "example",
}


def level_title(words: Words, heading: Heading) -> str:
    meta = heading.meta
    if meta.tutorial_step is not None:
        name = tutorial_of(heading.game, meta)
        return words("menu.tutorial" if name == heading.game else f"featured.{name}.tutorial")
    if meta.mission and f"mission.{meta.mission}.title" in words.catalogue:
        return words(f"mission.{meta.mission}.title")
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


def caption(words: Words, entry: save_folder.Entry) -> tuple[str, str]:
    """What a file is, in two lines."""
    if entry.heading is None:
        why = [entry.problem.key, words.message(entry.problem.message)] if entry.problem else []
        return printable(entry.path.name), printable(": ".join(filter(None, why))[:200])
    meta, level = entry.heading.meta, level_title(words, entry.heading)
    kind = next(
        (kind for start, kind in _PREFIXES.items() if entry.path.name.startswith(start)), None
    )
    title = printable(meta.title) or (words(f"files.{kind}") if kind else "")
    facts = [level] * bool(title) + [words(f"difficulty.{meta.difficulty}"), clock_face(meta.tick)]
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
    return title or level, "  ·  ".join(facts)
