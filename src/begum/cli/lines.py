"""Lines from a pipe or a keyboard, each handed on as soon as it is complete."""

import codecs
import re
from collections.abc import Iterator
from typing import BinaryIO

from begum.formats.encoding import encoding_of

_CHUNK = 65_536
_LINE_END = re.compile(r"[\r\n]")
_BLANK = re.compile(r"[\s\ufeff\u200b\x1a]*")


def read_lines(stream: BinaryIO, longest: int) -> Iterator[str]:
    """Yield the lines that are not blank, in UTF-8, UTF-16 or UTF-32 and with any line ending.

    A line of over `longest` characters is cut one past that, and is never held whole in memory.
    """
    unfinished = ""
    for text in _decode(stream):
        *lines, unfinished = (line[: longest + 1] for line in _LINE_END.split(unfinished + text))
        yield from (line for line in lines if len(line) > longest or not _BLANK.fullmatch(line))
    if not _BLANK.fullmatch(unfinished):
        yield unfinished


def _decode(stream: BinaryIO) -> Iterator[str]:
    # `read1` returns what has come so far, where `read` would wait for a whole chunk.
    read = getattr(stream, "read1", stream.read)
    chunk = read(_CHUNK)
    decoder = codecs.getincrementaldecoder(encoding_of(chunk))(errors="replace")
    while chunk:
        yield decoder.decode(chunk)
        chunk = read(_CHUNK)
    yield decoder.decode(b"", final=True)
