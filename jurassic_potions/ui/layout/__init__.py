"""What screens are built from: the page that takes clicks, and the widgets on it."""
