"""How the bot meets the rival and the great beasts."""
