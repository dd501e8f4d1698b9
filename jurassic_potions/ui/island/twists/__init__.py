"""A twist as it is shown: on the map, by what stands on it, and in the top bar."""
