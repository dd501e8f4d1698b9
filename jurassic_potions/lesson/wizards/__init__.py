"""What each wizard does: the pair's orders, the rivals' plans and everyone's walking."""
