"""The tokens of the look: colours, distances and type. Colours are "#RRGGBB" or "#RRGGBBAA"."""

from functools import cache
from typing import NamedTuple

# Centre and corner.
FELTS = {
    "green": ("#1A5F4C", "#0A2E26"),
    "blue": ("#1F5278", "#0B2238"),
    "wine": ("#6B2A3A", "#2C0F18"),
    "slate": ("#46505A", "#1A1F25"),
    # Those of the campaign's tables.
    "kitchen": ("#684D21", "#2E2008"),
    "cafe": ("#035A66", "#032B31"),
    "train": ("#2C4580", "#0F1A36"),
    "riverboat": ("#0A52A3", "#06244A"),
    "hall": ("#395A26", "#15260D"),
    "observatory": ("#463A8C", "#1A1540"),
    "senate": ("#5F524A", "#2A231E"),
    "palace": ("#74307A", "#2E1033"),
    # Those of the table's moments.
    "revolution": ("#A02420", "#42090F"),
    "gold": ("#E5A431", "#8A520C"),
    "downfall": ("#3C4258", "#1B1E2A"),
}
GOLD = "#EDC463"
_BLACK, _WHITE = "#000000", "#FFFFFF"


class Palette(NamedTuple):
    backdrop: str
    panel: str
    raised: str
    hover: str
    line: str
    edge: str
    muted: str
    disabled: str
    gold_wash: str
    # Cards are multiplied by these.
    unplayable: str
    buried: str
    buried_back: str


def blend(base: str, other: str, share: float) -> str:
    """`base` with this share of `other`, in RGB."""
    pairs = ((int(base[at : at + 2], 16), int(other[at : at + 2], 16)) for at in (1, 3, 5))
    return "#" + "".join(f"{round(a + (b - a) * share):02X}" for a, b in pairs)


@cache
def palette(felt: str) -> Palette:
    centre, corner = FELTS[felt]
    panel = blend(corner, "#141414", 0.35)
    raised = blend(panel, centre, 0.35)
    return Palette(
        backdrop=blend(corner, _BLACK, 0.5),
        panel=panel,
        raised=raised,
        hover=blend(raised, _WHITE, 0.09),
        line=blend(raised, _WHITE, 0.13),
        edge=blend(centre, _WHITE, 0.28),
        muted=blend(centre, _WHITE, 0.75),
        disabled=blend(centre, _WHITE, 0.48),
        gold_wash=blend(panel, GOLD, 0.17),
        unplayable=blend(centre, _WHITE, 0.8),
        buried=blend(centre, _WHITE, 0.53),
        buried_back=blend(centre, _WHITE, 0.67),
    )


@cache
def tones(felt: str) -> dict[str, str]:
    """The theme names these colours as they are on green. This gives each as it is on another felt."""
    return dict(zip(palette("green"), palette(felt), strict=True))


# These follow the felt: the canvas swaps each for its like on the felt in use.
BACKDROP, PANEL, RAISED, HOVER, LINE, EDGE, MUTED, DISABLED, GOLD_WASH, UNPLAYABLE, BURIED, BURIED_BACK = (
    palette("green")
)

TEXT = "#F6F2E6"
GOLD_HOVER = "#F6D682"
ON_GOLD = "#231A05"
PAPER = "#FCF9F1"
INK = "#1A2130"
RED = "#B81F2D"
GOOD = "#72D4A0"
INACCURACY = "#7CC0F0"
MISTAKE = "#F4AE55"
UNGRADED = "#8CA39C"
WARNING = "#FF8D7E"
FOCUS = "#FFFFFF"

SILVER = "#D3DAE6"
RING = "#E9DDBE"  # around a portrait
RIBBONS = "#3565B5"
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
    "ember": ("#C2542B", "#963B19", "#D87346"),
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
