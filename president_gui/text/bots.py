"""What a player is told when the trained weights cannot be loaded."""

from president_gui.text.messages import message
from president_gui.text.sentences import say


@message
def bot_weights_missing(path: str) -> str:
    return say(
        "The file that the stronger bots need is missing: {path}. "
        "Install President again, or play against easy or medium bots.",
        path=path,
    )


@message
def bot_weights_damaged(path: str) -> str:
    return say(
        "The file that the stronger bots need is damaged: {path}. "
        "Install President again, or play against easy or medium bots.",
        path=path,
    )


@message
def review_weights_missing(path: str) -> str:
    return say(
        "A file that the coach and master bots need is missing: {path}. Install President again.", path=path
    )


@message
def review_weights_damaged(path: str) -> str:
    return say(
        "A file that the coach and master bots need is damaged: {path}. Install President again.", path=path
    )
