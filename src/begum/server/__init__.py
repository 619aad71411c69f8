"""Puts the core and the features together as one application, and runs it."""
