"""The `begum` command: one file for each of its commands."""
