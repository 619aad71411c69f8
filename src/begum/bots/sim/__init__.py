"""The fast kernel: Hearts on bit sets, held to `begum.rules` by a test.

A set of cards is an integer whose bit `suit * 13 + rank - 2` is that card, as `Card` counts them.
A *state* is one row of integers: a hand in progress, its rules and the totals. `layout.py` names
the columns. A function marked `@compilable` is plain Python, which takes a list as its state. The
modules that import `compiled.py` run the same functions through numba, on many rows side by side.
"""
