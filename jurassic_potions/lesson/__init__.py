"""The potions lesson: Harry and Hermione race Malfoy to a potion. Internal."""
