"""The island's part in the menus, the help and the end screen."""

from collections.abc import Callable, Iterator

from jurassic_potions.files.words import Words
from jurassic_potions.island.levels import shop
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.play.game_setup import Prepared
from jurassic_potions.ui.app import App
from jurassic_potions.ui.board.presentation import CastMember, Presentation
from jurassic_potions.ui.island import looks
from jurassic_potions.ui.island.shop import Shop
from jurassic_potions.ui.island.stage import IslandStage


def _cast(words: Words, view: IslandView) -> Iterator[CastMember]:
    tuning = view.tuning
    dinosaurs = [key for key, kind in tuning.kinds.items() if kind.is_dinosaur]
    for key in (tuning.leading_kind.key, *shop.wares(tuning), *dinosaurs):
        picture, about = looks.picture_of(tuning, key), looks.about(words, tuning, key)
        yield CastMember(picture, words.name(key), about, shop.figures(tuning, key))


def _shop(app: App, game: Prepared, set_out: Callable[[shop.Party], object]) -> Shop | None:
    if not game.level.has_shop(game.tuning):
        return None
    return Shop(app, game.level, game.tuning, game.setup.difficulty, game.setup.seed, set_out)


PRESENTATION = Presentation(
    icon="map",
    mascot="kinds/brontosaur",
    stage=IslandStage,
    won=("kinds/brontosaur", "icons/trophy", "kinds/leader"),
    lost=("island/tracks", "kinds/tyrannosaur-roar", "island/tracks"),
    moments={"sighted": "eye", "caught": "hunt", "bridged": "bridge"},
    rules={
        "aim": "icons/trophy",
        "find": "icons/eye",
        "catch": "icons/hunt",
        "haul": "icons/collect",
        "build": "icons/bridge",
        "fuel": "island/fuel",
    },
    cast=_cast,
    shop=_shop,
)
