"""Facts about a move that the hand-written bots share."""

from functools import lru_cache

from president_gui.engine.actions import Action
from president_gui.engine.cards import JOKER, Card
from president_gui.engine.pile import PileState, effects
from president_gui.engine.plays import single
from president_gui.engine.rules import Rules, applies
from president_gui.engine.view import View


def rank_alone(rules: Rules, card: Card) -> int:
    """The rank that a card counts as when it is played alone: its own, or JOKER for the `top_card`."""
    return JOKER if card == rules.highest_card else card.rank


def strands(view: View, action: Action) -> bool:
    """Whether this play goes out on a forbidden card, or leaves nothing else to go out on."""
    return view.demotion_risk(action) is not None


def joker_to_beat(view: View) -> bool:
    """Whether the 3 of spades may yet get to beat another player's joker."""
    possible = view.rules.spade_three and applies("spade_three", view.rules)
    return possible and any(rank_alone(view.rules, card) == JOKER for card in view.unseen)


def safe_actions(view: View, actions: tuple[Action, ...]) -> tuple[Action, ...]:
    """The actions worth a thought: going out, or else those that do not strand the player, or else all."""
    safe = actions
    if len(view.hand) - max(len(action.cards) for action in actions) <= _count_forbidden(view):
        safe = tuple(action for action in actions if not strands(view, action))
    finishes = tuple(action for action in safe if action.kind == "play" and action.cards == view.hand)
    return finishes or safe or actions


def _count_forbidden(view: View) -> int:
    """How many cards of the hand would demote the player as a last play, in one order or the other."""
    return len(_forbidden(view.rules).intersection(view.hand))


@lru_cache(maxsize=64)
def _forbidden(rules: Rules) -> frozenset[Card]:
    leads = PileState(), PileState(reversed=True)
    return frozenset(
        card for card in rules.cards for lead in leads if effects(rules, lead, single(card)).demotes
    )
