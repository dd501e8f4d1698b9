"""Full classes from a seed."""
