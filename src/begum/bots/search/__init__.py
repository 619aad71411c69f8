"""Search over sampled worlds, for `expert` and for the coach."""
