"""From bytes to text, whatever program saved them."""

import codecs
import json


def decode(data: bytes) -> str:
    """Text in UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    encoding = json.detect_encoding(data)
    try:
        text = codecs.decode(data, encoding)
    except UnicodeDecodeError:
        # Only notes and curly quotes can be affected: all that matters in a record is ASCII.
        has_utf8 = not data.decode("utf-8", "ignore").isascii()
        text = data.decode(
            "cp1252" if encoding == "utf-8" and not has_utf8 else encoding, "replace"
        )
    return text.replace("\r\n", "\n").replace("\r", "\n")
