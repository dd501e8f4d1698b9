"""The running of a bot: its view, its orders and its tasks."""
