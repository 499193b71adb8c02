"""The tokens of the look: colours, distances and type. Colours are "#RRGGBB" or "#RRGGBBAA"."""

from typing import NamedTuple

from president_gui.ui import palette

# These follow the felt: the canvas swaps each for its like on the felt in use.
BACKDROP, PANEL, RAISED, HOVER, LINE, EDGE, MUTED, DISABLED, GOLD_WASH, UNPLAYABLE, BURIED, BURIED_BACK = (
    palette.palette("green")
)

TEXT = "#F6F2E6"
GOLD = palette.GOLD
GOLD_HOVER = "#F6D682"
ON_GOLD = "#231A05"
PAPER = "#FCF9F1"
INK = "#1A2130"
RED = "#B81F2D"
GOOD = "#72D4A0"
INACCURACY = "#7CC0F0"
MISTAKE = "#F4AE55"
LUCK = INACCURACY
WARNING = "#FF8D7E"
FOCUS = "#FFFFFF"

SILVER = "#D3DAE6"
RING = "#E9DDBE"  # around a portrait
RIBBONS = "#3565B5"
PLAIN_RIBBON = "#5E554B"
TOKEN = "#27467A"
STRIPE = "#FFFFFF07"
SWITCHED_ON = "#2E8A66"
SELECTED_TEXT = "#2F6B8F"

# Field, medallion and pattern.
BACKS = {
    "ruby": ("#7C2230", "#5E1824", "#96393F"),
    "navy": ("#23406F", "#172C50", "#38588C"),
    "forest": ("#1D5A3E", "#12402B", "#317353"),
    "plum": ("#53306F", "#3C2053", "#6C478A"),
}
# Face and pleats, by place. The last is for all the others.
MEDALS = (("#FBE8A6", "#D9A93E"), ("#F1F4F8", "#AEB8C6"), ("#F0BE94", "#B9773F"), ("#E4DED2", "#958C7C"))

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
BANNER = Style("serif", 58)
TITLE = Style("serif", 32)
HEADING = Style("serif", 26)
TAGLINE = Style("italic", 28)
ASIDE = Style("italic", 19)
QUIET_HEADING = Style("serif", 22)
FIGURE = Style("bold", 26)
COUNT = Style("bold", 36)
RATING = Style("bold", 54)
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
