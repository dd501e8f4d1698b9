"""The parts that both games' side panels and bars are built from."""
