"""Ways to play a lesson, from giving the right orders blind to paying attention.

Those that react are meant to be played with a lag, which stands for a person's reflexes.
"""

RECIPE = [
    {"do": "add", "target": "3"},
    {"do": "add", "target": "2"},
    {"do": "add", "target": "4"},
    {"do": "wait", "seconds": 3},
    {"do": "add", "target": "1"},
    {"do": "show"},
]
# As the window gives it.
CAREFUL_RECIPE = [
    {**({"do": "simmer"} if it["do"] == "wait" else it), "careful": True} for it in RECIPE
]
PAIR = ("harry", "hermione")


async def idle(player):
    pass


async def blind(player, name="harry", recipe=RECIPE):
    for order in recipe:
        player.give(name, **order)


async def both_blind(player):
    for name in PAIR:
        await blind(player, name)


async def both_careful(player):
    for name in PAIR:
        await blind(player, name, CAREFUL_RECIPE)


async def _cover_at_each_wind_up(player, name):
    def is_open_to_attack(view):
        me = view.wizards.get(name)
        attacked = view.attackers(name)
        return me and attacked and not any(it.do == "guard" for it in me.orders)

    while await player.until(is_open_to_attack):
        await player.give(name, "guard")


async def covering(player):
    """Harry has the whole recipe queued, and all that the player does is press Cover."""
    await blind(player, "harry", CAREFUL_RECIPE)
    await _cover_at_each_wind_up(player, "harry")


async def _keep_busy(player, choose, names=PAIR, *, covers=True):
    """Cover whoever is threatened, and have whoever is idle brew the potion that is chosen."""

    def next_order(view):
        for name in view.threatened if covers else ():
            if not any(order.do == "guard" for order in view.wizards[name].orders):
                return name, "guard", None
        potions = ((name, choose(view)) for name in view.idle if name in names)
        return next(((name, "brew", potion) for name, potion in potions if potion), None)

    while True:
        if order := next_order(player.view):
            name, do, target = order
            player.give(name, do, target=target)
            await player.sleep(player.lag)
        await player.sleep(0.1)


def _target(view):
    return view.recipe.makes


async def keep_watch(player):
    await _keep_busy(player, lambda view: None)


async def brew_alone(player, names=PAIR):
    """Both are told to brew, and told again whenever they stop. Nobody covers."""
    await _keep_busy(player, _target, names, covers=False)


async def attentive(player):
    """Harry is told to brew, again whenever he stops, and covers as soon as he is threatened."""
    await _keep_busy(player, _target, ["harry"])


async def both_attentive(player):
    await _keep_busy(player, _target)


def _dearest_for_one(view):
    """Pick the dearest potion for one student, and if possible not the one that the other has."""
    taken = [student.potion for student in view.pair]
    potions = [potion for potion in view.blackboard if potion.recipe.hands == 1]
    best = max(potions, key=lambda up: (up.formula not in taken, up.points), default=None)
    return best and best.formula


async def simple(player):
    """In a class, give each idle student the dearest one-student potion, and cover."""
    await _keep_busy(player, _dearest_for_one)


def _nearest_claim(view):
    """Pick the one-student potion that is nearest to changing hands, and not the other's."""

    def brews_off(potion):
        claim = view.haul.claims[potion.key]
        is_taken = potion.formula in (student.potion for student in view.pair)
        return is_taken, max(map(claim.to_take, view.points)), claim.holder == "gryffindor"

    potions = [potion for potion in view.blackboard if potion.recipe.hands == 1]
    return min(potions, key=brews_off).formula


async def nearest_claim(player):
    """In the hold, give each idle student the potion that is most in the balance, and cover."""
    await _keep_busy(player, _nearest_claim)
