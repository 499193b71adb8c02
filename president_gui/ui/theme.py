"""The tokens of the look: colours, distances and type. Colours are "#RRGGBB" or "#RRGGBBAA"."""

from typing import NamedTuple

BACKDROP = "#081A16"
PANEL = "#0D2621"
RAISED = "#1B3A32"
HOVER = "#2A4D43"
LINE = "#2C4C43"
EDGE = "#5C8277"
TEXT = "#F6F2E6"
MUTED = "#BCD2C8"
DISABLED = "#86A096"
GOLD = "#EDC463"
GOLD_HOVER = "#F6D682"
GOLD_WASH = "#363D22"
ON_GOLD = "#231A05"
PAPER = "#FCF9F1"
INK = "#1A2130"
RED = "#B81F2D"
GOOD = "#72D4A0"
INACCURACY = "#7CC0F0"
MISTAKE = "#F4AE55"
WARNING = "#FF8D7E"
FOCUS = "#FFFFFF"
# Cards are multiplied by these.
UNPLAYABLE = "#CBD5D2"
BURIED = "#93B1A8"
BURIED_BACK = "#B4C6C0"

TOKEN = "#27467A"
STRIPE = "#FFFFFF07"
SWITCHED_ON = "#2E8A66"
SELECTED_TEXT = "#2F6B8F"

# Centre and corner.
FELTS = {
    "green": ("#1A5F4C", "#0A2E26"),
    "blue": ("#1F5278", "#0B2238"),
    "wine": ("#6B2A3A", "#2C0F18"),
    "slate": ("#46505A", "#1A1F25"),
}
# Field, medallion and pattern.
BACKS = {
    "ruby": ("#7C2230", "#5E1824", "#96393F"),
    "navy": ("#23406F", "#172C50", "#38588C"),
    "forest": ("#1D5A3E", "#12402B", "#317353"),
    "plum": ("#53306F", "#3C2053", "#6C478A"),
}
AVATARS = ("#1F7560", "#9C4A3C", "#3F5F9A", "#7D4C8A", "#7F6522", "#2B6F86", "#9A3F68", "#566B2E")

MARGIN = 28
GUTTER = 16
PADDING = 24
GAP = 10  # between controls

CONTROL_HEIGHT = 46
FIELD_HEIGHT = 42  # of the control in a form's row
FOOTER_HEIGHT = 50  # of the buttons under a dialog or a panel
ICON = 22
PAGE_WIDTH = 1360

CONTROL_RADIUS = 10
NOTE_RADIUS = 12
PANEL_RADIUS = 16
DIALOG_RADIUS = 18


class Style(NamedTuple):
    face: str  # a key of graphics.fonts.FACES
    size: float


WORDMARK = Style("serif", 108)
DISPLAY = Style("serif", 40)
TITLE = Style("serif", 32)
HEADING = Style("serif", 26)
TAGLINE = Style("italic", 28)
ASIDE = Style("italic", 19)
QUIET_HEADING = Style("serif", 22)
FIGURE = Style("bold", 26)
COUNT = Style("bold", 36)
NAME = Style("semibold", 22)
BUTTON = Style("semibold", 20)
STRONG = Style("semibold", 18)
LEAD = Style("regular", 20)
PROSE = Style("regular", 19)
BODY = Style("regular", 18)
DETAIL = Style("regular", 16)
CHIP = Style("bold", 17)
LABEL = Style("semibold", 15)
CAPTION = Style("regular", 15)
