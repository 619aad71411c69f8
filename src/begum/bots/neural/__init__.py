"""The three small networks, run with numpy alone, and their weights."""
