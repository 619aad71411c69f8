"""Who is asking: guests, their sessions, their names, and whom they have blocked."""
