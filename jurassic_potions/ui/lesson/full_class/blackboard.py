"""The blackboard: each potion with its points, its time, its steps, and who has got how far."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from attrs import frozen

from jurassic_potions.engine.clock import TICKS_PER_SECOND, ticks
from jurassic_potions.files.words import Words
from jurassic_potions.lesson.chemistry.planning import Do
from jurassic_potions.lesson.view.lesson_view import Assignment, LessonView
from jurassic_potions.lesson.world.level import PAIR_NAMES
from jurassic_potions.ui.board.panels.cache import ElementCache
from jurassic_potions.ui.board.panels.elements import (
    Backdrop,
    Badged,
    Corner,
    Line,
    Sized,
    Tag,
    Tile,
)
from jurassic_potions.ui.layout import (
    Column,
    Custom,
    Divider,
    Element,
    Gap,
    Grid,
    Icon,
    Image,
    Keycap,
    Meter,
    Panel,
    Paragraph,
    Row,
    Size,
    Spacer,
    Text,
    overlays,
)
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.lesson import rivals, steps
from jurassic_potions.ui.lesson.aims import Aims
from jurassic_potions.ui.lesson.commander import LessonCommander
from jurassic_potions.ui.lesson.potions import Potions, title_of
from jurassic_potions.ui.lesson.steps import Instruction
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box

POTION_HEIGHT = 160  # which each would like

CHALK = style.rgb(0xEEF2E6)
FAINT_CHALK = style.rgb(0xA9C0B4)
NAME = style.Lettering(style.Face.DISPLAY, 19)
_POINTS = style.Lettering(style.Face.DISPLAY, 26)
_NEW_TICKS = ticks(2.5)
_URGENT_SECONDS = 12
_LEAST_IN_A_ROW, _MOST_IN_A_ROW = 5, 8
_LEAST_HEAD_HEIGHT, _STEP_IN_WORDS_HEIGHT = 36, 21
_TIME_WIDTH, _SECOND_LABEL_WIDTH, _KEY_SIZE = 36, 76, (16, 18)
_METER_STEPS = 150

Steps = Sequence[tuple[int, Instruction]]  # each with its place among all of a potion's


@frozen
class Blackboard:
    """The maker of one frame's blackboard."""

    words: Words
    cache: ElementCache
    view: LessonView
    potions: Potions
    aims: Aims
    now: float
    commander: LessonCommander | None
    has_keys: bool
    has_notes: bool  # by the pointer, which lie over the room and so are only for a pause

    def element(self) -> Element:
        rule = Divider(FAINT_CHALK)
        parts = [part for entry in self._entries() for part in (rule, entry)]
        slate = Panel(Column(parts[1:], Gap.NONE), None, Gap.USUAL)
        return Backdrop(Panel(slate, None, Gap.TIGHT), "blackboard", is_card=True)

    def _entries(self) -> Iterator[Element]:
        for n, potion in enumerate(self.view.blackboard):
            spot, time = f"potion:{n}", self._time_left(potion)
            basis, has_second = self._basis(potion), potion.recipe.hands > 1
            head = self.cache.get(
                (spot, "head"), (basis, time), partial(self._head, spot, potion, *time)
            )
            recipe = self.cache.get(
                spot, basis, partial(self._recipe, spot, potion, 4 if has_second else 2)
            )
            parts = [Sized(head, grow=1, height=_LEAST_HEAD_HEIGHT), Sized(recipe, grow=2.2)]
            entry = self._marked(potion, Panel(Column(parts, Gap.TIGHT), None, Gap.TIGHT))
            age = self.now - potion.timer.start
            if potion.timer.start and age < _NEW_TICKS:
                entry = Backdrop(entry, "pill", CHALK, 0.28 * (1 - max(0, age) / _NEW_TICKS))
            yield Sized(entry, grow=1)

    def _basis(self, potion: Assignment) -> object:
        """Return all that a potion's entry depends on, but for the time."""
        view, selected = self.view, self.commander and self.commander.selected
        pair = [
            (
                wizard.name,
                wizard.orders,
                self._is_aim(wizard.name, potion),
                wizard.cauldron and wizard.cauldron.formula,
            )
            for wizard in view.pair
        ]
        return potion, pair, selected, self.has_keys, self.has_notes, view.chemistry, view.tuning

    def _marked(self, potion: Assignment, entry: Element) -> Element:
        """Put a ring of chalk round the potion that somebody selected is making."""
        selected = self.commander.selected if self.commander else []
        is_aim = any(self._is_aim(name, potion) for name in selected)
        return Backdrop(entry, "chalk", style.GOLD) if is_aim else entry

    def _choosing(self, potion: Assignment) -> Action | None:
        return partial(self.commander.choose_potion, potion) if self.commander else None

    def _clickable_head(self, head: Element, spot: str, potion: Assignment, *about: str) -> Element:
        words, lookalike = self.words, self._lookalike(potion)
        description = self.view.chemistry[potion.formula].description
        lines = [title_of(words, potion), *about, words("describe.jar", looks=description)]
        if lookalike:
            lines.append(overlays.WARNING + words(f"blackboard.{lookalike}"))
        if self.commander and self.has_keys:
            key = self.commander.app.keymap.label_for("next_potion")
            lines.append(words("blackboard.choose", key=key))
        return Tile(head, spot, self._choosing(potion), "\n".join(lines) if self.has_notes else "")

    def _time_left(self, potion: Assignment) -> tuple[int, float]:
        """Return the seconds, and the share of its time, until its end or the bell."""
        start, end = potion.timer.start, min(potion.timer.end, self.view.bell or potion.timer.end)
        share = (end - self.now) / (potion.timer.end - start)
        seconds = math.ceil(max(0, end - self.now - 1) / TICKS_PER_SECOND)
        return seconds, round(share * _METER_STEPS) / _METER_STEPS

    def _head(self, spot: str, potion: Assignment, seconds: int, share: float) -> Element:
        flask = self.potions.flask_image(
            self.view.chemistry[potion.formula].description, Size.BADGE
        )
        warning = None
        if lookalike := self._lookalike(potion):
            warning = Icon("skull" if lookalike == "poisonous" else "warning", Size.TINY)
        label = Backdrop(Panel(flask, None, Gap.TIGHT), "pill", CHALK, 0.9)
        is_urgent, text = seconds <= _URGENT_SECONDS, self.words("unit.seconds", seconds=seconds)
        time = [
            Meter(share, style.RED if is_urgent else style.LEAF, grow=1),
            Line(
                text, style.SMALL_STRONG, style.PALE_RED if is_urgent else CHALK, width=_TIME_WIDTH
            ),
        ]
        name = Line(self.words.phrase(potion.name), NAME, CHALK, grow=1)
        parts = [
            Badged(label, {Corner.TOP_LEFT: warning}, overhang=2),
            Column([name, Row(time, Gap.TIGHT)], Gap.NONE, grow=1),
            Panel(Text(str(potion.points), _POINTS, style.GOLD), None, Gap.TIGHT),
        ]
        return self._clickable_head(Row(parts, Gap.TIGHT), spot, potion)

    def _recipe(self, spot: str, potion: Assignment, foot_share: float) -> Element:
        """Show the steps, who is at each, and a foot for a second brew or else a warning."""
        main, second = _by_cauldron(steps.instructions(self.words, self.view, potion.recipe))
        due = self._who_is_where(potion, main, second)
        shown = _around_the_furthest(main, due)
        across = max(_LEAST_IN_A_ROW, len(shown))
        tiles = Grid([self._step(f"{spot}:step:{n}", potion, step) for n, step in shown], across)
        faces = Grid([self._faces(potion, due[n]) for n, _ in shown], across)
        lane = Tile(faces, f"{spot}:race", self._choosing(potion))
        if second:
            foot = self._second_brew(spot, potion, _around_the_furthest(second, due), due)
        else:
            foot = self._warning(potion, main)
        parts = [
            Sized(tiles, grow=5.6),
            Sized(lane, grow=3.6),
            Sized(foot, grow=foot_share) if foot_share else None,
        ]
        return Column(parts, Gap.NONE)

    def _lookalike(self, potion: Assignment) -> str | None:
        chemistry = self.view.chemistry
        looks = chemistry[potion.formula].description
        alike = [
            other
            for other in chemistry.substances.values()
            if other.description == looks and other.formula != potion.formula
        ]
        if not alike:
            return None
        return "poisonous" if any(other.poisons for other in alike) else "lookalike"

    def _who_is_where(self, potion: Assignment, main: Steps, second: Steps) -> dict[int, list[str]]:
        """Place everyone whose brew may become this potion at the step that is next for them."""
        due: dict[int, list[str]] = defaultdict(list)
        after = {step.makes: n + 1 for n, step in second}
        after |= {step.makes: n for (_, step), (n, _) in pairwise(main)}
        for wizard in self.view.pair:
            if wizard.cauldron and wizard.cauldron.formula in after:
                due[after[wizard.cauldron.formula]].append(wizard.name)
            elif wizard.cauldron and wizard.cauldron.empty and self._is_aim(wizard.name, potion):
                is_helping = second and any(n in due for n, _ in main)
                due[(second if is_helping else main)[0][0]].append(wizard.name)
        for name, done in rivals.steps_towards(potion).items():
            due[main[min(done, len(main) - 1)][0]].append(name)
        return due

    def _is_aim(self, name: str, potion: Assignment) -> bool:
        return self.aims.of(self.view, name) is potion

    def _faces(self, potion: Assignment, names: list[str]) -> Element:
        """Show who is at a step. One of the pair is faint if their brew only could become this."""
        faces = []
        for name in names:
            alpha = 1 if name in self.view.contenders or self._is_aim(name, potion) else 0.5
            faces.append(Image(f"lesson/{name}", largest=Size.BADGE, alpha=alpha))
        return Grid(faces, max(1, len(faces)), Gap.NONE)

    def _taking(self, potion: Assignment, step: Instruction) -> tuple[Action | None, str]:
        """Return what a click on a step does, and the step's note."""
        is_order = step.do is not Do.SPLASH
        take = partial(self.commander.take, step, potion) if self.commander and is_order else None
        return take, f"{step.text}\n{step.note}" if self.has_notes else ""

    def _keycap(self, step: Instruction) -> Element | None:
        key = self.potions.keys.get(step.mark or "") if self.has_keys else None
        return Sized(Keycap(key), width=_KEY_SIZE[0], height=_KEY_SIZE[1]) if key else None

    def _step(self, spot: str, potion: Assignment, step: Instruction) -> Element:
        is_ordered = bool(self.commander and self.commander.has_ordered(step, potion))
        tint = style.GOLD if is_ordered else style.PALE_RED if step.urgent else CHALK
        take, note = self._taking(potion, step)
        time = Tag(self.words("unit.seconds", seconds=step.seconds)) if step.seconds else None
        badges = {Corner.BOTTOM_RIGHT: self._keycap(step), Corner.TOP: time}
        face = Badged(steps.picture(self.view, self.potions, step), badges, overhang=1)

        def paint(ui: Interface, box: Box) -> None:
            is_lit = ui.spot(spot, box, take, note) and take
            ui.frame("pill", box, tint, 0.9 if is_lit or is_ordered or step.urgent else 0.4)
            face.draw(ui, box)

        return Custom(paint, grow=3)

    def _second_brew(
        self, spot: str, potion: Assignment, row: Steps, due: dict[int, list[str]]
    ) -> Element:
        label = Paragraph(self.words("blackboard.second"), style.TINY, FAINT_CHALK)
        slots = [
            Row(
                [
                    self._step(f"{spot}:step:{n}", potion, step),
                    Sized(self._faces(potion, due[n]), grow=2),
                ],
                Gap.NONE,
            )
            for n, step in row
        ]
        grid = Sized(Grid(slots, max(2, len(row))), grow=1)
        return Row([Sized(label, width=_SECOND_LABEL_WIDTH), grid], Gap.TIGHT)

    def _warning(self, potion: Assignment, main: Steps) -> Element:
        if hurried := next((step for _, step in main if step.urgent), None):
            text = self.words("blackboard.hurry", seconds=hurried.seconds)
            return Line(text, style.SMALL, style.PALE_RED)
        if lookalike := self._lookalike(potion):
            return Line(self.words(f"blackboard.{lookalike}"), style.SMALL, FAINT_CHALK)
        return Spacer()

    def steps_in_words(self, name: str) -> Element | None:
        """Make a card of the steps of the potion that a student is making, if there is one."""
        if not (potion := self.aims.of(self.view, name)):
            return None
        basis = name, self._basis(potion)
        return self.cache.get("steps", basis, partial(self._steps_in_words, name, potion))

    def _steps_in_words(self, name: str, potion: Assignment) -> Element:
        listed = steps.instructions(self.words, self.view, potion.recipe)
        due = self._who_is_where(potion, *_by_cauldron(listed))
        lines: list[Element] = [Line(title_of(self.words, potion), style.STRONG, style.WINE)]
        for n, step in enumerate(listed):
            lettering = style.SMALL_STRONG if name in due[n] else style.SMALL
            parts = [
                steps.indent(step),
                Sized(steps.picture(self.view, self.potions, step), width=_STEP_IN_WORDS_HEIGHT),
                Line(step.text, lettering, style.RED if step.urgent else style.INK, grow=1),
                Column([self._keycap(step)], pack="centre"),
            ]
            row = Row(parts, Gap.TIGHT, height=_STEP_IN_WORDS_HEIGHT)
            shown = Backdrop(row, "inset") if name in due[n] else row
            lines.append(Tile(shown, f"step:{n}", *self._taking(potion, step), lit_frame="inset"))
        return Panel(Column(lines, Gap.NONE), "card")


def _by_cauldron(listed: Sequence[Instruction]) -> tuple[Steps, Steps]:
    """Split steps into those of the main brew, and those of any second brew."""
    main = [(n, step) for n, step in enumerate(listed) if not step.second_brew]
    return main, [(n, step) for n, step in enumerate(listed) if step.second_brew]


def _around_the_furthest(row: Steps, due: dict[int, list[str]]) -> Steps:
    """Take as much of a long recipe as fits, moving along with the pair."""
    reached = (at for at, (n, _) in enumerate(row) if set(due[n]) & set(PAIR_NAMES))
    first = max(0, min(max(reached, default=0) - 2, len(row) - _MOST_IN_A_ROW))
    return row[first : first + _MOST_IN_A_ROW]
