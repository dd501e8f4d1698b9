"""How a bot sits at a game: its view, its orders and its tasks."""
