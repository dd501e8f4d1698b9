"""The work that pyglet leaves for us to do differently on each operating system."""
