"""The plan for the hand that an action leaves: how many plays it takes, and which of them win a lead."""

from functools import cached_property

from president_gui.coach.explain.facts import Facts, runs_in, shapes_in
from president_gui.engine.cards import JOKER, Cards, by_rank, merged, without
from president_gui.engine.pile import PileState, answers, effects, pile_after
from president_gui.engine.plays import play_of
from president_gui.engine.rules import Rules


class Plan:
    def __init__(self, facts: Facts) -> None:
        self._view, self._rest = facts.view, facts.rest
        self._unseen = merged(facts.view.unseen, facts.cards) if facts.gives else facts.view.unseen
        self._lead = PileState(reversed=facts.view.table.reversed != facts.effects.reverses)

    @cached_property
    def plays(self) -> int:
        """The fewest that would empty the hand, in sets and natural runs. A wild joker rides with another."""
        rules = self._view.rules
        naturals = tuple(card for card in self._rest if card.rank != JOKER)
        alone = len(naturals) < len(self._rest) and not (rules.wild_jokers and naturals)
        return _fewest_plays(rules, naturals) + alone

    @property
    def plays_are_fewest(self) -> bool:
        """False where a wild joker might make a run, which `plays` does not look for."""
        rules = self._view.rules
        return rules.runs == "no" or not rules.wild_jokers or JOKER not in by_rank(self._rest)

    @cached_property
    def winners(self) -> list[Cards]:
        """The cards of each rank of which one, played alone, is sure to win its pile."""
        rules, unseen = self._view.rules, shapes_in(self._view.rules, self._unseen)

        def wins(cards: Cards) -> bool:
            play = play_of(cards[:1])
            assert play is not None
            if effects(rules, self._lead, play).clears:
                return True
            pile = pile_after(rules, self._lead, play)
            return not any(answers(rules, pile, answer) for answer in unseen)

        return [cards for cards in by_rank(self._rest).values() if wins(cards)]

    @cached_property
    def leads_needed(self) -> int:
        """How many of its ranks go on nothing that the others could still play, and so must be led."""
        rules = self._view.rules
        led = {pile_after(rules, self._lead, play) for play in shapes_in(rules, self._unseen)}
        piles = [pile for pile in led if pile.top and pile.reversed == self._lead.reversed]
        mine = shapes_in(rules, self._rest)
        free = {
            rank
            for play in mine
            if any(answers(rules, pile, play) for pile in piles)
            for rank in range(play.rank, (play.last_rank if play.kind == "run" else play.rank) + 1)
        }
        return len(by_rank(self._rest).keys() - free - {JOKER})


def _fewest_plays(rules: Rules, cards: Cards) -> int:
    fewest = len(by_rank(cards))
    if runs := runs_in(rules, cards):
        # The lowest card of any run either goes in one of the runs that it starts, or in a set.
        low = min(run.cards[0] for run in runs)
        with_runs = (1 + _fewest_plays(rules, without(cards, run.cards)) for run in runs if low in run.cards)
        rest = tuple(card for card in cards if card.rank != low.rank)
        others = (run for run in runs if run.cards[0].rank == low.rank and low not in run.cards)
        beside = (1 + _fewest_plays(rules, without(cards, run.cards)) for run in others)
        fewest = min(fewest, *with_runs, *beside, 1 + _fewest_plays(rules, rest))
    return fewest
