"""The classic lesson: both brew the target, and one turns on Malfoy when he is getting close."""

from collections.abc import Iterator

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson.goals import GoalSeeker
from jurassic_potions.bots.lesson.lookout import Lookout
from jurassic_potions.bots.lesson.moves import GLANCE, Move, steps_done
from jurassic_potions.bots.lesson.sabotage import Saboteur
from jurassic_potions.bots.lesson.student import Student, Wish


class ClassicPair:
    glance = GLANCE

    def __init__(self, view: LessonView, lag: int) -> None:
        self.lag = lag
        self.students = {wizard.name: Student(Lookout(wizard.name, lag)) for wizard in view.pair}
        self.saboteurs = {name: Saboteur(name) for name in self.students}
        self.goal_seeker = GoalSeeker()

    def wishes(self, view: LessonView) -> Iterator[Wish | None]:
        target, to_goals = view.recipe.makes, self.goal_seeker.moves(view)
        for name in (wizard.name for wizard in view.pair):
            student = self.students[name]
            errand = student.traffic.make_way(view) or to_goals.get(name)
            move = errand or self.saboteurs[name].plot(view) or Move("brew", target)
            yield student.wish(view, move, None, steps_done(view, name, target))
