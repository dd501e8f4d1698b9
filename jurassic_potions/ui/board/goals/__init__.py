"""A level's goals, and what is said in it, as both games show them."""
