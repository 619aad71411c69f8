"""Running bots and the coach in other processes."""
