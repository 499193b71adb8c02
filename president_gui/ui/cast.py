"""Which portrait each player has."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, cycle

from president_gui.record.names import UNNAMED_ALONE, shown_name
from president_gui.session.lineup import BOT_NAMES

LION = "lion"
_OF_BOTS = {name: name.lower() for name in BOT_NAMES}
# People get these in order, so those of the bots that are seldom seated come first.
PORTRAITS = (LION, *reversed(_OF_BOTS.values()))


def portraits(names: Sequence[str], chosen: tuple[tuple[str, str], ...]) -> tuple[str, ...]:
    """By seat, no two alike. `names` are as they are shown; `chosen` has them as files spell them."""
    wishes = ((UNNAMED_ALONE, LION), *chosen)
    return _cast(tuple(names), tuple((shown_name(name), portrait) for name, portrait in wishes))


def kept(names: Sequence[str], chosen: tuple[tuple[str, str], ...]) -> tuple[tuple[str, str], ...]:
    """`chosen`, with the portraits that these players have by chance. Names are as files spell them."""
    faces = portraits([shown_name(name) for name in names], chosen)
    given = {
        name: face for name, face in zip(names, faces, strict=True) if name not in (UNNAMED_ALONE, *_OF_BOTS)
    }
    return tuple((given | dict(chosen)).items())


@lru_cache(maxsize=32)
def _cast(names: tuple[str, ...], wishes: tuple[tuple[str, str], ...]) -> tuple[str, ...]:
    cast: dict[int, str] = {}
    for claims in (dict(wishes), _OF_BOTS):
        for seat, name in enumerate(names):
            if seat not in cast and claims.get(name) in PORTRAITS and claims[name] not in cast.values():
                cast[seat] = claims[name]
    # With players who have left, there can be more names than portraits.
    free = chain((portrait for portrait in PORTRAITS if portrait not in cast.values()), cycle(PORTRAITS))
    return tuple(cast.get(seat) or next(free) for seat in range(len(names)))
