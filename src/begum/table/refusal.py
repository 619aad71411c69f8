"""A request that is turned down."""


class Refusal(Exception):
    """`code` is stable and listed in `docs/api.md`; `message` is for a person."""

    def __init__(self, code: str, message: str, until: float | None = None) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.until = until  # when a mute or a ban ends

    def __str__(self) -> str:
        return self.message
