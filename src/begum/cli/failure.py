"""How a command gives up."""


class Failure(Exception):
    """Ends the command with this one line on standard error, and no traceback."""
