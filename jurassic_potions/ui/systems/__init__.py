"""What pyglet leaves for us to do differently on each operating system."""
