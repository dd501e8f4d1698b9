"""Who and what there is on an island."""

from enum import StrEnum

from jurassic_potions.island.world.terrain import BRIDGE, FOREST, RIVER, ROAD


class Kind(StrEnum):
    LEADER = "leader"
    SCOUT = "scout"
    CLIMBER = "climber"
    SWIMMER = "swimmer"
    CATCHER = "catcher"
    TRANSPORTER = "transporter"
    BUILDER = "builder"
    CLEARER = "clearer"
    TYRANNOSAUR = "tyrannosaur"
    BRONTOSAUR = "brontosaur"


class Cargo(StrEnum):
    FUEL = "fuel"
    MATERIAL = "material"
    DETECTORS = "detectors"
    DINOSAURS = "dinosaurs"


class State(StrEnum):
    """How far a dinosaur has come on its way to the base."""

    FREE = "free"
    HELD = "held"
    CARRIED = "carried"
    DELIVERED = "delivered"


class Mood(StrEnum):
    """What a dinosaur is doing, as anyone who watches it can tell."""

    GRAZING = "grazing"
    DRINKING = "drinking"
    ROAMING = "roaming"
    ROARING = "roaring"  # about to charge
    CHASING = "chasing"
    FLEEING = "fleeing"
    CORNERED = "cornered"
    RESTING = "resting"  # out of breath


PEOPLE = (Kind.LEADER, Kind.SCOUT, Kind.CLIMBER, Kind.SWIMMER)
MACHINES = (Kind.CATCHER, Kind.TRANSPORTER, Kind.BUILDER, Kind.CLEARER)
DINOSAURS = (Kind.TYRANNOSAUR, Kind.BRONTOSAUR)

DETECTOR = "detector"
THE_BASE = "base"  # as the target of an order

# The terrain that a machine works on, and what it makes of it (I12, I13).
WORKS: dict[str, tuple[str, str]] = {Kind.CLEARER: (FOREST, ROAD), Kind.BUILDER: (RIVER, BRIDGE)}
