"""The island's part in the menus, the help and the end screen."""

from collections.abc import Callable, Iterator

from jurassic_potions.engine.clock import countdown_face
from jurassic_potions.files.words import Words
from jurassic_potions.island.levels import shop
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world import terrain
from jurassic_potions.island.world.units import RIVAL
from jurassic_potions.play.game_setup import Prepared
from jurassic_potions.ui.board.goals import standing
from jurassic_potions.ui.board.presentation import CastMember, FieldGuide, Presentation
from jurassic_potions.ui.board.sketches import sketch
from jurassic_potions.ui.island import looks, species
from jurassic_potions.ui.island.encounters.sprites import MALFOY
from jurassic_potions.ui.island.scene import IslandScene
from jurassic_potions.ui.island.scenery import cloud
from jurassic_potions.ui.island.scorecard import scorecard
from jurassic_potions.ui.island.shop.screen import Shop
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.text import joined

MAP_COLOURS = {
    terrain.FLAT: "#a9cb62", terrain.FOREST: "#2f7d45", terrain.ROAD: "#c9a46a",
    terrain.ROCK: "#8b8391", terrain.RIVER: "#5db4dc", terrain.BRIDGE: "#a9713a",
    terrain.BASE: "#fff8e4", terrain.UNKNOWN: "#b9bdcc",
}  # fmt: skip
_RULES = {
    "aim": "icons/trophy",
    "find": "icons/eye",
    "signs": "island/footprint",
    "catch": "icons/hunt",
    "ambush": "icons/ambush",
    "haul": "icons/collect",
    "build": "icons/bridge",
    "fuel": "island/fuel",
    "finds": "finds/chest",
    "alerts": "icons/warning",
    "potions": "icons/hand",
}


def _rules_here(view: IslandView) -> dict[str, str]:
    """Leave out what is said of the fog where there is none, and add any barge."""
    foggy = () if view.tuning.rules.fog else ("find", "signs")
    rules = _RULES | ({"barge": "island/barge"} if view.barges else {})
    return {f"help.island.{rule}": rules[rule] for rule in rules if rule not in foggy}


def _cast(words: Words, view: IslandView) -> Iterator[CastMember]:
    tuning, dinosaurs = view.tuning, species.possible_on(view)
    for key in (tuning.leading_kind.key, *shop.wares(tuning), *dinosaurs):
        picture, about = looks.picture_of(tuning, key), looks.about(words, tuning, key)
        figures, to_meet = shop.figures(tuning, key), key if key in dinosaurs else None
        yield CastMember(picture, words.name(key), about, figures, to_meet)
    if view.rival:
        yield CastMember(MALFOY, words.name(RIVAL), words("rival.about"), [])


def _shop(app: App, game: Prepared, set_out: Callable[[shop.Party], object]) -> Shop | None:
    return Shop(app, game, set_out) if game.level.has_shop(game.tuning) else None


def _sketch(view: IslandView) -> Picture:
    dots = [(member.at, "#ffd23f") for member in view.party.values()]
    dots += [(dinosaur.at, "#c2412f") for dinosaur in view.dinosaurs.values()]
    return sketch(view.rows, MAP_COLOURS, "#2f6f95", dots)


def _status(words: Words, view: IslandView) -> str:
    delivered = words("status.delivered", done=len(view.delivered), all=view.dinosaurs_in_all)
    facts = [standing.count(words, view.goals) or delivered]
    facts.append(words("status.time_left", time=countdown_face(view.time_limit - view.tick)))
    if view.people_lost:
        facts.append(words("status.people_lost", n=view.people_lost))
    return joined(*facts)


PRESENTATION = Presentation(
    scene=IslandScene,
    won=("kinds/brontosaur", "icons/trophy", "kinds/leader"),
    lost=("island/tracks", "kinds/tyrannosaur-roar", "island/tracks"),
    moments={
        "sighted": "eye",
        "caught": "hunt",
        "bridged": "bridge",
        "found": "star",
        "goal_met": "flag",
        "tore_free": "hunt",
        "rival_netted": "hunt",
    },
    setbacks={
        "unit_idle": "icons/idle",
        "searching": "icons/explore",
        "holding": "icons/collect",
        "dry": "island/fuel",
        "no_material": "island/material",
        "blocked": "icons/forbidden",
        "stalled": "effects/spanner",
        "in_vain": "icons/hunt",
        "eaten": "island/bones",
        "leader_eaten": "island/bones",
        "poached": "island/rival-boat",
        "chasing": MALFOY,
    },
    rules=_rules_here,
    cast=_cast,
    sketch=_sketch,
    status=_status,
    scorecard=scorecard,
    prepare=cloud.far_and_near,
    guide=FieldGuide(species.entries, species.in_sight),
    shop=_shop,
)
