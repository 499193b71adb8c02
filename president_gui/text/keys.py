"""The names of keys, on this system."""

import sys

from president_gui.text.messages import say_as

IS_MAC = sys.platform == "darwin"


def reaches_the_game(chord: str) -> bool:
    """macOS keeps F11 for showing the desktop."""
    return not (IS_MAC and chord == "f11")


def split_chord(chord: str) -> list[str]:
    """The modifiers, and then the key."""
    return [chord] if chord == "+" else chord.split("+")


def modifier_word(name: str) -> str:
    """On a Mac "ctrl" is named Command, which works as well, since Control with an arrow is the system's."""
    if name == "ctrl":
        return say_as("key", "Command") if IS_MAC else say_as("key", "Control")
    return say_as("key", "Option") if IS_MAC else say_as("key", "Alt")


def key_word(name: str) -> str | None:
    """As it is printed on the key."""
    return {
        "enter": say_as("key", "Enter"),
        "escape": say_as("key", "Esc"),
        "space": say_as("key", "Space"),
        "tab": say_as("key", "Tab"),
        "delete": say_as("key", "Del"),
        "home": say_as("key", "Home"),
        "end": say_as("key", "End"),
    }.get(name)


def spoken_key(chord: str) -> str:
    """For a voice, which may pass over an arrow or a sign."""
    words = {
        "escape": say_as("spoken key", "Escape"),
        "left": say_as("spoken key", "Left arrow"),
        "right": say_as("spoken key", "Right arrow"),
        "up": say_as("spoken key", "Up arrow"),
        "down": say_as("spoken key", "Down arrow"),
        "+": say_as("spoken key", "Plus"),
        "-": say_as("spoken key", "Minus"),
    }
    *modifiers, name = split_chord(chord)
    return " ".join([*map(modifier_word, modifiers), words.get(name) or key_word(name) or name.upper()])
