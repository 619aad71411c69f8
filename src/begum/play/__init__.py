"""Live tables: the event log, the turn scheduler, presence, the socket and their routes."""
