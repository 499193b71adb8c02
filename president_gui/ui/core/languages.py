"""Puts the language that the player wants in force, if the system can draw it."""

import os
import sys

import pygame

from president_gui.text import language, say, say_as
from president_gui.text.language import SOURCE
from president_gui.ui.graphics import fonts

# Languages that the bundled fonts cannot write: the English name, and characters to try a font with.
_OTHER_SCRIPTS = {"ja": ("Japanese", "あア語")}


def of_the_system() -> str:
    # On Linux, SDL ignores LC_ALL and LC_MESSAGES, and ranks LANG above LANGUAGE.
    if sys.platform not in ("win32", "darwin") or os.environ.get("LANGUAGE"):
        return language.from_environment()
    wanted = pygame.system.get_pref_locales()
    return language.first_spoken(f"{each['language']}_{each['country'] or ''}" for each in wanted)


def has_font(code: str) -> bool:
    return code not in _OTHER_SCRIPTS or fonts.can_draw(_OTHER_SCRIPTS[code][1])


def own_name(code: str) -> str:
    """What a language calls itself."""
    with language.speaking(language.load(code)):
        name = say_as("this language's own name, such as Deutsch", "English")
    return code if name == "English" and code != SOURCE else name


def name_of(code: str) -> str:
    return own_name(code) if has_font(code) else _OTHER_SCRIPTS[code][0]


def put_in_force(wanted: str | None) -> tuple[str, str] | None:
    """None, or a language that the game lacks, means the system's. Returns any notice for the player."""
    code = (wanted and language.code_for(wanted)) or of_the_system()
    shown = code if has_font(code) else SOURCE
    language.choose(shown)
    if shown == code:
        return None
    # Only ever seen in English, so not in the catalogues.
    name = name_of(code)
    return f"No {name} font", (
        f"This computer has no {name} font, so President is in English. Install one, such as Noto Sans CJK, "
        "and start President again. To stay in English without this notice, choose English in Settings."
    )


def choices() -> list[tuple[str | None, str]]:
    return [(None, say("Automatic")), *((code, name_of(code)) for code in language.codes())]
