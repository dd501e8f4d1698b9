"""The voyage: a route of wild islands, each after a class and a shop. It is above both games."""
