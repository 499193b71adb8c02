"""Card counting: how likely a play is to stand, judged by the cards not yet seen."""

from functools import lru_cache
from math import comb

from president_gui.engine.cards import JOKER, SUITS, THREE, TWO
from president_gui.engine.pile import SPADE_THREE, PileState, answers
from president_gui.engine.plays import ABOVE_TWO, BELOW_THREE, Play, suits_in
from president_gui.engine.rules import Rules
from president_gui.engine.view import View

_ALL_SUITS = (1 << len(SUITS)) - 1
_HELD_BACK = 0.5  # the chance that a joker, or the card that beats one, is not spent on a play


class CardCount:
    def __init__(self, view: View) -> None:
        self._rules, self._total = view.rules, len(view.unseen)
        self.rivals = [count for seat, count in enumerate(view.counts) if count and seat != view.seat]
        self._suits = [0] * (JOKER + 1)  # of each rank
        for rank, suit in view.unseen:
            self._suits[rank] |= 1 << suit
        self._counts = [suits.bit_count() for suits in self._suits]
        self.jokers = self._counts[JOKER]
        self._wild = min(self.jokers, view.rules.wild_jokers)
        self._chances: dict[PileState, float] = {}
        self._runs: dict[Play, int] = {}

    def share_above(self, reverse: bool, rank: int) -> float:
        """Of the unseen cards."""
        if rank == JOKER:
            return 0.0
        above = self._counts[:rank] if reverse else self._counts[rank + 1 : JOKER]
        return (sum(above) + self.jokers) / self._total

    def chance_to_stand(self, pile: PileState) -> float:
        """That nobody beats the top play of this pile."""
        if pile.top is None:
            return 1.0
        # Only a lock makes the suits of the top play matter to an answer.
        pile = PileState(Play(*pile.top[:3]), pile.reversed, pile.lock)
        if pile not in self._chances:
            self._chances[pile] = self._chance_to_stand(pile)
        return self._chances[pile]

    def _chance_to_stand(self, pile: PileState) -> float:
        assert pile.top is not None
        size, chance, ways = pile.top.size, 1.0, 0
        for answer in _answers(self._rules, pile):
            if found := self._ways(answer):
                if answer.size > 1:
                    ways += found
                elif "jokers" in (answer.kind, pile.top.kind):
                    chance *= _HELD_BACK**found
                else:
                    return 0.0
        # That `size` given cards lie in one hand.
        together = sum([(count / self._total) ** size for count in self.rivals if count >= size])
        return float(chance * max(0.0, 1 - together) ** ways)

    def _ways(self, play: Play) -> int:
        """How many choices of unseen cards make this play. Without suits it may be of any."""
        if play.kind == "jokers":
            return comb(self.jokers, play.size)
        if play.kind == "set":
            naturals = (self._suits[play.rank] & (play.suits or _ALL_SUITS)).bit_count()
            return comb(naturals + self._wild, play.size) - comb(self._wild, play.size)
        if play not in self._runs:
            ranks = self._suits[max(play.rank, THREE) : min(play.last_rank, TWO) + 1]
            self._runs[play] = sum(
                comb(sum([suits >> suit & 1 for suits in ranks]) + self._wild, play.size)
                for suit in suits_in(play.suits or _ALL_SUITS)
            )
        return self._runs[play]


@lru_cache(maxsize=2048)
def _answers(rules: Rules, pile: PileState) -> list[Play]:
    """The plays that go on this pile, with suits only where those matter."""
    assert pile.top is not None
    size = pile.top.size
    if pile.top.kind == "run":
        plays = [Play("run", first, size, pile.lock) for first in range(BELOW_THREE, ABOVE_TWO - size + 2)]
    elif pile.top.kind == "jokers":
        plays = [SPADE_THREE]
    else:
        plays = [Play("set", rank, size, pile.lock) for rank in range(JOKER)]
        plays += [Play("set", pile.top_rank, 1)] * (size > 1)
        plays += [Play("jokers", JOKER, count, 0, count) for count in {1, size}]
    return [play for play in plays if answers(rules, pile, play)]
