"""Island levels: reading them, checking them and shopping for them."""
