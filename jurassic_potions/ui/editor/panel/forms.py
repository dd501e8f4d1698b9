"""Forms for any part of a level, made from the types in its file's class."""

import sys
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from jurassic_potions.editor import templates
from jurassic_potions.editor.slots import Form, Slot, text_in
from jurassic_potions.editor.tables import Key, entries_at, value_at, with_value
from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.engine.grid import Cell, distance, symbols
from jurassic_potions.files.looks import LONGEST_NAME
from jurassic_potions.files.names import unused
from jurassic_potions.files.schema import Between
from jurassic_potions.files.toml import Table
from jurassic_potions.files.words import Words
from jurassic_potions.scenario.level_notes import LONGEST_DESCRIPTION
from jurassic_potions.scenario.script import LONGEST_TEXT
from jurassic_potions.ui.board.panels.elements import Line, Tile
from jurassic_potions.ui.editor.kits.kit import UNIT_KEYS, FormOption, label_of
from jurassic_potions.ui.editor.rows import (
    heading,
    in_rows,
    labelled,
    note,
    option_card,
    square_button,
    square_gap,
    text_field,
    wide_button,
)
from jurassic_potions.ui.editor.text_sheet import ask_for_text
from jurassic_potions.ui.editor.wording import title_of
from jurassic_potions.ui.editor.workbench import PanelPage, Picking, Workbench
from jurassic_potions.ui.layout import (
    Button,
    Choice,
    Column,
    Divider,
    Element,
    Gap,
    Row,
    Stepper,
    Text,
)
from jurassic_potions.ui.paint import style

# Keys that mean nothing without one of some others, and are shown as soon as that is there.
_COMPANIONS = {
    "unit": ("at", "event"), "count": ("at", "event"), "within": ("at",), "speaker": ("say",),
    "details": ("event",), "mark_at_most": ("mark",),
}  # fmt: skip
_LONGEST = {"description": LONGEST_DESCRIPTION, "text": LONGEST_TEXT, "say": LONGEST_TEXT}
_MAY_BE_NONE = ("par_seconds", "points")  # any other number that is left out has a usual value
_USUAL_LIMITS = Between(0, 10_000)
_BRIEF = 24  # letters of an option that can share its row


def spot_name(key: Key) -> str:
    return ".".join(map(str, key))


def script_keys(table: Table) -> list[Key]:
    """List the keys of a level's goals and triggers."""
    counts = {name: len(entries_at(table, (name,))) for name in ("goal", "trigger")}
    return [(name, index) for name, count in counts.items() for index in range(count)]


