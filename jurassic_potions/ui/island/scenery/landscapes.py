"""An island's colours, plants and rocks, from `data/scenery/islands.toml`."""

from attrs import frozen

from jurassic_potions.files.looks import ColourName
from jurassic_potions.files.tuning import Share
from jurassic_potions.island.world.level import Shape
from jurassic_potions.ui.board.scenery.files import colour_named, read_looks
from jurassic_potions.ui.paint.style import Colour


@frozen
class LandscapeStyle:
    """The file says what each key is for."""

    colours: dict[str, ColourName]
    woods: tuple[tuple[str, ...], ...]
    shore_trees: tuple[str, ...]
    undergrowth: tuple[str, ...]
    meadows: tuple[tuple[str, ...], ...]
    waterside: tuple[str, ...]
    peaks: tuple[str, ...]
    crags: tuple[str, ...]
    boulders: tuple[str, ...]
    stones: tuple[str, ...]
    bare_rock: Share
    rugged: bool
    landmark: str

    def colour(self, name: str) -> Colour:
        return colour_named(self.colours[name])

    def in_shader(self, colour: str) -> str:
        return "vec3({}, {}, {})".format(*self.colour(colour))


LANDSCAPES = {
    Shape(key): landscape for key, landscape in read_looks("islands", LandscapeStyle).items()
}
CLASSIC = LANDSCAPES[Shape.CLASSIC]
