"""The voyage: legs of a class, a shop and a wild island each. It stands above both games."""
