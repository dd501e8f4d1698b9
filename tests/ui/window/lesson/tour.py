"""The tour's stops in the lesson and the full class, and at the screens round them."""

from attrs import evolve

from tests.ui.window.lesson.ways import GOOD_CLASS, SMALL_CLASS, play_for_two, ring_the_bell
from tests.ui.window.sheets import help_pages, pages


def lesson_tour(player):
    for part in (_lesson, _full_class, class_menus):
        yield from part(player)


def _lesson(player):
    player.play("lesson", seed=1)
    player.key("3", "shift+2", "shift+4")
    yield "lesson-start"
    player.run_to(600)
    yield "lesson"
    player.click("more_orders")
    yield "lesson-all-orders"
    player.click("order:book")
    yield "book"
    player.click("book:others")
    yield from pages(player, "book-mixtures")
    player.click("back")
    yield from help_pages(player, "lesson")
    player.click("menu")
    yield "pause"
    player.click("save")
    yield "naming"
    player.press("menu.save", "resume")
    player.run_to(60 * 600)
    player.until_screen("EndScreen")
    yield "lost"
    player.press("menu", "tab:free_play", "players:two", "start")
    yield "two-players"
    player.press("menu", "title")


def _full_class(player):
    player.play("class", seed=3, difficulty="easy")
    yield "class-start"
    player.press("potion:2", "potion:0")
    player.run_to(60 * 15)
    yield "class"
    player.run_until(lambda view: view.threatened)
    yield "class-attack"
    player.run_to(60 * 190)
    player.click("potion:1")
    yield "class-last-minute"
    player.click("more_orders")
    yield "class-all-orders"
    player.click("order:book")
    yield from pages(player, "class-book")
    player.click("book:known")
    yield from pages(player, "class-book-mixtures")
    player.click("back")
    yield from help_pages(player, "class")
    player.press("menu", "title")
    play_for_two(player, SMALL_CLASS)
    player.key("f", "slash", "slash", "slash")
    player.run_to(60 * 70)
    yield "class-for-two"
    player.press("menu", "title")


def class_menus(player):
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
    player.press("best_games", "difficulty:normal")
    yield "class-best-games"
    player.click("watch:1")
    yield "class-viewer"
    player.press("menu", "back")
    player.click("tutorial")
    yield "class-tutorial"
    player.press("menu", "title")
