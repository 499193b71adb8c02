"""Facts about a move that the hand-written bots share."""

from functools import lru_cache

from president_gui.engine.actions import Action
from president_gui.engine.cards import JOKER
from president_gui.engine.pile import PileState, effects
from president_gui.engine.plays import play_of
from president_gui.engine.rules import Rules, applies
from president_gui.engine.view import View


def strands(view: View, action: Action) -> bool:
    """Whether this play goes out on a forbidden card, or leaves nothing else to go out on."""
    return view.demotion_risk(action) is not None


def joker_to_beat(view: View) -> bool:
    """Whether the 3 of spades may yet get to beat another player's joker."""
    possible = view.rules.spade_three and applies("spade_three", view.rules)
    return possible and any(card.rank == JOKER for card in view.unseen)


def safe_actions(view: View, actions: tuple[Action, ...]) -> tuple[Action, ...]:
    """The actions worth a thought: going out, or else those that do not strand the player, or else all."""
    safe = actions
    if len(view.hand) - max(len(action.cards) for action in actions) <= _forbidden_cards(view):
        safe = tuple(action for action in actions if not strands(view, action))
    finishes = tuple(action for action in safe if action.kind == "play" and action.cards == view.hand)
    return finishes or safe or actions


def _forbidden_cards(view: View) -> int:
    """How many cards of the hand would demote the player as a last play, in one order or the other."""
    ranks = _forbidden_ranks(view.rules)
    return sum([card.rank in ranks for card in view.hand])


@lru_cache(maxsize=64)
def _forbidden_ranks(rules: Rules) -> frozenset[int]:
    singles = filter(None, (play_of((card,)) for card in rules.deck))
    leads = PileState(), PileState(reversed=True)
    return frozenset(play.rank for play in singles for lead in leads if effects(rules, lead, play).demotes)
