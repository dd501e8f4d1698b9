"""What dinosaurs do. `mind.py` lists the habits."""
