"""What a lesson is made of: the room, the wizards, their cauldrons and what each side knows."""
