"""Every word that a player reads goes through this package, and so through gettext.

Screens call `say` as they draw. Lower layers hand back a `Message`, which is put into words only when shown.
Templates are whole sentences, written as literals so that they can be extracted, with named fields.
"""

from president_gui.text.language import in_english
from president_gui.text.messages import (
    Message,
    Phrase,
    Wording,
    later,
    later_count,
    listed,
    say,
    say_as,
    say_count,
    together,
)

__all__ = [
    "Message",
    "Phrase",
    "Wording",
    "in_english",
    "later",
    "later_count",
    "listed",
    "say",
    "say_as",
    "say_count",
    "together",
]
