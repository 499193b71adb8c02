"""Why a match file was refused."""

from collections.abc import Iterator
from contextlib import contextmanager

from president_gui.engine.errors import Refused
from president_gui.record.match import Match
from president_gui.text import Message
from president_gui.text.refusals import explain


class RecordError(ValueError):
    """`message` is for the player, and `str` is English. `salvage` is the valid beginning, if any."""

    def __init__(self, message: Message | str, salvage: Match | None = None) -> None:
        self.message = Message(str, message) if isinstance(message, str) else message
        super().__init__(self.message.english)
        self.salvage = salvage


class UnavailableError(RecordError):
    """The file may well be sound: it could not be read just now, or this version does not know its terms."""


def message_of(error: ValueError) -> Message:
    """The reason that the record or the engine gave."""
    if isinstance(error, RecordError):
        return error.message
    if isinstance(error, Refused) and error.reason is not None:
        return explain(error.reason)
    return Message(str, str(error))


@contextmanager
def perhaps_newer() -> Iterator[None]:
    """A later version may have more rules, goals, levels or seats without a new format."""
    try:
        yield
    except ValueError as error:
        raise UnavailableError(message_of(error)) from None


def cause(error: OSError) -> str:
    """The system's reason, without the path or the full stop."""
    return (error.strerror or str(error) or type(error).__name__).rstrip(".")
