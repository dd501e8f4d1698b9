"""The island expedition: catch every dinosaur and bring it to the base in time. Internal."""
