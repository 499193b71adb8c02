"""Fresh puzzles from a seed. Each is proved before it is handed over, which is work for a worker."""

import math
import random

from president_gui.bots.easy import EasyBot
from president_gui.bots.medium import MediumBot
from president_gui.bots.solver.search import certain_win, solve
from president_gui.coach.learn.exercise import LEARNER, Puzzle, learner_can_win, position, toughest_defence
from president_gui.coach.learn.progress import LEVELS
from president_gui.engine.actions import Action
from president_gui.engine.cards import DECK, RANKS, Card, by_rank, cards_text
from president_gui.engine.deal import Deal
from president_gui.text import Message, later
from president_gui.text.cards import play_name

_BY_CHANCE = 4  # the levels that come from the odds alone
_NEAR_ENOUGH_AFTER = 4000  # positions; each time that many have been tried, one more level off will do
_LOW_RANKS = RANKS.index("T")


class _Unfair(Exception):
    """Some line wins only because of where the hidden cards happen to lie, or is beyond the hint."""


def generate(seed: int, level: int) -> Puzzle:
    """A puzzle with one winning first move, which wins however the hidden cards lie."""
    luck, tried = random.Random(f"puzzle {seed} {level}"), 0
    while True:
        deal, tried = _random_position(luck, level), tried + 1
        key, slack = _only_win(deal), tried // _NEAR_ENOUGH_AFTER
        if key is None or _is_obvious(deal, key) or (level - slack > _BY_CHANCE and not _is_trap(deal)):
            continue
        found = level_of(deal)
        if found is not None and abs(found - level) <= slack:
            summary = later("Only one first move is sure.")
            return Puzzle(f"fresh:{seed}:{level}", later("Win from here"), summary, deal, _idea(key))


def _idea(key: Action) -> Message:
    if key.play is None:
        return later("You had to pass first. After any play, someone else could have gone out before you.")
    return later(
        "You had to start with {cards.object}. After any other move, someone else could have gone out "
        "before you.",
        cards=play_name(key.play),
    )


def level_of(deal: Deal) -> int | None:
    """None if it is no fair puzzle.

    Random play wins about once in 4 tries at level 1, and in 8, 16, and 32 or more at the next three.
    A puzzle in which the medium bot's first move loses is of the last level.
    """
    try:
        chance = _chance_at_random(deal, {})
    except _Unfair:
        return None
    if not chance:
        return None
    return LEVELS[-1] if _is_trap(deal) else min(_BY_CHANCE, max(1, round(-math.log2(chance)) - 1))


def _random_position(luck: random.Random, level: int) -> Deal:
    deck = list(DECK)
    luck.shuffle(deck)
    size, hand = 3 + min(2, level // 2) + luck.randrange(2), list[Card]()
    for rank, cards in by_rank(deck).items():
        # Few ranks, and more high cards than low ones: other hands seldom have a sure win.
        if rank >= _LOW_RANKS or luck.random() < 0.5:
            hand += cards[: min(size - len(hand), luck.choice((1, 1, 2, 2, 3)))]
    deck = [card for card in deck if card not in hand]
    lead = min(list(by_rank(deck).values())[:2])[: luck.choice((0, 0, 1, 1, 2))]
    deck = [card for card in deck if card not in lead][:24]
    rivals = [[deck.pop() for _ in range(luck.randint(1, 3))] for _ in range(luck.randint(2, 3))]
    leader = len(rivals) if lead else LEARNER
    return position(*map(cards_text, (hand, *rivals)), leader=leader, lead=cards_text(lead))


def _only_win(deal: Deal) -> Action | None:
    actions = deal.legal_actions()
    if len(actions) < 3 or certain_win(deal.view(LEARNER)) is None:
        return None
    wins = [action for action in actions if learner_can_win(deal.apply(action))]
    return wins[0] if len(wins) == 1 else None


def _is_obvious(deal: Deal, key: Action) -> bool:
    """Whether a beginner would find it by habit."""
    view = deal.view(LEARNER)
    return key.cards == view.hand or EasyBot(0).choose(view).ranks == key.ranks


def _is_trap(deal: Deal) -> bool:
    return not learner_can_win(deal.apply(MediumBot(0).choose(deal.view(LEARNER))))


def _chance_at_random(deal: Deal, known: dict[object, float]) -> float:
    while deal.turn != LEARNER and 0 not in deal.table.places:
        deal = deal.apply(toughest_defence(deal))
    if 0 in deal.table.places:
        return deal.table.places[LEARNER] == 0
    if (key := (deal.hands, deal.table)) not in known:
        view, actions = deal.view(LEARNER), deal.legal_actions()
        wins = [action for action in actions if learner_can_win(deal.apply(action))]
        if wins and (certain_win(view) is None or any(solve(view, [win]).verdict != "win" for win in wins)):
            raise _Unfair
        known[key] = sum(_chance_at_random(deal.apply(win), known) for win in wins) / len(actions)
    return known[key]
