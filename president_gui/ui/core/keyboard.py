"""Names each key press, whatever the keyboard's layout: "p", "enter", "ctrl+z"."""

import string
import unicodedata
from typing import NamedTuple

import pygame
from pygame import Event

from president_gui.text.keys import key_word, modifier_word, split_chord

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

_NAMED = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "escape",
    pygame.K_SPACE: "space",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "page-up",
    pygame.K_PAGEDOWN: "page-down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    **{getattr(pygame, f"K_F{number}"): f"f{number}" for number in range(1, 13)},
    pygame.K_PLUS: "+",
    pygame.K_EQUALS: "+",
    pygame.K_KP_PLUS: "+",
    pygame.K_MINUS: "-",
    pygame.K_KP_MINUS: "-",
    **{ord(name): name for name in string.ascii_lowercase + string.digits},
    **{getattr(pygame, f"K_KP{digit}"): digit for digit in string.digits},
}
# By position. French digits need Shift, and their minus shares a key with the 6.
_DIGIT_ROW = {getattr(pygame, f"KSCAN_{digit}"): digit for digit in "234567890"}
_AFTER_THE_DIGITS = {pygame.KSCAN_MINUS: "-", pygame.KSCAN_EQUALS: "+"}
_LETTERS = {getattr(pygame, f"KSCAN_{letter.upper()}"): letter for letter in string.ascii_lowercase}
_SYMBOLS = {"left": "←", "right": "→", "up": "↑", "down": "↓", "-": "−"}


class Key(NamedTuple):
    name: str
    ctrl: bool = False  # Command, on a Mac
    alt: bool = False
    shift: bool = False

    @property
    def chord(self) -> str:
        """As the command table writes it. Shift alone changes only Tab: some layouts need it to type."""
        shifted = self.shift and (self.ctrl or self.alt or self.name == "tab")
        return "ctrl+" * self.ctrl + "alt+" * self.alt + "shift+" * shifted + self.name


def read_key(event: Event) -> Key:
    return Key(
        _name(event.key, getattr(event, "scancode", 0)),
        ctrl=bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)),
        alt=bool(event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE)),
        shift=bool(event.mod & pygame.KMOD_SHIFT),
    )


def _name(code: int, position: int) -> str:
    if name := _DIGIT_ROW.get(position) or _NAMED.get(code):
        return name
    # Without Latin letters, a key stands for the letter that it has on an American keyboard.
    if (letter := _LETTERS.get(position)) and (_is_other_script(code) or not position_of(letter)):
        return letter
    return _AFTER_THE_DIGITS.get(position, "")


def _is_other_script(code: int) -> bool:
    character = chr(code) if 0 < code < 0x110000 else ""
    return character.isalpha() and not unicodedata.name(character, "").startswith("LATIN")


def position_of(character: str) -> int:
    """Where this layout has a character, or 0. pygame tells this only through its table of pressed keys."""
    return int(pygame.key.ScancodeWrapper(range(512))[ord(character)])  # type: ignore[arg-type, unused-ignore]


def cap(chord: str) -> str:
    """What is printed on a key, or on each key of a chord."""
    *modifiers, name = split_chord(chord)
    if name == "-" and position_of("-") in _DIGIT_ROW:
        return ")"  # the key after a French 0
    return "+".join([*map(modifier_word, modifiers), key_word(name) or _SYMBOLS.get(name) or name.upper()])
