"""The screens on which saved games and recordings are listed, chosen and put somewhere safe."""
