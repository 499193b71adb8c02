"""Reads cards and actions as people write them."""

from functools import lru_cache

from president_gui.engine.actions import PASS, Action
from president_gui.engine.cards import DECK, SUIT_SYMBOLS, SUITS, Cards
from president_gui.engine.errors import Refused
from president_gui.engine.refusals import NotACard, Plain

_BY_TEXT = {str(card): card for card in DECK}
# Filled and outline symbols, and the selectors that emoji keyboards put after them.
_PLAIN = str.maketrans(SUIT_SYMBOLS + "♧♢♡♤,", SUITS * 2 + " ", "\ufe0e\ufe0f")


def parse_cards(text: str) -> Cards:
    """Read cards such as "TC 10d j♥", in the order written."""
    cards = []
    for word in text.translate(_PLAIN).split():
        card = _BY_TEXT.get(word.upper().replace("10", "T"))
        if card is None:
            raise Refused(NotACard(word[:20]))
        cards.append(card)
    return tuple(cards)


@lru_cache(maxsize=2048)
def parse_action(text: str) -> Action:
    """Read "JC JD", "pass" or "give 4C". Unreadable text is a ValueError."""
    words = text.lower().split()
    if words == ["pass"]:
        return PASS
    giving = words[:1] == ["give"]
    cards = parse_cards(" ".join(text.split()[1:]) if giving else text)
    if not cards:
        raise Refused(Plain.EMPTY_ACTION)
    return Action("give" if giving else "play", cards)
