"""What any server needs: the database, the bus, jobs, background tasks and limits."""
