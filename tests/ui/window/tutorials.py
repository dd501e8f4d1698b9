"""Both tutorials, played by doing only what the screen says."""


def play_lesson_tutorial(player):
    player.until_text("Click Hermione")
    player.click("hermione")
    player.until_text("nettles")
    player.right_click((3, 1))
    player.until_text("door of the store room")
    player.click("harry")
    player.until_text("Right-click the marked spot")
    player.right_click((10, 7))
    player.until_text("That is Crabbe")
    player.click("hermione")
    player.until_text("Press C to cover")
    player.until_text("Crabbe is about to pour on Hermione")
    player.key("c")
    player.until_text("Morning dew comes next")
    player.right_click((9, 1))
    player.until_text("Now make a mistake")
    player.click("harry")
    player.right_click((8, 5))
    play_lesson_tutorial_from_the_pour(player)


def play_lesson_tutorial_from_the_pour(player):
    player.until_text("right-click a classmate")
    player.right_click("student-1")
    player.until_text("Press Space, and click Hermione")
    player.key("space")
    player.click("hermione")
    finish_lesson_tutorial(player)


def finish_lesson_tutorial(player):
    player.until_text("Orders work in pause")
    player.right_click((8, 5))
    player.right_click("snape", shift=True)
    player.until_text("Press Space to play on")
    player.key("space")
    player.until_text("You have won!")


def play_island_tutorial(player):
    play_island_tutorial_to_the_catch(player)
    player.key("equal", "equal")
    play_island_tutorial_from_the_builder(player)


def play_island_tutorial_to_the_catch(player):
    player.until_text("Click the scout")
    player.click("scout-1")
    player.until_text("Press E")
    player.key("e")
    player.until_text("Press D")
    player.key("d")
    player.click((12, 6))
    player.until_text("Click the transporter")
    player.click("transporter-1")
    player.until_text("to have it serve")
    player.key("v")
    player.until_text("Drag a box")
    player.drag((6, 8), (8, 10))
    player.until_text("Right-click the brontosaur")
    player.right_click("brontosaur-1")
    player.until_text("Caught!")


def play_island_tutorial_from_the_builder(player):
    player.until_text("Click the builder")
    player.click("builder-1")
    player.until_text("marked spot on the river")
    player.right_click((16, 6))
    play_island_tutorial_from_the_bridge(player)


def play_island_tutorial_from_the_bridge(player):
    player.until_text("Click the clearer")
    player.click("clearer-1")
    player.until_text("beyond the trees")
    player.right_click((20, 6))
    player.until_text("The way is open")
    player.key("a")
    player.right_click((21, 6))
    player.until(lambda seen: "brontosaur-2" in seen["figures"])
    player.right_click("brontosaur-2")
    player.until_text("You have won!")
