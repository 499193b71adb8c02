"""Seeded dealing. The generator is ours so that a seed means the same on every platform and Python."""

from president_gui.engine.deal import Deal
from president_gui.engine.opening import seating
from president_gui.engine.rules import Rules
from president_gui.engine.scoring import Order

_SPAN = 1 << 64
_HAND_FOR_TWO = 15


class _SplitMix64:
    def __init__(self, state: int) -> None:
        self._state = state

    def draw(self) -> int:
        z = self._state = (self._state + 0x9E3779B97F4A7C15) % _SPAN
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % _SPAN
        z = (z ^ z >> 27) * 0x94D049BB133111EB % _SPAN
        return z ^ z >> 31

    def below(self, bound: int) -> int:
        # Draws from the uneven tail are rejected, so no outcome is favoured.
        while (value := self.draw()) >= _SPAN - _SPAN % bound:
            pass
        return value % bound


def cards_dealt(players: int, rules: Rules) -> int:
    """To all the players together. The rest of the deck is spare."""
    size = len(rules.cards)
    if players == 2:
        return 2 * min(_HAND_FOR_TWO, size // 3)
    return size if rules.spare_cards == "dealt" else size - size % players


def seeded_deal(seed: int, number: int, players: int, rules: Rules, previous: Order | None = None) -> Deal:
    """Deal `number` (from 0) of the match with this seed. Its shuffle does not depend on earlier play."""
    random = _SplitMix64(_SplitMix64(_SplitMix64(seed).draw() ^ number).draw())
    deck = list(rules.cards)
    for last in range(len(deck) - 1, 0, -1):
        other = random.below(last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    dealer = previous[-1] if previous else random.below(players)
    order = seating(players, rules, previous)
    first = order.index(dealer) + 1
    dealt = deck[: cards_dealt(players, rules)]
    hands = [dealt[(order.index(seat) - first) % players :: players] for seat in range(players)]
    return Deal.from_hands(hands, dealer, rules, previous)
