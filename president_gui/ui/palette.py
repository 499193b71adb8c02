"""The colours that follow the felt. They are mixed from its centre and its corner."""

from functools import cache
from typing import NamedTuple

# Centre and corner.
FELTS = {
    "green": ("#1A5F4C", "#0A2E26"),
    "blue": ("#1F5278", "#0B2238"),
    "wine": ("#6B2A3A", "#2C0F18"),
    "slate": ("#46505A", "#1A1F25"),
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
