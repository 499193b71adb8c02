"""The keys that go by a word."""

from president_gui.text.sentences import say_as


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
    name = chord.removeprefix("ctrl+")
    key = words.get(name) or key_word(name) or name.upper()
    return key if name == chord else say_as("spoken key", "Control {key}", key=key)
