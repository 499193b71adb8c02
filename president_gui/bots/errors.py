"""What can go wrong with a bot."""

from pathlib import Path

from president_gui.text import Message, later


class _BotError(Exception):
    """`message` is for the player; `str` gives it in English."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return self.message.english


class WeightsError(_BotError):
    """Trained weights cannot be loaded."""

    @classmethod
    def missing(cls, path: Path) -> "WeightsError":
        return cls(
            later(
                "A file that the coach and the stronger bots need is missing: {path}. "
                "Install President again.",
                path=path,
            )
        )

    @classmethod
    def damaged(cls, path: Path) -> "WeightsError":
        return cls(
            later(
                "A file that the coach and the stronger bots need is damaged: {path}. "
                "Install President again.",
                path=path,
            )
        )


class EntrantError(_BotError):
    """A bot named for the arena cannot be found, or has misbehaved."""
