"""A hand as lines of text, in English or Hindi, as `docs/records.md` describes."""
