"""Facts about a move that the hand-written bots share."""

from president_gui.engine import flow
from president_gui.engine.actions import Action
from president_gui.engine.cards import without
from president_gui.engine.table import Table
from president_gui.engine.view import View


def table_after(table: Table, action: Action) -> Table:
    """The table with the order of ranks that this action leaves in force."""
    if action.kind == "play" and flow.starts_revolution(table, action.cards):
        return table._replace(reversed=not table.reversed)
    return table


def strands(view: View, action: Action) -> bool:
    """Whether this play goes out on a forbidden rank, or leaves nothing else to go out on."""
    if action.kind != "play" or not view.rules.no_top_finish:
        return False
    rest = without(view.hand, action.cards)
    if not rest:
        return flow.demotes(view.table, action.cards[0].rank)
    table = table_after(view.table, action)
    return all(flow.demotes(table, card.rank) for card in rest)


def safe_actions(view: View, actions: tuple[Action, ...]) -> tuple[Action, ...]:
    """The actions worth a thought: going out, or else those that do not strand the player, or else all."""
    safe = tuple(action for action in actions if not strands(view, action))
    finishes = tuple(action for action in safe if action.kind == "play" and action.cards == view.hand)
    return finishes or safe or actions
