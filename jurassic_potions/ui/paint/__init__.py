"""The painter: our SVG and text become bitmaps, and a frame is a few batches of quads."""
