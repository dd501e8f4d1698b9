"""What is made of each tick's events: the others' remarks, and the tally of the pair's losses.

Neither has any effect on play.
"""
