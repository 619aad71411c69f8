"""The load benchmark: simulated players on real WebSockets, against a server in another process."""
