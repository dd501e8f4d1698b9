"""The rival and the great beasts in the window: their cards, their sprites and their news."""
