"""What people and machines can do. `table.py` lists the abilities."""
