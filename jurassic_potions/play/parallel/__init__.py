"""Work that goes on beside the main thread: a thread for slow jobs, and processes for bots."""
