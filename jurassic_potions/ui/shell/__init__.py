"""The program behind the window: its stack of screens, its settings and its notices."""
