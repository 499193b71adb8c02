"""What a player is told about their saved files. A `cause` has no full stop, and may be the system's own."""

from president_gui.text.messages import Message, message
from president_gui.text.sentences import say, together


@message
def folder_in_use() -> str:
    return say("Another copy of President is using the folder")


@message
def match_too_long() -> str:
    return say("The match is too long for one file")


@message
def settings_too_new() -> str:
    return say("The file belongs to a newer version of President")


@message
def match_not_saving(cause: Message) -> str:
    return say("This match is not being saved ({cause}). President will keep trying.", cause=cause)


@message
def match_forked() -> str:
    return say("This match was changed outside this window. Both versions are kept, and both are in History.")


@message
def match_damaged(refusal: Message) -> str:
    return together(say("A saved match is damaged."), refusal)


@message
def file_set_aside(fault: Message, path: str) -> str:
    return together(fault, say("The file has been set aside as {path}.", path=path))


@message
def file_left_alone(fault: Message, path: str) -> str:
    return together(fault, say("The file has been left as it is, at {path}.", path=path))


@message
def settings_unreadable(cause: Message) -> str:
    return say("Your settings could not be read ({cause}), so the defaults are in use.", cause=cause)


@message
def settings_damaged() -> str:
    return say("Your settings file is damaged, so some defaults are in use.")


@message
def settings_set_aside(path: str) -> str:
    return say(
        "Your settings file was damaged. Everything that could be read is still in use, "
        "and the file has been set aside as {path}.",
        path=path,
    )


@message
def settings_not_saving(cause: Message) -> str:
    return say("Your settings are not being saved ({cause}).", cause=cause)
