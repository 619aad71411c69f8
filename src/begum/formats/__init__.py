"""Files as people save or type them: bytes to text, and text to records, as JSON or as lines.

A value's own JSON object is read and written by its `parse` and `to_json`, in `begum.rules`.
"""
