"""An island's colours, plants and rocks, from `data/scenery/islands.toml`."""

from attrs import frozen

from jurassic_potions.files.looks import ColourName
from jurassic_potions.ui.board.looks import paint, read_looks


@frozen
class Landscape:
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

    def in_shader(self, colour: str) -> str:
        return "vec3({}, {}, {})".format(*paint(self.colours[colour]))


LANDSCAPES = read_looks("islands", Landscape)
CLASSIC = LANDSCAPES["classic"]
