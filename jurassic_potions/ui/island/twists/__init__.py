"""How a twist is shown: on the map, by what stands on it, and in the top bar."""
