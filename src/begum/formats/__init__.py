"""Files and text as people save or type them: bytes to text, text to JSON, and files of records.

A value's own JSON object is read and written by its `parse` and `to_json`, in `begum.rules`.
"""
