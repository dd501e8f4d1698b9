"""The tutorials, played by doing only what the screen says."""


def _click(what):
    return lambda player: player.click(what)


def _key(name):
    return lambda player: player.key(name)


def _right_click(what):
    return lambda player: player.right_click(what)


def _wait(player):
    pass


def _click_the_marked_bar(player):
    player.click(player.game.tutorial.advice.point)


def _cover_at_the_alarm(player):
    if "cover:harry" in (spots := player.seen["spots"]) or "cover:hermione" in spots:
        player.key("c")


def _keep_both_busy(player):
    for place, name in enumerate(player.view.idle):
        player.click(f"potion:{place}:{name}")


def _aim(key, cell):
    def aim(player):
        player.key(key)
        player.click(cell)

    return aim


def _hunt(name, otherwise):
    def hunt(player):
        marks = {mark.name: mark.at for mark in player.view.marks.values()}
        player.right_click(name if name in player.seen["figures"] else marks.get(name, otherwise))

    return hunt


# What a player does on reading each piece of advice.
ANSWERS = {
    "lesson": {
        "brew": _click("potion:0"),
        "select": _click("unit:hermione"),
        "by_hand": _right_click((3, 1)),
        "start": _key("space"),
        "guard": _cover_at_the_alarm,
        "finish": _wait,
        "spoiled": _click_the_marked_bar,
    },
    "class": {
        "blackboard": _click("potion:0"),
        "both": _click("potion:1"),
        "start": _key("space"),
        "tree": _wait,
        "race": _keep_both_busy,
        "bell": _wait,
        "spoiled": _click_the_marked_bar,
    },
    "island": {
        "select": _click("unit:scout-1"),
        "explore": _key("e"),
        "exploring": _wait,
        "scout": _click("unit:scout-1"),
        "detector": _aim("d", (12, 6)),
        "transporter": _click("unit:transporter-1"),
        "serve": _key("v"),
        "catchers": _key("a"),
        "hunt": _hunt("brontosaur-1", (14, 4)),
        "hunting": _wait,
        "hauled": _wait,
        "builder": _click("unit:builder-1"),
        "cross": _right_click((16, 6)),
        "supplied": _wait,
        "clearer": _click("unit:clearer-1"),
        "road": _right_click((20, 6)),
        "cutting": _wait,
        "catchers_again": _key("a"),
        "ambush": _aim("s", (22, 6)),
        "lurking": _wait,
        "finish": _wait,
        "mishap": _key("BackSpace"),
    },
}


def advice_of(player):
    return player.game.tutorial.advice.say


def obey(player, *, until=None, most_seconds=400, check=lambda player: None):
    """Do as told, until the game ends or some advice is given. Return all the advice, in order."""
    given = []
    for _ in range(most_seconds // 2):
        if player.view.ending or (advice := advice_of(player)) == until:
            return given
        check(player)
        given += [] if given[-1:] == [advice] else [advice]
        ANSWERS[player.game.tutorial.name][advice](player)
        if advice_of(player) == advice:
            player.run_for(2)
    raise AssertionError(f"the tutorial is stuck, after {given[-8:]}")
