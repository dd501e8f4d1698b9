"""Each order's button: its picture and its default key. The words are under the same name."""

from typing import NamedTuple


class OrderButton(NamedTuple):
    key: str
    picture: str
    # A plain order needs no aiming, and no code in a commander: the button gives the order of its
    # own name to everyone selected, or to those of them who have `ability`.
    plain: bool = False
    ability: str | None = None
    # A main order's button always shows, and the others are a click away. True is for whoever is
    # offered the order, and a tuple for those who have any of these abilities.
    main: bool | tuple[str, ...] = False


# By the scope of their keys: "orders" is for every game.
BUTTONS: dict[str, dict[str, OrderButton]] = {
    "orders": {
        "move": OrderButton("m", "icons/move"),
        "wait": OrderButton("w", "icons/wait"),
        "stop": OrderButton("x", "icons/stop", plain=True),
    },
    "lesson": {
        "add": OrderButton("a", "icons/add"),
        "pour": OrderButton("p", "icons/pour", main=True),
        "empty": OrderButton("e", "icons/empty", main=True),
        "show": OrderButton("s", "icons/show", main=True),
        "cover": OrderButton("c", "icons/cover", main=True),
        "uncover": OrderButton("u", "icons/uncover"),
        "simmer": OrderButton("r", "icons/simmer", main=True),
        "book": OrderButton("b", "icons/book", main=True),
        "spoil": OrderButton("d", "icons/skull", main=True),
    },
    "island": {
        "hunt": OrderButton("h", "icons/hunt", main=("catching",)),
        "ambush": OrderButton("s", "icons/ambush", main=("catching",)),
        "haul": OrderButton("t", "icons/collect", main=("hauling",)),
        "supply_fuel": OrderButton("f", "icons/supply", main=True),
        "supply_material": OrderButton("g", "island/material", main=("bridging",)),
        "collect": OrderButton("c", "icons/load_cargo"),
        "load_fuel": OrderButton("j", "island/fuel"),
        "load_material": OrderButton("k", "island/material"),
        "load_detectors": OrderButton("l", "island/detector"),
        "unload": OrderButton("u", "icons/unload"),
        "place": OrderButton("d", "icons/place", main=True),
        "pick_up": OrderButton("p", "icons/pick_up"),
        "use": OrderButton("r", "icons/use"),
        "hand": OrderButton("y", "icons/hand", main=True),
        "explore": OrderButton("e", "icons/explore", plain=True, main=("detectors",)),
        "serve": OrderButton("v", "icons/serve", plain=True, ability="hauling", main=True),
        "flee": OrderButton("q", "icons/flee", main=("detectors",)),
        "home": OrderButton("b", "icons/home", main=True),
    },
}
ROWS = {action: button for scope in BUTTONS.values() for action, button in scope.items()}


def default_keys(scope: str) -> dict[str, str]:
    return {action: button.key for action, button in BUTTONS[scope].items()}
