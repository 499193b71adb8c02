"""A club player: counts cards, plans the hand, passes on purpose and blocks a short hand."""

from collections.abc import Hashable
from math import prod

from president_gui.bots.bot import SeededBot
from president_gui.bots.heuristic.counting import CardCount
from president_gui.bots.heuristic.planning import Planner, Style
from president_gui.bots.tactics import joker_to_beat, rank_alone, safe_actions
from president_gui.engine.actions import PASS, Action
from president_gui.engine.cards import SPADES, THREE, Card, Cards
from president_gui.engine.pile import PileState, pile_after
from president_gui.engine.view import View

_CLUB_STYLE = Style()
_GOING_OUT = 100.0
_MANY_PLAYS, _MANY_GIFTS = 30, 100  # only jokers or suits make so many
_GIVEN_FROM = 10  # lowest cards, when there are many gifts
_JOKER_BEATER = Card(THREE, SPADES)


class MediumBot(SeededBot):
    def __init__(self, seed: int | None = None, style: Style = _CLUB_STYLE) -> None:
        super().__init__(seed)
        self._style = style

    def decide(self, view: View, actions: tuple[Action, ...]) -> Action:
        judge, noise, luck = _Judge(view, self._style), self._style.noise, self.luck(view)
        worthy = judge.shortlist(_without_waste(view, safe_actions(view, actions)))
        return max(worthy, key=lambda action: judge.score(action) + noise * luck.random())


def _without_waste(view: View, actions: tuple[Action, ...]) -> list[Action]:
    """Nobody gives up a lead, or spends a joker on a play that can be made without it."""
    plays = [action.play for action in actions]
    fewest: dict[Hashable, int] = {}
    for play in filter(None, plays):
        fewest[play[:3]] = min(play.jokers, fewest.get(play[:3], play.jokers))
    return [
        action
        for action, play in zip(actions, plays, strict=True)
        if (play.jokers == fewest[play[:3]] if play else bool(view.to_beat) or not fewest)
    ]


class _Judge:
    """Scores the moves of one position by the hand that they leave and their chance of the lead."""

    def __init__(self, view: View, style: Style) -> None:
        self._view, self._style, self._count = view, style, CardCount(view)
        table = view.table
        self._pile = table.pile_state
        self._planners: dict[bool, Planner] = {}
        self._hands: dict[Hashable, tuple[float, float]] = {}
        self._own_pile = table.top is not None and table.top.seat == view.seat
        self._unopposed = self._own_pile and all(
            seat in table.locked_out or not table.counts[seat]
            for seat in table.clockwise_from(view.seat or 0)
        )
        self._keepsakes: dict[Card, float] = {}  # cards that are worth more than their rank
        if joker_to_beat(view):
            self._keepsakes[_JOKER_BEATER] = style.joker_beater
        if table.opener is None and view.rules.leading_card:
            self._keepsakes[view.rules.leading_card] = style.lead

    def shortlist(self, actions: list[Action]) -> list[Action]:
        """The bot plays between two frames, so of a long list it weighs only the likely moves."""
        if actions[0].kind == "give":
            low = set(self._view.rules.ladder.sorted(self._view.hand)[:_GIVEN_FROM])
            return [gift for gift in actions if len(actions) < _MANY_GIFTS or low.issuperset(gift.cards)]
        if len(actions) < _MANY_PLAYS:
            return actions
        planner = self._planner(self._pile.revolution)
        return [
            action
            for action in actions
            if not action.stand_ins or planner.has_run(action.cards) or self._view.effects(action).reverses
        ] or actions

    def score(self, action: Action) -> float:
        style, play = self._style, action.play
        if play and play.size == len(self._view.hand):
            return _GOING_OUT
        after = pile_after(self._view.rules, self._pile, play) if play else self._pile
        score, runs_out = self._hand_without(action.cards, after.revolution)
        if self._keepsakes:
            score -= sum([self._keepsakes.get(card, 0) for card in action.cards])
        winning_the_pile = style.lead + style.run_out * runs_out
        if play is None:
            return score + (winning_the_pile if self._own_pile and action == PASS else style.patience)
        score += winning_the_pile * (1.0 if self._unopposed else self._count.chance_to_stand(after))
        if play.size in self._count.rivals and not self._unopposed:
            rules = self._view.rules
            lowest = rules.ladder.sorted(action.cards)[0]
            rank = rank_alone(rules, lowest) if play.size == 1 else lowest.rank
            score -= style.block * self._exposure(rank, after) / play.size**2
        return score

    def _exposure(self, rank: int, after: PileState) -> float:
        """How much easier a play makes it for a rival to go out. An answer can only make it harder."""
        cleared = after.top is None and self._planner(after.reversed).rank_clears(rank)
        share = 0.0 if cleared else self._count.share_above(after.reversed, rank)
        return share - 1 if self._view.to_beat and not self._own_pile else share

    def _hand_without(self, cards: Cards, reverse: bool) -> tuple[float, float]:
        """Its worth, and the chance that it runs out from a lead."""
        planner = self._planner(reverse)
        key = reverse, *[card if card in planner.in_runs else planner.rank_of(card) for card in cards]
        if key not in self._hands:
            groups = planner.plan(cards)
            chances = sorted([group.stands for group in groups])[1:]  # the last group need not stand
            self._hands[key] = sum([group.worth for group in groups]), prod(chances)
        return self._hands[key]

    def _planner(self, reverse: bool) -> Planner:
        if reverse not in self._planners:
            view = self._view
            self._planners[reverse] = Planner(view.rules, view.hand, reverse, self._count, self._style)
        return self._planners[reverse]
