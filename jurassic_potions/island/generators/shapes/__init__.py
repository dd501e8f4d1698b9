"""A file for each shape of wild island.

Each has `draw(sketch, divided)`, which draws the coast and the terrain as nature left them. If
`divided`, water must cut some of the land off. The base and the ways through come afterwards.
"""
