"""The lesson's part in the menus, the help and the end screen."""

from collections.abc import Iterator, Mapping

from jurassic_potions.engine.clock import countdown_face
from jurassic_potions.files.words import Words
from jurassic_potions.lesson.view.figures import figures
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.world.level import FLOOR, PAIR_NAMES, SINK
from jurassic_potions.lesson.world.state import House, Role
from jurassic_potions.ui.board.goals import standing
from jurassic_potions.ui.board.presentation import CastMember, Presentation
from jurassic_potions.ui.board.sketches import sketch
from jurassic_potions.ui.lesson.full_class import help as class_help
from jurassic_potions.ui.lesson.scene import LessonScene
from jurassic_potions.ui.lesson.tally import tally
from jurassic_potions.ui.lesson.two_players import TwoPlayers
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.shell.text import joined, shortened

_PORTRAITS = {
    Role.PAIR: "harry", Role.MALFOY: "malfoy", Role.CRONY: "crabbe", Role.SNAPE: "snape",
    Role.STUDENT: "gryffindor-1",
}  # fmt: skip
_RULES = {
    "help.lesson.aim": "icons/trophy",
    "help.lesson.act": "icons/add",
    "help.lesson.timers": "icons/hourglass",
    "help.lesson.cronies": "effects/alarm",
    "help.lesson.snape": "lesson/snape",
    "help.lesson.ruined": "icons/pour",
}
_DOTS = {Role.PAIR: "#e2452f", Role.MALFOY: "#3fb05a", Role.CRONY: "#2a7040", Role.SNAPE: "#6b3fa0"}


def _rules(view: LessonView) -> Mapping[str, str]:
    return class_help.rules(view) if view.prizes else _RULES


def _cast(words: Words, view: LessonView) -> Iterator[CastMember]:
    tuning = class_help.tuning_in_force(view) if view.prizes else view.tuning
    for role, portrait in _PORTRAITS.items():
        numbers = figures(tuning, view.speed, view.difficulty, role)
        name, about = words(f"cast.{role}"), words(class_help.about(view, role))
        yield CastMember(f"lesson/{portrait}", name, about, numbers)


def _sketch(view: LessonView) -> Picture:
    colours = {FLOOR: "#b3a896", SINK: "#f4f2ec"} | {jar.mark: "#7fd0d8" for jar in view.containers}
    wizards = (wizard for wizard in view.wizards.values() if wizard.role in _DOTS)
    return sketch(
        view.rows, colours, "#3b3447", [(wizard.at, _DOTS[wizard.role]) for wizard in wizards]
    )


def _status(words: Words, view: LessonView) -> str:
    def brew(name: str) -> str:
        if (wizard := view.wizards.get(name)) is None:
            return words("status.in_hospital", who=name)
        if not (wizard.cauldron and wizard.cauldron.description):
            return words("status.empty", who=name)
        potion = shortened(words.phrase(wizard.cauldron.description), 32)
        return words("status.brewing", who=name, potion=potion)

    goals = standing.count(words, view.goals)
    if view.bell is not None:
        scores = [f"{words(f'house.{house}')} {view.points[house]}" for house in House]
        left = words("status.time_left", time=countdown_face(view.bell - view.tick))
        return joined(goals or joined(*scores), left)
    return goals or joined(*map(brew, PAIR_NAMES))


PRESENTATION = Presentation(
    scene=LessonScene,
    won=("lesson/harry", "icons/trophy", "lesson/hermione"),
    lost=("lesson/crabbe", "lesson/malfoy", "lesson/goyle"),
    moments={"added": "add", "shown": "show", "scored": "trophy", "goal_met": "flag"},
    setbacks={
        "idle": "icons/idle",
        "race_lost": "lesson/malfoy",
        "came_down": "icons/hourglass",
        "doubled": "icons/add",
        "spoiled": "icons/pour",
        "thrown_away": "icons/empty",
        "scolded": "lesson/snape",
        "hospital": "effects/hospital",
        "wrong": "icons/forbidden",
        "covered": "icons/cover",
        "held_up": "icons/move",
        "unfinished": "icons/bell",
    },
    rules=_rules,
    cast=_cast,
    sketch=_sketch,
    status=_status,
    tally=tally,
    two_players=TwoPlayers,
)
