"""Every error that Hedgerow raises on purpose."""


class HedgerowError(Exception):
    """An error whose message is written for the person at the keyboard."""


class IllegalMove(HedgerowError, ValueError):
    """A move that the rules forbid now, or text that names no move."""


class BadArgument(HedgerowError, ValueError):
    """A request that can't be met, such as an unknown game or too many players."""


class BadFile(HedgerowError):
    """A file that can't be used. The message has a line for each fault."""

    def __init__(self, *faults: str) -> None:
        super().__init__("\n".join(faults))
        self.faults = faults
