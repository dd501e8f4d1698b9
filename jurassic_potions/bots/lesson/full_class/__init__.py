"""How the bot plays a full class: what each student goes for, and why."""
