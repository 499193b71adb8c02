"""The campaign's rivals. Each is the bot of its level, with one habit that a player can notice."""

from collections.abc import Callable
from typing import NamedTuple

from president_gui.bots.bot import SeededBot
from president_gui.bots.easy import cheapest_first, is_precious, plays_among, splitting_no_set, strength
from president_gui.bots.levels import make_bot
from president_gui.bots.medium import CardCount
from president_gui.bots.tactics import safe_actions
from president_gui.engine.actions import PASS, Action
from president_gui.engine.choices import Offer
from president_gui.engine.pile import pile_after
from president_gui.engine.view import View
from president_gui.record.campaign import RIVALS
from president_gui.record.levels import LEVELS

_EARLY, _LATE = 9, 5  # cards in hand
_LIKELY, _SURE = 0.6, 0.9  # the chance that nobody beats a play


def _actions(offers: list[Offer]) -> list[Action]:
    return [action for action, _ in offers]


def _standing(view: View, offers: list[Offer], chance: float) -> list[Offer]:
    count, pile = CardCount(view), view.table.pile_state
    return [each for each in offers if count.chance_to_stand(pile_after(view.rules, pile, each[1])) >= chance]


def _never_passes(view: View, offers: list[Offer]) -> list[Action]:
    """Nor does it think twice about breaking up a set."""
    return _actions(cheapest_first(view, offers)[:1]) if view.to_beat else []


def _spends_high_cards(view: View, offers: list[Offer]) -> list[Action]:
    whole = [offer for offer in splitting_no_set(view, offers) if not offer[1].jokers]
    if not (whole and view.to_beat and len(view.hand) > _EARLY):
        return []
    return [max(whole, key=lambda offer: strength(view.table, offer[1]))[0]]


def _keeps_sets_whole(view: View, offers: list[Offer]) -> list[Action]:
    return [*_actions(splitting_no_set(view, offers)), PASS]


def _grabs_the_lead(view: View, offers: list[Offer]) -> list[Action]:
    if not view.to_beat or len(view.hand) > _EARLY:
        return []
    return _actions(_standing(view, splitting_no_set(view, offers), _LIKELY))


def _hoards_high_cards(view: View, offers: list[Offer]) -> list[Action]:
    if len(view.hand) <= _LATE:
        return []
    return [*_actions([offer for offer in offers if not is_precious(view.table, offer[1])]), PASS]


def _passes_early(view: View, offers: list[Offer]) -> list[Action]:
    return [PASS] if min(filter(None, view.counts)) >= _EARLY else []


def _blocks_the_shortest_hand(view: View, offers: list[Offer]) -> list[Action]:
    top, others = view.table.top, [count for seat, count in enumerate(view.counts) if seat != view.seat]
    return _actions(offers) if top and view.counts[top.seat] == min(filter(None, others)) else []


def _leads_the_unbeatable(view: View, offers: list[Offer]) -> list[Action]:
    return [] if view.to_beat else _actions(_standing(view, offers, _SURE))


def _saves_a_finish(view: View, offers: list[Offer]) -> list[Action]:
    """Sure winners are kept. A finish that is proved overrules any habit, and then they all go."""
    sure = _standing(view, offers, _SURE)
    return [*_actions([offer for offer in offers if offer not in sure]), PASS]


class Habit(NamedTuple):
    wants: Callable[[View, list[Offer]], list[Action]]  # of the plays on offer; empty if it has no wish
    taste: float = 0  # how far behind the network's best, in log-odds, a move may be and still be made


HABITS = {
    "Clover": Habit(_never_passes),
    "Wren": Habit(_spends_high_cards),
    "Otto": Habit(_keeps_sets_whole),
    "Maple": Habit(_grabs_the_lead),
    "Flint": Habit(_hoards_high_cards, 14),
    "Reed": Habit(_passes_early, 18),
    "Ines": Habit(_blocks_the_shortest_hand, 14),
    "Juniper": Habit(_leads_the_unbeatable, 16),
    "Basil": Habit(_saves_a_finish, 22),
}


def in_character(name: str, view: View) -> tuple[Action, ...]:
    """The legal moves that show a rival's habit. Empty where it makes no difference."""
    safe = safe_actions(view, view.legal_actions())
    offers = plays_among(safe)
    wanted = HABITS[name].wants(view, offers) if offers else []
    liked = tuple(action for action in safe if action in wanted)
    return liked if len(liked) < len(safe) else ()


class RivalBot(SeededBot):
    def __init__(self, name: str, seed: int | None = None) -> None:
        super().__init__(seed)
        self._name, self._level = name, RIVALS[name].level
        plain = make_bot(self._level, self._seed)
        assert isinstance(plain, SeededBot)
        self._plain = plain

    def decide(self, view: View, actions: tuple[Action, ...]) -> Action:
        liked = in_character(self._name, view)
        if not liked:
            return self._plain.decide(view, actions)
        if not LEVELS[self._level].quick:
            return self._within_taste(view, actions, liked)
        action = liked[0] if len(liked) == 1 else self._plain.decide(view, liked)
        return action if action in liked else cheapest_first(view, plays_among(liked))[0][0]

    def _within_taste(self, view: View, actions: tuple[Action, ...], liked: tuple[Action, ...]) -> Action:
        from president_gui.bots.neural.players import NetworkBot  # late, because it brings in numpy

        assert isinstance(self._plain, NetworkBot)
        scores = self._plain.scores([view], [actions])[0]
        near = {action: scores[action] for action in liked if scores[action] >= -HABITS[self._name].taste}
        return self._plain.pick(view, near or scores)
