"""Reading and writing what players keep on disk, whichever game it is for. Internal."""
