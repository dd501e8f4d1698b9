"""The blackboard: each potion with its points, its time, its steps, and who has got how far."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from attrs import frozen

from jurassic_potions.engine.clock import TICKS_PER_SECOND, ticks
from jurassic_potions.lesson.chemistry.planning import Do
from jurassic_potions.lesson.view.lesson_view import Assignment, LessonView
from jurassic_potions.lesson.world.level import PAIR_NAMES
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.lesson import rivals, steps
from jurassic_potions.ui.lesson.aims import Aims
from jurassic_potions.ui.lesson.commander import LessonCommander
from jurassic_potions.ui.lesson.potions import Potions, title_of
from jurassic_potions.ui.lesson.steps import Instruction
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box

ROOMY_HEIGHT = 160  # of one potion

CHALK = style.rgb(0xEEF2E6)
FAINT_CHALK = style.rgb(0xA9C0B4)
NAME = style.Lettering(style.Face.DISPLAY, 19)
_POINTS = style.Lettering(style.Face.DISPLAY, 26)
_NEW_TICKS = ticks(2.5)
_URGENT_SECONDS = 12
_MOST_IN_A_ROW = 8
_LINE = 21  # a step's height in words

Row = Sequence[tuple[int, Instruction]]  # each step with its place among all of a potion's


@frozen
class Blackboard:
    """One frame's drawing of it."""

    ui: Interface
    view: LessonView
    potions: Potions
    aims: Aims
    now: float
    commander: LessonCommander | None
    has_keys: bool
    has_notes: bool  # by the pointer, which lie over the room and so are only for a pause

    def draw(self, box: Box) -> None:
        board = self.view.blackboard
        places = list(box.inset(10).rows(len(board), 5))
        self._draw_slate(box, places)
        for n, place in enumerate(places):
            self._draw_potion(f"potion:{n}", board[n], place)

    def _draw_slate(self, box: Box, places: Sequence[Box]) -> None:
        self.ui.frame("blackboard", box)
        self.ui.cards.append(box)
        for place in places[1:]:
            self.ui.fill(Box(place.x + 6, place.y - 3, place.w - 12, 1), FAINT_CHALK, 0.5)

    def _draw_choice(self, potion: Assignment, box: Box) -> None:
        selected = self.commander.selected if self.commander else []
        if any(self._is_aim(name, potion) for name in selected):
            self.ui.frame("chalk", box, style.GOLD)

    def _draw_potion(self, spot: str, potion: Assignment, box: Box) -> None:
        ui = self.ui
        self._draw_choice(potion, box)
        age = self.now - potion.timer.start
        if potion.timer.start and age < _NEW_TICKS:
            ui.frame("pill", box, CHALK, 0.28 * (1 - max(0, age) / _NEW_TICKS))
        inside = box.inset(6, 4)
        head, rest = inside.cut_top(max(34, inside.h * 0.31), 2)
        self._draw_head(spot, potion, head)
        foot = rest.h * (0.28 if potion.recipe.hands > 1 else 0.18)
        self._draw_recipe(spot, potion, rest, foot)

    def _draw_recipe(self, spot: str, potion: Assignment, box: Box, foot_height: float) -> None:
        """The foot is for a second brew, or else for a warning."""
        ui = self.ui
        listed = steps.instructions(ui.words, self.view, potion.recipe)
        main, second = _by_cauldron(listed)
        due = self._who_is_where(potion, main, second)
        foot, rest = box.cut_bottom(foot_height, 1)
        tiles, lane = rest.cut_top(rest.h * 0.62, 1)
        ui.spot(f"{spot}:race", lane, self._choosing(potion))
        shown = _around_the_furthest(main, due)
        width = min(52, tiles.w / len(shown))
        for column, (n, step) in enumerate(shown):
            x = tiles.x + column * width
            self._draw_step(f"{spot}:step:{n}", potion, step, Box(x, tiles.y, width - 2, tiles.h))
            self._draw_faces(potion, due[n], Box(x, lane.y, width - 2, lane.h))
        if second:
            self._draw_second_brew(spot, potion, _around_the_furthest(second, due), due, foot)
        elif foot_height:
            self._draw_warning(potion, main, foot)

    def _choosing(self, potion: Assignment) -> Action | None:
        return partial(self.commander.choose_potion, potion) if self.commander else None

    def _spot_for_head(self, spot: str, potion: Assignment, box: Box, *about: str) -> None:
        ui, words, view = self.ui, self.ui.words, self.view
        description, lookalike = view.chemistry[potion.formula].description, self._lookalike(potion)
        lines = [title_of(words, potion), *about, words("describe.jar", looks=description)]
        lines += [widgets.WARNING + words(f"blackboard.{lookalike}")] if lookalike else []
        if self.commander and self.has_keys:
            key = self.commander.app.keymap.label_for("next_potion")
            lines.append(words("blackboard.choose", key=key))
        ui.spot(spot, box, self._choosing(potion), "\n".join(lines) * self.has_notes)

    def _draw_head(self, spot: str, potion: Assignment, box: Box) -> None:
        ui, words = self.ui, self.ui.words
        description = self.view.chemistry[potion.formula].description
        self._spot_for_head(spot, potion, box)
        place, rest = box.cut_left(box.h - 2, 6)
        ui.frame("pill", place.inset(0, 2), CHALK, 0.9)
        self.potions.flask(ui, description, place.centre, box.h * 0.76)
        if lookalike := self._lookalike(potion):
            icon = "icons/skull" if lookalike == "poisonous" else "icons/warning"
            ui.picture(icon, (place.x + 4, place.y + 7), 18)
        points, rest = rest.cut_right(42, 4)
        ui.text(str(potion.points), points, _POINTS, style.GOLD, "right")
        clock, name = rest.cut_bottom(14)
        ui.text(words.phrase(potion.name), name, NAME, CHALK)
        self._draw_time(potion, clock)

    def _draw_time(self, potion: Assignment, box: Box) -> None:
        """The bell takes it down too, if that comes first."""
        start, end = potion.timer.start, min(potion.timer.end, self.view.bell or potion.timer.end)
        seconds = math.ceil(max(0, end - self.now - 1) / TICKS_PER_SECOND)
        is_urgent = seconds <= _URGENT_SECONDS
        label, bar = box.cut_right(34, 3)
        share = (end - self.now) / (potion.timer.end - start)
        widgets.meter(self.ui, bar.inset(0, 3), share, style.RED if is_urgent else style.LEAF)
        text = self.ui.words("unit.seconds", seconds=seconds)
        self.ui.text(text, label, style.SMALL_STRONG, style.PALE_RED if is_urgent else CHALK)

    def _lookalike(self, potion: Assignment) -> str | None:
        chemistry = self.view.chemistry
        looks = chemistry[potion.formula].description
        alike = [
            it
            for it in chemistry.substances.values()
            if it.description == looks and it.formula != potion.formula
        ]
        return ("poisonous" if any(it.poisons for it in alike) else "lookalike") if alike else None

    def _who_is_where(self, potion: Assignment, main: Row, second: Row) -> dict[int, list[str]]:
        """Everyone whose brew may become this potion, by the step that is next for them."""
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

    def _draw_faces(self, potion: Assignment, names: list[str], box: Box) -> None:
        """One of the pair is faint under a potion that their brew only could become."""
        for name, place in zip(names, box.columns(max(1, len(names))), strict=False):
            alpha = 1 if name in self.view.contenders or self._is_aim(name, potion) else 0.5
            self.ui.picture(f"lesson/{name}", place.centre, min(36, box.h + 8), alpha=alpha)

    def _spot_for(self, spot: str, potion: Assignment, step: Instruction, box: Box) -> bool:
        is_order = step.do is not Do.SPLASH
        take = partial(self.commander.take, step, potion) if self.commander and is_order else None
        note = f"{step.text}\n{step.note}" * self.has_notes
        return self.ui.spot(spot, box, take, note) and bool(take)

    def _key_for(self, step: Instruction) -> str:
        return self.potions.keys.get(step.mark or "", "") if self.has_keys else ""

    def _draw_step(self, spot: str, potion: Assignment, step: Instruction, box: Box) -> None:
        ui = self.ui
        is_lit = self._spot_for(spot, potion, step, box)
        is_ordered = bool(self.commander and self.commander.has_ordered(step, potion))
        tint = style.GOLD if is_ordered else style.PALE_RED if step.urgent else CHALK
        ui.frame("pill", box, tint, 0.9 if is_lit or is_ordered or step.urgent else 0.4)
        size = round(min(box.w + 2, box.h - 3))
        steps.draw_picture(ui, self.view, self.potions, step, box.centre, size)
        if key := self._key_for(step):
            widgets.keycap(ui, Box(box.right - 15, box.bottom - 16, 16, 18), key)
        if step.seconds:
            text = ui.words("unit.seconds", seconds=step.seconds)
            ui.tag(text, (box.centre[0], box.y + 8), style.TAG, style.CREAM)

    def _draw_second_brew(
        self, spot: str, potion: Assignment, row: Row, due: dict[int, list[str]], box: Box
    ) -> None:
        ui = self.ui
        label, rest = box.cut_left(76, 2)
        ui.paragraph(ui.words("blackboard.second"), label, style.TINY, FAINT_CHALK, middle=True)
        for (n, step), slot in zip(row, rest.columns(max(2, len(row)), 2), strict=False):
            tile, faces = slot.cut_left(slot.w * 0.62)
            self._draw_step(f"{spot}:step:{n}", potion, step, tile)
            self._draw_faces(potion, due[n], faces)

    def _draw_warning(self, potion: Assignment, main: Row, box: Box) -> None:
        ui, words = self.ui, self.ui.words
        if hurried := next((step for _, step in main if step.urgent), None):
            text = words("blackboard.hurry", seconds=hurried.seconds)
            ui.text(text, box, style.SMALL, style.PALE_RED)
        elif lookalike := self._lookalike(potion):
            ui.text(words(f"blackboard.{lookalike}"), box, style.SMALL, FAINT_CHALK)

    def draw_in_words(self, room: Box, name: str) -> Box:
        """The steps of a student's potion, if it has room for them. Returns what is left of it."""
        ui, potion = self.ui, self.aims.of(self.view, name)
        listed = steps.instructions(ui.words, self.view, potion.recipe) if potion else []
        height = _LINE * (len(listed) + 1) + 12
        if potion is None or height > room.h:
            return room
        card, room = room.cut_top(height, 5)
        ui.frame("card", card)
        head, *lines = card.inset(10, 6).rows(len(listed) + 1)
        ui.text(title_of(ui.words, potion), head, style.STRONG, style.WINE)
        due = self._who_is_where(potion, *_by_cauldron(listed))
        for n, (step, line) in enumerate(zip(listed, lines, strict=True)):
            if self._spot_for(f"step:{n}", potion, step, line) or name in due[n]:
                ui.frame("inset", line.inset(-4, 0))
            place, rest = line.cut_left(16 * step.second_brew)[1].cut_left(_LINE, 4)
            steps.draw_picture(ui, self.view, self.potions, step, place.centre, _LINE)
            cap, rest = rest.cut_right(widgets.KEYCAP, 3)
            lettering = style.SMALL_STRONG if name in due[n] else style.SMALL
            ui.text(step.text, rest, lettering, style.RED if step.urgent else style.INK)
            if key := self._key_for(step):
                widgets.keycap(ui, cap.inset(0, 1), key)
        return room


def _by_cauldron(listed: Sequence[Instruction]) -> tuple[Row, Row]:
    """The steps of the main brew, and those of any second brew."""
    main = [(n, step) for n, step in enumerate(listed) if not step.second_brew]
    return main, [(n, step) for n, step in enumerate(listed) if step.second_brew]


def _around_the_furthest(row: Row, due: dict[int, list[str]]) -> Row:
    """As much of a long recipe as fits, moving along with the pair."""
    reached = (at for at, (n, _) in enumerate(row) if set(due[n]) & set(PAIR_NAMES))
    first = max(0, min(max(reached, default=0) - 2, len(row) - _MOST_IN_A_ROW))
    return row[first : first + _MOST_IN_A_ROW]
