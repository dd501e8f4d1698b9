"""The editor without its window: a level as a document, and all that can be done to one.

A level is held as its file's table. An edit is a function from one table to the next, and never
changes the first, so that undoing is only a list of tables.
"""
