"""The tour's stops at the screens round a full class."""

from attrs import evolve

from jurassic_potions.lesson.world.contest import Award, Deed

# Each is a share of the class, a student, and their points.
GOOD_CLASS = [
    (0.1, "harry", 120), (0.2, "hermione", 185), (0.3, "harry", -5), (0.4, "harry", 190),
    (0.5, "harry", -5), (0.6, "hermione", 170), (0.7, "harry", -5), (0.8, "harry", 220),
    (0.9, "hermione", 210),
]  # fmt: skip


def ring_the_bell(player, *awards, seconds=2):
    """Cut the class that is showing short, and end it as if these points had been won."""
    world = player.game.playthrough.world
    start, potion = world.tick, next(iter(world.level.prizes))
    world.contest.bell = start + seconds * 60
    for n, (share, who, points) in enumerate(awards):
        player.run_to(start + share * seconds * 60)
        deed = Deed.POTION if points > 0 else (Deed.WRONG, Deed.SCOLDING)[n % 4 // 2]
        house, formula = str(world.named[who].house), potion if points > 0 else None
        world.contest.awards.append(Award(world.tick, who, house, deed, points, formula))
    player.run_to(world.contest.bell)
    return player.until_screen("PointsEndScreen")


def class_menus(player):
    """From the title screen, and back to it."""
    player.press("lesson", "featured:class")
    yield "class-page"
    player.press("daily", "menu")
    yield "class-pause"
    player.click("resume")
    ring_the_bell(player, *GOOD_CLASS, seconds=240)
    yield "class-won"
    player.click("again")
    playthrough = player.game.playthrough
    playthrough.meta = evolve(playthrough.meta, retuned=True)
    ring_the_bell(player, (0.2, "harry", -5), (0.6, "malfoy", 30))
    yield "class-lost"
    player.press("menu", "mission:the-fork", "start")
    ring_the_bell(player, *GOOD_CLASS[:7])
    yield "class-mission-won"
    player.click("menu")
    yield "campaign-with-bests"
    player.click("featured:class")
    yield "class-page-with-bests"
    player.click("tutorial")
    yield "class-tutorial"
    player.press("menu", "title")
