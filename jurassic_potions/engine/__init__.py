"""What every game stands on: time, space, orders and the actors' tasks. Internal."""
