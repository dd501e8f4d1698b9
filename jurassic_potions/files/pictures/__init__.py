"""Pictures from anywhere. Each is drawn once, in a child process, and kept as a small bitmap."""
