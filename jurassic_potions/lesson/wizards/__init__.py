"""The wizards' behaviour: the pair's orders, the rivals' plans and everyone's walking."""
