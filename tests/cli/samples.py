"""Small files of each kind."""

ISLAND = """\
game = "island"
name = "Wyspa żółwi"
time_limit_seconds = 20
map = '''
~~~~~~~~~~
~B......T~
~.......T~
~~~~~~~~~~
'''
unit = [
    { kind = "leader", at = [2, 1] },
    { kind = "catcher", at = [2, 2] },
    { kind = "brontosaur", at = [7, 1] },
]
"""

LESSON = """\
game = "lesson"
name = "Żrąca lekcja"
speed = 6
target = "brew"
map = '''
#########
#1 @ @ 2#
#   !   #
# % & % #
#########
'''

[ingredients]
salt = { mark = "1", name = "Sól", description = "Biały proszek" }
root = { mark = "2", name = "Korzeń", description = "Żółty korzeń" }

[potions]
brew = { recipe = "salt + root", description = "Mętny wywar" }
"""

ORDERS = """\
# Zażółć
[[order]]
unit = "harry"
do = "add"
target = "1"

[[order]]
tick = 200
unit = "hermione"
do = "move"
to = [6, 2]
"""

BOT = """\
async def play(player):
    print("thinking")
    await player.give("harry", "add", target="1")
    await player.give("harry", "add", target="2")
    await player.give("harry", "show")
"""

PEACE = "[lesson]\nmalfoy.normal.reading_seconds = 36000\ncronies.pace = 0\nsnape.pace = 0\n"
SMALLTALK = """\
a := (Ingredient new: 'Salt' mark: '1') description: 'White'.
b := (Ingredient new: 'Root' mark: '2') description: 'Yellow'.
((a + b) description: 'Murky') wins.
GameLevel map: #('#########' '#1 @ @ 2#' '#% &!  %#' '#########') ingredients: {a. b} speed: 6
"""
