"""Playing and watching, in the parts that both games share."""
