"""The bot's play in a full class: what each student goes for, and why."""
