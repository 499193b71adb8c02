"""The ladder: the ranks that are in the deck, from low to high.

A card's `rank` says which card it is, and never changes. Its *place* on the ladder says how high it is.
Places are counted so that the highest is always TOP, with the jokers just above it. A short deck therefore
starts above 0, as if its missing ranks were the lowest ones.

>>> ladder = LADDERS["ace_high", "forty"]
>>> [ladder.place(RANKS.index(name)) for name in "27JA"]
[3, 8, 9, 12]
"""

from collections.abc import Iterable

from president_gui.engine.cards import JOKER, RANKS, Card, Cards

TOP = len(RANKS) - 1
BELOW_LADDER, ABOVE_LADDER = -1, TOP + 1  # the ranks of a joker that stands one step past an end of a run


class Ladder:
    def __init__(self, names: str) -> None:
        self.ranks = tuple(map(RANKS.index, names))
        self.bottom = TOP + 1 - len(names)  # the lowest place
        self.run_ranks = (BELOW_LADDER, *self.ranks, ABOVE_LADDER)
        self._places = {rank: place for place, rank in enumerate(self.run_ranks, self.bottom - 1)}

    def __contains__(self, rank: int) -> bool:
        return rank in self._places

    def place(self, rank: int) -> int:
        return self._places[rank]

    def rank_at(self, place: int) -> int:
        return self.run_ranks[place - self.bottom + 1]

    def mirrored(self, place: int) -> int:
        """The place that is as far from the other end."""
        return self.bottom + TOP - place

    def strength(self, rank: int, reverse: bool) -> int:
        """A card's place in the usual order or the reversed one. Jokers are highest in both."""
        place = self._places[rank]
        return self.mirrored(place) if reverse and rank != JOKER else place

    def top_rank(self, reverse: bool) -> int:
        return self.ranks[0 if reverse else -1]

    def in_a_row(self, ranks: Iterable[int]) -> bool:
        """Whether these ranks, in any order, are all on the ladder and follow one another."""
        listed = list(ranks)
        if not all(rank in self for rank in listed):
            return False
        places = sorted(map(self.place, listed))
        return places == list(range(places[0], places[0] + len(places)))

    def sorted(self, cards: Iterable[Card]) -> Cards:
        """From low to high, and within a rank in the order C D H S."""
        return tuple(sorted(cards, key=lambda card: (self._places[card.rank], card.suit)))


# By the `order` and the `deck` of `Rules`.
LADDERS = {
    ("two_high", "full"): Ladder("3456789TJQKA2"),
    ("ace_high", "full"): Ladder("23456789TJQKA"),
    ("two_high", "forty"): Ladder("34567JQKA2"),
    ("ace_high", "forty"): Ladder("234567JQKA"),
    **dict.fromkeys([("two_high", "thirty_two"), ("ace_high", "thirty_two")], Ladder("789TJQKA")),
}
