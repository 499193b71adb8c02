"""The page's fixed files, and its own few words. Everything else that it shows comes from `seat`."""

import json

from president_gui.engine.cards import JOKERS, RANKS, SUITS, Card
from president_gui.resources import ASSETS
from president_gui.text import language, say, say_as
from president_gui.ui import cast, theme
from president_gui.ui.graphics.cards import PIPS, ink, picture_markup
from president_gui.ui.graphics.shapes import art
from president_gui.ui.phones.server import JSON, File

_SVG = "image/svg+xml"
_PICTURED = (*(Card(RANKS.index(rank), suit) for rank in "JQK" for suit in range(len(SUITS))), *JOKERS)


def picture_path(card: Card) -> str:
    """Of the middle of a card's face."""
    return f"/art/{card}.svg" if card in _PICTURED else pip_path(card.suit)


def pip_path(suit: int) -> str:
    return f"/art/{PIPS[suit]}.svg"


def portrait_path(name: str) -> str:
    return f"/art/{name}.svg"


def files() -> dict[str, File]:
    folder = ASSETS / "phone"
    pictures = {
        **{picture_path(card): picture_markup(card) for card in _PICTURED},
        **{pip_path(suit): art(pip).replace(theme.INK, ink(suit, False)) for suit, pip in enumerate(PIPS)},
        **{portrait_path(name): art(f"portraits/{name}") for name in cast.PORTRAITS},
        "/art/crown.svg": art("crown"),
    }
    return {
        "/": File("text/html; charset=utf-8", (folder / "index.html").read_bytes()),
        "/phone.css": File("text/css", (folder / "phone.css").read_bytes()),
        "/phone.js": File("text/javascript", (folder / "phone.js").read_bytes()),
        **{path: File(_SVG, markup.encode()) for path, markup in pictures.items()},
    }


def words() -> dict[str, File]:
    """By language."""
    found = {}
    for code in language.codes():
        with language.speaking(language.load(code)):
            found[code] = File(JSON, json.dumps(_words() | {"language": code}).encode())
    return found


def _words() -> dict[str, str]:
    return {
        "title": say_as("game", "President"),
        "choose": say("Tap your name."),
        "taken": say("Already has a phone"),
        "lost": say("This phone has lost the table. It keeps trying, so stay on the same Wi-Fi."),
        "ended": say("This phone has no seat. Ask the host to show the code, and scan it again."),
        "yourTurn": say("Your turn"),
        "hand": say("Your hand"),
        "players": say("Players"),
        "scores": say("Scores"),
        "close": say("Close"),
    }
