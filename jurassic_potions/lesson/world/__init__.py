"""A lesson's parts: the room, the wizards, their cauldrons and what each side knows."""
