"""A level's map and the pieces on it, and the edits that a mouse makes to them."""
