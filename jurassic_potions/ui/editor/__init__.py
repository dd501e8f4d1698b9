"""The editor's screens. What an edit does to a level is in the package `editor`."""
