"""What both games' boards are made of: a stage that draws a view, and a commander that orders."""
