"""Why a file could not be read or written."""

from president_gui.record.errors import cause
from president_gui.text.messages import Message


class StorageError(OSError):
    """A failure that the game finds, where the system would not."""

    def __init__(self, number: int, message: Message) -> None:
        super().__init__(number, message.english)
        self.message = message

    def __reduce__(self) -> tuple[type, tuple[int | None, Message]]:
        """A worker sends it to the window."""
        return StorageError, (self.errno, self.message)


def cause_of(error: Exception) -> Message:
    if isinstance(error, StorageError):
        return error.message
    return Message(str, cause(error) if isinstance(error, OSError) else repr(error))
