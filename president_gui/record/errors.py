"""Why a match file was refused."""

from president_gui.record.match import Match


class RecordError(ValueError):
    """The message is for the player. `salvage` is the match up to the fault, if any of it is valid."""

    def __init__(self, message: str, salvage: Match | None = None) -> None:
        super().__init__(message)
        self.salvage = salvage


class UnavailableError(RecordError):
    """The file may well be sound: it could not be read just now, or this version does not know its terms."""


def cause(error: OSError) -> str:
    """The system's reason, without the path or the full stop."""
    return (error.strerror or str(error) or type(error).__name__).rstrip(".")
