"""Islands made from a seed."""
