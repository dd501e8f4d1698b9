"""Every kind of edit, each made at random."""

from jurassic_potions.editor import own_kinds, recipes, templates
from jurassic_potions.editor.board import painting, regions, shapes
from jurassic_potions.editor.board.formats import format_of
from jurassic_potions.editor.board.painting import RUBBER, Brush
from jurassic_potions.editor.board.shapes import CellRegion
from jurassic_potions.editor.slots import Form
from jurassic_potions.editor.tables import entries_at, value_at, with_entry, with_value
from jurassic_potions.engine.grid import size_of
from tests.tuned import tuning_for

TEXTS = ["Plain", 'Żółć "and" \\ # [x]', "It's '''"]
BRUSHES = {
    "island": [
        *map(Brush, '~.T"wB'),
        Brush(list="unit", kind="scout"),
        Brush(list="unit", kind="leader", most=1),
        Brush(list="finds", kind="chest"),
        Brush(list="detectors"),
    ],
    "lesson": [*map(Brush, " #~@!+1")],
}


def _cell(table, luck):
    return tuple(luck.randrange(side) for side in size_of(format_of(table).rows(table)))


def _region(table, luck):
    return CellRegion.between(_cell(table, luck), _cell(table, luck))


def _draw(table, luck):
    start, end, format = _cell(table, luck), _cell(table, luck), format_of(table)
    brush = luck.choice([RUBBER, *BRUSHES[format.game]])
    wide = shapes.thickened(shapes.line(start, end), 1), shapes.patch_round(format.rows(table), end)
    return painting.paint(table, [end] if brush.list else luck.choice(wide), brush)


def _drag(table, luck):
    cells = [piece.at for piece in format_of(table).pieces(table)] or [_cell(table, luck)]
    return painting.dragged(table, luck.choice(cells), _cell(table, luck))


def _rearrange(table, luck):
    region, across = _region(table, luck), luck.random() < 0.5
    clip = regions.copy(table, region).mirrored(across=across)
    return luck.choice(
        [
            lambda: regions.pasted(table, clip, _cell(table, luck)),
            lambda: regions.moved(table, region, -region.left, -region.top),
            lambda: regions.mirrored(table, region, across=across),
            lambda: regions.cleared(table, region),
            lambda: regions.resized(table, region.grown(2)),
        ]
    )()


def _add_to_the_story(table, luck):
    name = luck.choice(["goal", "trigger"])
    pattern = luck.choice(list(getattr(templates.settings(), name).values()))
    table = with_entry(table, (name,), pattern.table)
    return _filled_in(table, format_of(table).root(table).child(name).children()[-1], luck)


def _filled_in(table, slot, luck):
    value = templates.completed(slot, _cell(table, luck), lambda _: luck.choice(TEXTS))
    return with_value(table, slot.key, value)


def _use_a_form(table, luck):
    slot = format_of(table).root(table)
    while parts := [one for one in slot.children() if one.name not in ("game", "map", "ferns")]:
        slot = luck.choice(parts)
        if slot.value is None or luck.random() < 0.3:
            break
    if slot.form is Form.OTHER:
        return table
    return with_value(table, slot.key, None) if slot.value else _filled_in(table, slot, luck)


def _drop_from_the_story(table, luck):
    count = len(entries_at(table, (name := luck.choice(["goal", "trigger"]),)))
    return with_value(table, (name, luck.randrange(count)), None) if count else table


def _invent(table, luck):
    if format_of(table).game == "island":
        if own := [k for k in value_at(table, ("tuning", "island")) or () if k.startswith("own")]:
            return own_kinds.without_kind(table, own[0])
        return own_kinds.with_kind(table, tuning_for("island"), "scout", "Own", "teal")[0]
    names = list(recipes.brews_of(table)) or ["nothing"]
    if luck.random() < 0.3 and len(names) > 1:
        return recipes.without_brew(table, luck.choice(names))
    entry = {"recipe": recipes.recipe(luck.choice(names), 2), "description": luck.choice(TEXTS)}
    return recipes.with_brew(table, "potions", entry)[0]


EDITS = [_draw, _drag, _rearrange, _add_to_the_story, _use_a_form, _drop_from_the_story, _invent]


def any_edit(table, luck):
    return luck.choice(EDITS)(table, luck)
