"""Measures of speed and strength. Each prints its figures, beside a peer or a baseline."""
