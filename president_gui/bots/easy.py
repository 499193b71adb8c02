"""The easy level: a beginner who sheds low cards and counts nothing. The baselines share its habits."""

from collections import Counter

from president_gui.bots.bot import SeededBot
from president_gui.bots.classic import suits_classic_network
from president_gui.bots.tactics import rank_alone, safe_actions
from president_gui.engine.actions import PASS, Action
from president_gui.engine.cards import JOKER, without
from president_gui.engine.choices import Offer
from president_gui.engine.ladder import TOP
from president_gui.engine.pile import counted, effects
from president_gui.engine.plays import Play
from president_gui.engine.table import Table
from president_gui.engine.view import View

_PRECIOUS = TOP - 1  # the strength from which a card feels too good to spend early


def plays_among(actions: tuple[Action, ...]) -> list[Offer]:
    return [(action, play) for action in actions if (play := action.play)]


def heights(view: View, gift: Action) -> list[int]:
    """The places of its cards on the ladder, the highest first."""
    rules = view.rules
    return sorted([rules.ladder.place(rank_alone(rules, card)) for card in gift.cards], reverse=True)


def cheapest_first(view: View, offers: list[Offer]) -> list[Offer]:
    """Plays without a joker come first, then the weakest, then the largest."""
    table = view.table
    return sorted(offers, key=lambda offer: (offer[1].jokers, strength(table, offer[1]), -offer[1].size))


def strength(table: Table, play: Play) -> int:
    """Of the play's weakest card, in the order that outlasts the pile."""
    return counted(table.rules, play).strength(table.rules.ladder, table.revolution)


def is_precious(table: Table, play: Play) -> bool:
    return play.jokers > 0 or strength(table, play) >= _PRECIOUS


def splitting_no_set(view: View, offers: list[Offer]) -> list[Offer]:
    held = Counter(card.rank for card in view.hand if card.rank != JOKER)
    return [
        (action, play)
        for action, play in offers
        if sum([held[rank] for rank in set(action.ranks)]) == play.size - play.jokers
    ]


def sensible_plays(view: View, actions: tuple[Action, ...]) -> list[Offer]:
    """The plays that neither strand the player, nor revolt against their hand, nor waste a good card.

    In the classic network's games all are kept, since its published strength is measured against these bots.
    """
    if suits_classic_network(view.rules, view.table.players):
        return plays_among(actions)
    offers = plays_among(safe_actions(view, actions))
    if offers and offers[0][0].cards == view.hand:
        return offers
    table, pile = view.table, view.table.pile_state
    if table.top is not None and table.top.seat == view.seat:  # a pass wins the pile for nothing
        offers = [offer for offer in offers if not is_precious(table, offer[1])]
    calm = [
        (action, play)
        for action, play in offers
        if not effects(table.rules, pile, play).reverses or _revolt_helps(view, action)
    ]
    return calm if calm or table.pile else offers


def _revolt_helps(view: View, action: Action) -> bool:
    """Whether the cards left are on the whole weak ones."""
    rest = [card for card in without(view.hand, action.cards) if card.rank != JOKER]
    ladder, reverse = view.rules.ladder, view.table.revolution
    return (
        sum(ladder.strength(card.rank, reverse) - ladder.strength(card.rank, not reverse) for card in rest)
        <= 0
    )


_EARLY = 6  # cards in hand
_HOARDS = 0.35
_SPARES_A_SET = 0.5


class EasyBot(SeededBot):
    def decide(self, view: View, actions: tuple[Action, ...]) -> Action:
        if actions[0].kind == "give":
            return min(actions, key=lambda gift: sum(heights(view, gift)))
        offers = cheapest_first(view, sensible_plays(view, safe_actions(view, actions)))
        if not offers:
            return PASS
        if not view.to_beat:
            return offers[0][0]
        luck, fewest_jokers = self.luck(view), offers[0][1].jokers
        whole = splitting_no_set(view, [offer for offer in offers if offer[1].jokers == fewest_jokers])
        action, play = whole[0] if whole and luck.random() < _SPARES_A_SET else offers[0]
        precious = is_precious(view.table, play) and len(view.hand) >= _EARLY and action.cards != view.hand
        return PASS if precious and luck.random() < _HOARDS else action
