"""The fast kernel: Hearts on bit sets, compiled with numba and held to `begum.rules` by a test.

A set of cards is an int64 whose bit `suit * 13 + rank - 2` is that card, as `Card` counts them.
A hand in progress (a *state*) and a rule set (its *params*) are each one row of int64; `layout.py`
names the columns. Many states are the rows of one array, and are played side by side.
"""
