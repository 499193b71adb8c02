"""What the player whose turn it is may do. `pile` says which play answers which."""

from president_gui.engine import choices
from president_gui.engine.actions import PASS, Action
from president_gui.engine.cards import Card, Cards
from president_gui.engine.pile import SPADE_THREE, PileState, answers, misfit
from president_gui.engine.plays import SHORTEST_RUN, faces_of, split_jokers
from president_gui.engine.refusals import (
    Misfit,
    MustGive,
    MustOpen,
    NoAnswer,
    NotHeld,
    NotInDeck,
    OnTopCard,
    Plain,
    Refusal,
    UsedTwice,
)
from president_gui.engine.rules import Rules
from president_gui.engine.table import Table


def may_pass(table: Table) -> bool:
    """For the player whose turn it is, once the exchange is over."""
    if table.pile:
        return True
    if table.must_play:
        return False
    return table.rules.pass_lead and sum(map(bool, table.counts)) - len(table.passed) > 1


def legal_actions(table: Table, hand: Cards) -> tuple[Action, ...]:
    """One action for each choice open to the player whose turn it is, passing last."""
    if table.debts:
        return choices.gifts(table.rules, hand, table.debts[0].cards)
    plays = choices.listed_plays(table.rules, table.pile_state, hand, table.must_play)
    return (*plays, PASS) if may_pass(table) else tuple(plays)


def refusal(table: Table, hand: Cards, action: Action) -> Refusal | None:
    """Why the player whose turn it is may not do this, or None if they may."""
    verdict = judged(table, hand, action)
    return None if isinstance(verdict, Action) else verdict


def judged(table: Table, hand: Cards, action: Action) -> Action | Refusal:
    """The action with each of its jokers named, or why it is refused."""
    if table.turn is None:
        return Plain.DEAL_OVER
    if table.debts:
        owed = table.debts[0].cards
        if action.kind != "give" or len(action.cards) != owed:
            return MustGive(owed)
    elif action.kind == "give":
        return Plain.NO_EXCHANGE
    elif action.kind == "pass":
        if may_pass(table):
            return action
        if table.must_play:
            return MustOpen(table.must_play)
        return Plain.LAST_TO_LEAD if table.rules.pass_lead else Plain.MUST_LEAD
    for card in action.cards:
        if card not in hand:
            return NotHeld(card)
        if action.cards.count(card) > 1:
            return UsedTwice(card)
    if action.kind == "give":
        return action
    if table.must_play and table.must_play not in action.cards:
        return MustOpen(table.must_play)
    verdict = judged_play(table.rules, table.pile_state, action)
    if isinstance(verdict, NoAnswer) and table.pile[-1].top_card:
        top = table.pile[-1]
        return OnTopCard(top.cards[0], verdict.misfit is Misfit.NEEDS_SPADE_THREE and top.play != SPADE_THREE)
    return verdict


def named(table: Table, action: Action) -> Action:
    """A legal play with its bare jokers named. Any other action comes back as it is."""
    if action.kind != "play" or action.play is not None:
        return action
    verdict = judged_play(table.rules, table.pile_state, action)
    return verdict if isinstance(verdict, Action) else action


def judged_play(rules: Rules, pile: PileState, action: Action) -> Action | Refusal:
    """As `judged`, for a play, whoever holds its cards and whoever's turn it is."""
    for stand_in in action.stand_ins:
        if stand_in and stand_in.rank not in rules.ladder:
            return NotInDeck(Card(*stand_in))
    play = action.play
    if play is None:
        return _judged_shapeless(rules, pile, action)
    if play.jokers and play.kind != "jokers" and not rules.wild_jokers:
        return Plain.JOKERS_NOT_WILD
    if play.kind == "run" and rules.runs == "no":
        return Plain.MIXED_RANKS
    if play.kind == "run" and not rules.ladder.in_a_row(play.run):
        return Plain.BROKEN_RUN
    fault = misfit(rules, pile, play)
    return action if fault is None or pile.top is None else NoAnswer(fault, play, pile.top, pile.lock)


def _judged_shapeless(rules: Rules, pile: PileState, action: Action) -> Action | Refusal:
    """Cards that are no play as they are written, but may be one when their jokers are named."""
    naturals, jokers = split_jokers(action.cards)
    if not naturals:
        return Plain.STAND_IN_ALONE if jokers else Plain.MIXED_RANKS
    if jokers and not rules.wild_jokers:
        return Plain.JOKERS_NOT_WILD
    stand_ins = action.stand_ins or (None,) * len(jokers)
    if len(stand_ins) != len(jokers):
        return Plain.STAND_IN_WITHOUT_JOKER
    faces = faces_of(action.cards, stand_ins)
    ranks, suits = sorted(face.rank for face in faces), {face.suit for face in faces}
    runs = _runs_meant(rules, pile, action)
    if ranks[0] == ranks[-1] and not (runs and pile.top and pile.top.kind == "run"):
        return _judged_set(rules, pile, action, suits)
    if runs:
        verdict = judged_play(rules, pile, runs[0])
        return Plain.UNNAMED_JOKER if _any_answers(rules, pile, runs) else verdict
    if rules.runs == "no":
        return Plain.MIXED_RANKS
    in_a_row = rules.ladder.in_a_row(ranks)
    if len(action.cards) < SHORTEST_RUN:
        return Plain.SHORT_RUN if in_a_row and len(suits) == 1 else Plain.NO_SHAPE
    if len(suits) == 1:
        return Plain.BROKEN_RUN
    return Plain.MIXED_SUITS if in_a_row else Plain.NO_SHAPE


def _judged_set(rules: Rules, pile: PileState, action: Action, suits: set[int]) -> Action | Refusal:
    """Each bare joker takes the first missing suit that makes the play legal."""
    stand_ins = action.stand_ins or (None,) * len(split_jokers(action.cards)[1])
    verdict: Action | Refusal = Plain.REPEATED_SUIT
    for fillers in choices.set_fillers(action.cards[0].rank, suits, stand_ins.count(None)):
        spare = iter(fillers)
        filled = Action("play", action.cards, tuple(stand_in or next(spare) for stand_in in stand_ins))
        if filled.play is not None and isinstance(verdict := judged_play(rules, pile, filled), Action):
            break
    return verdict


def _runs_meant(rules: Rules, pile: PileState, action: Action) -> list[Action]:
    """The runs that these cards could be, given the jokers already named, strongest first."""
    given = set(filter(None, action.stand_ins))
    if rules.runs == "no" or len(given) < len(action.stand_ins) - action.stand_ins.count(None):
        return []
    runs = [
        run
        for run in choices.readings(rules, PileState(), action.cards)
        if run.play and run.play.kind == "run" and given <= set(run.stand_ins)
    ]
    return runs if pile.reversed else runs[::-1]


def _any_answers(rules: Rules, pile: PileState, actions: list[Action]) -> bool:
    return any(action.play and answers(rules, pile, action.play) for action in actions)
