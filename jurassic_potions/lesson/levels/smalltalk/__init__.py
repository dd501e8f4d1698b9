"""A level written in Smalltalk (L26, L27).

`parser` compiles the text to straight-line `code`, which `machine` runs. What each message does is
in `methods`. A program can touch nothing but its own values and the draft of its level.
"""

from jurassic_potions.engine.messages import say
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.files.text import Source
from jurassic_potions.lesson.levels.checks import RoomDraft, check_map, finish
from jurassic_potions.lesson.levels.draft import LevelDraft
from jurassic_potions.lesson.levels.smalltalk.file_out import placed_in, undoubled
from jurassic_potions.lesson.levels.smalltalk.machine import Machine
from jurassic_potions.lesson.levels.smalltalk.values import kind_of
from jurassic_potions.lesson.world.level import LessonLevel


def read_smalltalk(source: Source) -> tuple[LessonLevel, list[Problem]]:
    """Return the level that a program answers, and its warnings. Raise `BadFileError`."""
    program = undoubled(source)
    try:
        level, warnings = _read_program(program)
    except BadFileError as error:
        raise BadFileError(*placed_in(source, program, error.problems)) from None
    return level, placed_in(source, program, warnings)


def _read_program(source: Source) -> tuple[LessonLevel, list[Problem]]:
    # Importing lark takes a while, which a game on a TOML level need not wait for.
    from jurassic_potions.lesson.levels.smalltalk.parser import parse

    draft = LevelDraft(source)
    machine = Machine(draft)
    value, place = machine.run(parse(source))
    if machine.failed:
        # What the failed statements would have declared is missing, so most checks would mislead.
        if isinstance(value, RoomDraft):
            check_map(draft, value)
        raise BadFileError(*draft.errors)
    if not isinstance(value, RoomDraft):
        raise draft.refusal(say("smalltalk.not_a_level", found=kind_of(value)), place)
    if draft.target is None:
        draft.note(say("level.no_target"), value.map_place)
    return finish(draft, value)
