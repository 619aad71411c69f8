"""Files named on the command line."""

import sys
from pathlib import Path

from begum.cli.failure import Failure

LARGEST_FILE = 256 * 2**20


def read_file(name: str) -> bytes:
    """The bytes of a file, or of standard input for `-`."""
    try:
        with sys.stdin.buffer if name == "-" else Path(name).expanduser().open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Failure(f"Cannot read {name}: {error.strerror}.") from None
    if len(data) > LARGEST_FILE:
        raise Failure(f"{name} is larger than {LARGEST_FILE // 2**20} MB. Split it into parts.")
    return data
