"""Reads cards and actions as people write them."""

from functools import lru_cache

from president_gui.engine.actions import PASS, Action
from president_gui.engine.cards import DECK, JOKER, JOKERS, SUIT_SYMBOLS, SUITS, Card, Cards
from president_gui.engine.errors import Refused
from president_gui.engine.ladder import ABOVE_LADDER, BELOW_LADDER
from president_gui.engine.plays import StandIn
from president_gui.engine.refusals import NotACard, NotAStandIn, Plain

_CARDS = {str(card): card for card in DECK + JOKERS}
_STAND_INS = {
    str(StandIn(rank, suit)): StandIn(rank, suit)
    for rank in range(BELOW_LADDER, ABOVE_LADDER + 1)
    for suit in range(len(SUITS))
}
# Filled and outline symbols, and the selectors that emoji keyboards put after them.
_PLAIN = str.maketrans(SUIT_SYMBOLS + "♧♢♡♤,", SUITS * 2 + " ", "\ufe0e\ufe0f")
_QUOTED = 20  # characters of a word that is not understood


def _spelled(word: str) -> str:
    return word.upper().replace("10", "T")


def _card(word: str) -> Card:
    card = _CARDS.get(_spelled(word))
    if card is None:
        raise Refused(NotACard(word[:_QUOTED]))
    return card


def _played_card(word: str) -> tuple[Card, StandIn | None]:
    name, equals, meaning = word.partition("=")
    if not equals:
        return _card(word), None
    card, stand_in = _CARDS.get(_spelled(name)), _STAND_INS.get(_spelled(meaning))
    if card is None or card.rank != JOKER or stand_in is None:
        raise Refused(NotAStandIn(word[:_QUOTED]))
    return card, stand_in


def parse_cards(text: str) -> Cards:
    """Read cards such as "TC 10d j♥ X1", in the order written."""
    return tuple(map(_card, text.translate(_PLAIN).split()))


@lru_cache(maxsize=2048)
def parse_action(text: str) -> Action:
    """Read "JC JD", "5H 6H X1=7H", "pass" or "give 4C". Unreadable text is a ValueError."""
    words = text.lower().split()
    if words == ["pass"]:
        return PASS
    giving = words[:1] == ["give"]
    written = (" ".join(text.split()[1:]) if giving else text).translate(_PLAIN).split()
    read = sorted(map(_played_card, written), key=lambda pair: pair[0])
    if not read:
        raise Refused(Plain.EMPTY_ACTION)
    stand_ins = tuple(stand_in for card, stand_in in read if card.rank == JOKER)
    if giving and any(stand_ins):
        raise Refused(Plain.STAND_IN_GIVEN)
    return Action("give" if giving else "play", tuple(card for card, _ in read), stand_ins)
