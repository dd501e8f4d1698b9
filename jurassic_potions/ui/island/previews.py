"""The preview of what a click would order: drawn on the board, and told in the pointer's note."""

from collections.abc import Iterator, Sequence

from jurassic_potions.engine.orders import Order
from jurassic_potions.files.words import Words
from jurassic_potions.island.abilities.catching import Catching
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.view.previews import Plan
from jurassic_potions.island.view.throws import Throw
from jurassic_potions.ui.board.geometry import Board
from jurassic_potions.ui.island import looks
from jurassic_potions.ui.island.markers.clues import draw_area
from jurassic_potions.ui.island.members import seconds_until
from jurassic_potions.ui.island.moods import CHANCE
from jurassic_potions.ui.island.potions import throwing
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.layout.overlays import WARNING
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.text import joined


def draw_work(ui: Interface, board: Board, plan: Plan) -> None:
    marks = ("icons/axe", plan.to_clear), ("icons/bridge", plan.to_bridge)
    for picture, cells in (*marks, ("icons/warning", filter(None, [plan.dry_at]))):
        for cell in cells:
            ui.picture(picture, board.point(cell), max(16, board.cell * 0.8))


def draw_ambush(ui: Interface, board: Board, view: IslandView, order: Order, alpha: float) -> Box:
    """Draw the ground within which an ambush springs, and return it."""
    catching = view.party[order.unit].tuning[Catching]
    centre = board.point(view.ambush_centre(order.to or view.party[order.unit].at))
    side = board.cell * (2 * catching.ambush_cells + 1)
    draw_area(ui, centre, side, CHANCE, alpha)
    ui.picture("effects/ring", centre, board.cell * 1.6, CHANCE, alpha)
    return Box.around(centre, side, side)


def route_notes(
    words: Words, view: IslandView, given: Sequence[Order], plans: Sequence[Plan]
) -> Iterator[str]:
    """Yield the cost of some orders' journeys, and then what may spoil them."""
    if not plans:
        places = ((order.unit, order.to or view.whereabouts(order.target or "")) for order in given)
        is_flooded = any(place and view.opens_later(unit, place) for unit, place in places)
        yield words("preview.after_the_flood" if is_flooded else "preview.no_way")
        return
    worst = max(plans, key=lambda plan: (bool(plan.dry_at), not plan.can_return, plan.seconds))
    facts = [words("unit.seconds", seconds=round(worst.seconds))]
    costs = {"fuel": worst.fuel, "clear": len(worst.to_clear), "bridge": len(worst.to_bridge)}
    facts += [
        words(f"preview.{what}", n=n, material=worst.material) for what, n in costs.items() if n
    ]
    yield joined(*facts)
    if worst.dry_at or not worst.can_return:
        code = "preview.runs_dry" if worst.dry_at else "preview.no_return"
        yield WARNING + words(code, who=worst.order.unit)
    order = given[0]
    if len(plans) < len(given) and order.do == "ambush":  # one of the pair has no way there
        yield WARNING + words("preview.no_way")
    elif order.do == "ambush" and order.to not in view.baits:
        yield WARNING + words("preview.no_bait")
    if order.do == "hunt":
        yield from _hunt_notes(words, view, str(order.target), worst.seconds)


def _hunt_notes(words: Words, view: IslandView, name: str, seconds: float) -> Iterator[str]:
    dinosaur = view.dinosaurs.get(name)
    quarry = dinosaur or view.marks.get(name)
    if quarry and quarry.advice:
        yield WARNING + words("preview.in_vain")
    elif (
        dinosaur and dinosaur.chance_until and seconds_until(dinosaur.chance_until, view) < seconds
    ):
        yield WARNING + words("preview.too_late")


def throw_notes(
    words: Words, view: IslandView, order: Order, throw: Throw, next_key: str
) -> Iterator[str]:
    """Yield when a potion would land, on whom, and who could throw it sooner."""
    seconds = round(throw.seconds)
    yield words("bottle.lands", seconds=seconds) if seconds else words("bottle.lands_at_once")
    if throw.hits:
        yield words("bottle.reaches", names=looks.roll_call(words, throw.hits))
    if throw.may_miss:
        yield WARNING + words("bottle.may_miss", names=looks.roll_call(words, throw.may_miss))
    for lasts in sorted(set(throw.brief.values())):
        names = looks.roll_call(words, [name for name in throw.brief if throw.brief[name] == lasts])
        yield WARNING + words("bottle.brief", names=names, seconds=round(lasts))
    if throw.unmoved:
        yield WARNING + words("bottle.unmoved", names=looks.roll_call(words, throw.unmoved))
    elif not (throw.hits or throw.may_miss):
        yield WARNING + words("bottle.reaches_nobody")
    if sooner := throwing.sooner_carrier(view, order, throw.seconds):
        yield WARNING + words("bottle.sooner", who=sooner[0], seconds=round(sooner[1]))
    if len(throwing.carriers(view, str(order.potion))) > 1:
        yield words("bottle.other_thrower", key=next_key)