class Forms:
    def __init__(self, bench: Workbench) -> None:
        self._bench, self._kit = bench, bench.kit

    @property
    def _words(self) -> Words:
        return self._bench.app.words

    def label(self, slot: Slot) -> str:
        """Name a key, in the words for its own table if there are any."""
        holder = next((part for part in slot.key[-2::-1] if isinstance(part, str)), "level")
        for table in (*slot.key[:1], holder):
            if (code := f"editor.key_in.{table}.{slot.name}") in self._words.catalogue:
                return self._words(code)
        return label_of(self._words, "key", slot.name)

    # Records.

    def rows(
        self, record: Slot, always: Collection[str] = (), never: Collection[str] = ()
    ) -> Iterator[Element]:
        """Yield a row for each key that a record has, and a button that offers the others."""
        offered = []
        slots = [slot for slot in record.children() if slot.name not in never]
        # A heading would seem to be over all that follows it, so those that have one come last.
        if record.name != "trigger":  # whose keys are in the order of their happening
            slots.sort(key=lambda slot: slot.form is Form.RECORD)
        for slot in slots:
            company = [record.child(name).value for name in _COMPANIONS.get(slot.name, ())]
            is_wanted = slot.is_required or slot.name in always or any(company)
            if slot.value is not None or (is_wanted and slot.form is not Form.OTHER):
                yield from self.rows_of(slot)
            elif not (company or slot.form is Form.OTHER or self._is_unoffered(slot)):
                offered.append(slot)
        if offered:
            code = f"editor.add.{record.name}"
            if code not in self._words.catalogue:
                is_inner = record.key != self._bench.pages[-1].key
                code = "editor.add.more_of" if is_inner else "editor.add.more"
            label = self._words(code, what=self.label(record))
            options = [FormOption(slot, self.label(slot)) for slot in offered]
            offer = partial(self.choose, label, options, self._add, key=record.key[:2])
            yield wide_button(f"more:{spot_name(record.key)}", label, offer)

    def _is_unoffered(self, slot: Slot) -> bool:
        is_scripted = slot.key[0] in ("goal", "trigger")
        is_a_never = (slot.key[0], slot.name) == ("trigger", "never")
        return is_a_never or (is_scripted and slot.name in self._bench.format.unoffered)

    def rows_of(self, slot: Slot) -> Iterator[Element]:
        name, label, remove = spot_name(slot.key), self.label(slot), self.remove_button(slot)
        if slot.form is Form.RECORD:
            yield heading(label, remove)
            yield from self.rows(slot, always=["cells"] if slot.name == "twist" else ())
            yield Divider(height=2)
        elif slot.form is Form.LIST and not slot.holds_cells:
            for entry in slot.children():
                yield from self.rows_of(entry)
            add = partial(self._add, slot.child(len(slot.children())))
            yield wide_button(f"more:{name}", self._words("editor.add.another", what=label), add)
        elif slot.form is Form.TEXT and self._options(slot) is None:
            text = self._words.phrase(text_in(slot.value, self._words.language))
            field = text_field(
                name, text, self._words("editor.write"), partial(self._type, slot, text)
            )
            yield Column([Text(label, style.SMALL_STRONG), field], Gap.NONE)
        else:
            yield labelled(label, self._control(slot), remove)

    def _control(self, slot: Slot) -> Element:
        bench, words, name = self._bench, self._words, spot_name(slot.key)
        match slot.form:
            case Form.SWITCH:
                labels = {False: words("editor.no"), True: words("editor.yes")}
                is_on = bool(slot.default if slot.value is None else slot.value)
                return Choice(name, labels, is_on, partial(bench.set, slot.key))
            case Form.NUMBER:
                return self.stepper(slot, partial(bench.set, slot.key))
            case Form.TEXT:
                return option_card(name, self._chosen(slot), partial(self._choose_value, slot))
            case Form.CELL | Form.LIST:
                picking = Picking(slot.key, "cell" if slot.form is Form.CELL else "cells")
                text = words("editor.cells", n=len(slot.value or ()))
                if slot.form is Form.CELL:
                    text = str(slot.value or "…")
                pick = partial(setattr, bench, "picking", picking)
                return Button(name, text, pick, "pin", chosen=bench.picking == picking, small=True)
        return note(words("editor.kept"))

    def remove_button(self, slot: Slot) -> Element | None:
        if slot.is_required:
            return None
        if slot.value is None:  # or a second click on + would land on the button that has appeared
            return square_gap() if slot.form is Form.NUMBER else None
        name, hint = f"remove:{spot_name(slot.key)}", self._words("editor.action.remove")
        return square_button(name, "close", partial(self._remove, slot), hint)

    def _remove(self, slot: Slot) -> None:
        table, holder = with_value(self._bench.table, slot.key, None), slot.key[:-1]
        for name, company in _COMPANIONS.items():
            if slot.name in company and not any(value_at(table, (*holder, n)) for n in company):
                table = with_value(table, (*holder, name), None)
        self._bench.picking = None
        self._bench.change(table)

    def _add(self, slot: Slot) -> None:
        if slot.form is not Form.TEXT:
            self.fill_in(slot)
            if slot.form is Form.RECORD:  # it comes last, and the list stops at its last page
                self._bench.pages[-1].paging.item = sys.maxsize
        elif self._options(slot) is None:
            self._type(slot, "")
        else:
            self._choose_value(slot)

    def fill_in(self, slot: Slot, text: str = "") -> None:
        """Give a key all that it needs, and ask for its cell on the board if it has one."""

        def text_for(part: Slot) -> str:
            return options[0].value if (options := self._options(part)) else text

        bench = self._bench
        value = templates.completed(slot, self._open_middle(), text_for)
        table = with_value(bench.table, slot.key, value)
        for key, _ in list(bench.format.root(table).at(slot.key).cells())[:1]:
            bench.picking = Picking(key, "cell")
            if isinstance(key[-1], int):  # the first of many, which are all the maker's to mark
                table, bench.picking = with_value(table, key[:-1], []), Picking(key[:-1], "cells")
        bench.change(table)

    def _open_middle(self) -> Cell:
        middle = self._bench.size[0] // 2, self._bench.size[1] // 2
        plain = (at for at, symbol in symbols(self._kit.rows) if symbol == self._bench.format.plain)
        return min(plain, key=partial(distance, middle), default=middle)

    # Numbers and texts.

    def stepper(self, slot: Slot, change: Callable[[float], object]) -> Element:
        """Make the buttons that step a number, on either side of one that types it."""
        value = slot.default if slot.value is None else slot.value
        limits, is_whole = slot.type.limits or _USUAL_LIMITS, slot.type.plain is int
        is_a_time = slot.name.endswith("seconds")
        notches = [
            templates.tidy(notch)
            for notch in templates.settings().notches
            if limits.least <= notch <= limits.most and not (notch % 1 and (is_whole or is_a_time))
        ]
        if value is not None:
            text = clock_face(ticks(value)) if is_a_time else self._words("verbatim", text=value)
            less, more = Stepper.steps(value, notches, change)
        else:
            text = self._words("editor.unset" if slot.name in _MAY_BE_NONE else "editor.usual")
            less = more = partial(change, templates.starting_number(slot))

        def accept(typed: str) -> None:
            with suppress(ValueError, OverflowError):
                minutes, _, rest = typed.replace(",", ".").rpartition(":")
                number = max(limits.least, min(60 * float(minutes or 0) + float(rest), limits.most))
                change(round(number) if is_whole else templates.tidy(number))

        name, app = spot_name(slot.key), self._bench.app
        ask = partial(ask_for_text, app, self.label(slot), "" if value is None else text, accept, 9)
        face = Tile(Line(text, style.STRONG, align="centre"), name, ask, frame="field", grow=1)
        return Row(
            [
                square_button(f"{name}:less", "minus", less),
                face,
                square_button(f"{name}:more", "plus", more),
            ],
            Gap.NONE,
        )

    def _type(self, slot: Slot, text: str) -> None:
        app, accept = self._bench.app, partial(self._bench.set_text, slot.key)
        most = _LONGEST.get(slot.name, LONGEST_NAME)
        ask_for_text(app, self.label(slot), text, accept, most, may_be_empty=not slot.is_required)

    # Choices.

    def _options(self, slot: Slot) -> list[FormOption] | None:
        if slot.name != "after":
            return self._kit.options(slot)
        table = self._bench.table
        return [
            FormOption(value_at(table, (*key, "id")) or key, self.summary(key))
            for key in script_keys(table)
            if key != slot.key[:2] and not value_at(table, (*key, "when", "never"))
        ]

    def summary(self, key: Key) -> str:
        """Name a goal or a trigger by its number, and its words or else what it does."""
        slot, words = self._bench.slot(key), self._words
        text = text_in(slot.child("text").value or slot.child("say").value, words.language)
        doings = (
            part for part in slot.children() if part.value and part.name not in ("id", "when")
        )
        return f"{title_of(words, key)}: {words.phrase(text) or ', '.join(map(self.label, doings))}"

    def _chosen(self, slot: Slot) -> FormOption:
        value = slot.default if slot.value is None else slot.value
        unlisted = FormOption(value, self._words("editor.usual") if value is None else str(value))
        if slot.name in UNIT_KEYS:
            unlisted = FormOption(
                value, self._words.name(str(value)) if value else self._words("editor.choose")
            )
        return next((one for one in self._options(slot) or () if one.value == value), unlisted)

    def _choose_value(self, slot: Slot) -> None:
        options, accept = self._options(slot) or [], partial(self._set_choice, slot.key)
        self.choose(self.label(slot), options, accept, slot.value, slot.key[:-1][:2])
        if slot.name in UNIT_KEYS:
            self._bench.picking = Picking(slot.key, "unit")

    def _set_choice(self, key: Key, value: Any) -> None:
        bench, table = self._bench, self._bench.table
        if isinstance(value, tuple):  # a goal or a trigger that nothing has waited for until now
            ids = [value_at(table, (*part, "id")) for part in script_keys(table)]
            name = unused(f"{value[0]}-{value[1] + 1}", ids)
            table, value = with_value(table, (*value, "id"), name), name
        bench.change(with_value(table, key, value))

    def choose(
        self,
        title: str,
        options: Sequence[FormOption],
        accept: Callable[[Any], object],
        current: object = None,
        key: Key = (),
    ) -> None:
        """Open a page of options, which closes as one is chosen."""
        bench, table = self._bench, self._bench.table

        def pick(option: FormOption) -> None:
            bench.close_page()
            accept(option.value)

        def rows() -> Iterator[Element]:
            cards = [
                option_card(
                    f"option:{_key_of(one)}", one, partial(pick, one), chosen=one.value == current
                )
                for one in options
            ]
            is_brief = all(len(option.label) <= _BRIEF for option in options)
            yield from in_rows(cards, 2 if is_brief else 1)
            if not cards:
                yield note(self._words("editor.none_yet"))

        key = key if value_at(table, key) is not None else ()
        bench.open(PanelPage(lambda: title, rows, key, is_passing=True))


def _key_of(option: FormOption) -> str:
    if isinstance(value := option.value, Slot):
        return value.name
    return spot_name(value) if isinstance(value, tuple) else str(value)
