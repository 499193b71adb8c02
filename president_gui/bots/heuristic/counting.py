"""Card counting: how likely a play is to stand, judged by the cards not yet seen."""

from collections import Counter
from functools import lru_cache
from math import comb

from president_gui.bots.tactics import rank_alone
from president_gui.engine.cards import JOKER, SUITS
from president_gui.engine.ladder import TOP
from president_gui.engine.pile import SPADE_THREE, PileState, answer_sizes, answers
from president_gui.engine.plays import Play, run_from, suits_in
from president_gui.engine.rules import Rules
from president_gui.engine.view import View

_ALL_SUITS = (1 << len(SUITS)) - 1
_HELD_BACK = 0.5  # the chance that a joker, or the card that beats one, is not spent on a play


class CardCount:
    def __init__(self, view: View) -> None:
        self._rules, self._total = view.rules, len(view.unseen)
        self.rivals = [count for seat, count in enumerate(view.counts) if count and seat != view.seat]
        self._spare = view.hidden_spare / self._total  # the chance that an unseen card is in no hand
        self._suits = [0] * (JOKER + 1)  # of each rank
        for rank, suit in view.unseen:
            self._suits[rank] |= 1 << suit
        self._wild = min(self._suits[JOKER].bit_count(), view.rules.wild_jokers)
        self._alone = Counter(rank_alone(view.rules, card) for card in view.unseen)
        self._by_place = [self._alone[rank] for rank in view.rules.ladder.ranks]
        self._chances: dict[PileState, float] = {}
        self._runs: dict[Play, int] = {}

    def share_above(self, reverse: bool, rank: int) -> float:
        """Of the unseen cards."""
        if rank == JOKER:
            return 0.0
        at = self._rules.ladder.ranks.index(rank)
        above = self._by_place[:at] if reverse else self._by_place[at + 1 :]
        return (sum(above) + self._alone[JOKER]) / self._total

    def chance_to_stand(self, pile: PileState) -> float:
        """That nobody beats the top play of this pile."""
        if pile.top is None:
            return 1.0
        # Only a lock makes the suits of the top play matter to an answer.
        pile = PileState(pile.top._replace(suits=0, jokers=0), pile.reversed, pile.lock)
        if pile not in self._chances:
            self._chances[pile] = self._chance_to_stand(pile)
        return self._chances[pile]

    def _chance_to_stand(self, pile: PileState) -> float:
        assert pile.top is not None
        chance, ways = 1.0, Counter[int]()
        for answer in _answers(self._rules, pile):
            if found := self._ways(answer):
                if answer.size > 1:
                    ways[answer.size] += found
                elif "jokers" in (answer.kind, pile.top.kind):
                    chance *= (self._spare + (1 - self._spare) * _HELD_BACK) ** found
                elif self._spare:
                    chance *= self._spare**found
                else:
                    return 0.0
        for size, found in ways.items():
            # That `size` given cards lie in one hand.
            together = sum([(count / self._total) ** size for count in self.rivals if count >= size])
            chance *= max(0.0, 1 - together) ** found
        return chance

    def _ways(self, play: Play) -> int:
        """How many choices of unseen cards make this play. Without suits it may be of any."""
        if play.kind == "jokers":
            return self._alone[JOKER] if play.size == 1 else comb(self._suits[JOKER].bit_count(), play.size)
        if play.kind == "set":
            naturals = (self._suits[play.rank] & (play.suits or _ALL_SUITS)).bit_count()
            if play.size == 1:  # the `top_card` alone is counted with the jokers
                naturals = min(naturals, self._alone[play.rank])
            return comb(naturals + self._wild, play.size) - comb(self._wild, play.size)
        if play not in self._runs:
            ranks = [self._suits[rank] for rank in play.run if 0 <= rank < JOKER]
            self._runs[play] = sum(
                comb(sum([suits >> suit & 1 for suits in ranks]) + self._wild, play.size)
                for suit in suits_in(play.suits or _ALL_SUITS)
            )
        return self._runs[play]


@lru_cache(maxsize=2048)
def _answers(rules: Rules, pile: PileState) -> list[Play]:
    """The plays that go on this pile, with suits only where those matter."""
    assert pile.top is not None
    size, ladder = pile.top.size, rules.ladder
    if pile.top.kind == "run":
        plays = [
            run_from(ladder, first, size, pile.lock) for first in range(ladder.bottom - 1, TOP + 3 - size)
        ]
    elif pile.top.kind == "jokers":
        plays = [SPADE_THREE]
    else:
        sizes = dict.fromkeys(answer_sizes(rules, size))
        plays = [Play("set", rank, n, pile.lock if n >= size else 0) for n in sizes for rank in ladder.ranks]
        plays += [Play("jokers", JOKER, n, 0, n) for n in sizes]
    return [play for play in plays if answers(rules, pile, play)]
