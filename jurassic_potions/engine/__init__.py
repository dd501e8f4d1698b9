"""What both games stand on: time, space, orders and the actors' tasks. Internal."""
