"""What can go wrong with a bot."""

from president_gui.text import Message


class _BotError(Exception):
    """`message` is for the player; `str` gives it in English."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return self.message.english


class WeightsError(_BotError):
    """Trained weights cannot be loaded."""


class EntrantError(_BotError):
    """A bot named for the arena cannot be found, or has misbehaved."""
