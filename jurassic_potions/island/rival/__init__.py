"""The rival, Malfoy: his poaching, the ways to foil it, and what the party knows of it (I36)."""
