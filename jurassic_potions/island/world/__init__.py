"""What an expedition is made of, as data: terrain, kinds, units, and what the party knows."""
