"""The lesson's part in the menus, the help and the end screen."""

from collections.abc import Iterator

from jurassic_potions.files.words import Words
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.world.state import Role
from jurassic_potions.lesson.world.tuning import figures
from jurassic_potions.ui.board.presentation import CastMember, Presentation
from jurassic_potions.ui.lesson.book import Book
from jurassic_potions.ui.lesson.stage import LessonStage
from jurassic_potions.ui.lesson.two_players import TwoPlayers

_PORTRAITS = {
    Role.PAIR: "harry", Role.MALFOY: "malfoy", Role.CRONY: "crabbe", Role.SNAPE: "snape",
    Role.STUDENT: "gryffindor-1",
}  # fmt: skip


def _cast(words: Words, view: LessonView) -> Iterator[CastMember]:
    for role, portrait in _PORTRAITS.items():
        numbers = figures(view.tuning, view.speed, view.difficulty, role)
        name, about = words(f"cast.{role}"), words(f"cast.about.{role}")
        yield CastMember(f"lesson/{portrait}", name, about, numbers)


PRESENTATION = Presentation(
    icon="add",
    mascot="lesson/harry",
    stage=LessonStage,
    won=("lesson/harry", "icons/trophy", "lesson/hermione"),
    lost=("lesson/crabbe", "lesson/malfoy", "lesson/goyle"),
    moments={"added": "add", "shown": "show"},
    rules={
        "aim": "icons/trophy",
        "act": "icons/add",
        "timers": "icons/hourglass",
        "cronies": "effects/alarm",
        "snape": "lesson/snape",
        "ruined": "icons/pour",
    },
    cast=_cast,
    sheets={"book": Book},
    two_players=TwoPlayers,
)
