"""Clears abandoned tables away. `begum serve --keep-abandoned` turns it on."""
