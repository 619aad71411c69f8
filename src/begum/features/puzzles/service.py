"""Sets people puzzles, and judges their answers."""

from begum.play.services import Services


class Puzzles:
    def __init__(self, services: Services) -> None:
        self._database = services.database
