"""Self-play training of the bots' networks. Run `python -m training --help`."""
