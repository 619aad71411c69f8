"""The portraits that people choose from. Each is a file in web/static/art/portraits."""

from typing import Literal

# The bots' portraits are not here, so that nobody can look like a bot.
Portrait = Literal[
    "jasmine", "dastar", "scarf", "curls", "silver", "poet",
    "rose", "safa", "bob", "spectacles", "peacock", "elephant",
]  # fmt: skip
