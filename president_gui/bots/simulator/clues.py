"""What a player's moves so far suggest about their hand and their habits, as one integer.

Each strength has four bits, laid out like a packed hand. The bits above them record habits: which of those
clues the player has since contradicted, with a single or with a set, and how readily they pass.
"""

import numpy as np

from president_gui.bots.simulator.packed import EMPTY, ONE_OF_EACH, PASS, STRENGTHS, Packed, span
from president_gui.engine.cards import RANKS

PASSED_SINGLE = 1  # passed when a single of this strength would have done
PASSED_PAIR = 2
WENT_HIGHER = 4  # led, or answered a single with, something stronger
PLAYED = 8

CLUE_BITS = 63
_CONTRADICTED_BY_SINGLE, _CONTRADICTED_BY_SET = 52, 56
_PASSED_LOW, _PASSED_MIDDLE, _LED_SINGLE = 60, 61, 62


def _clue(pile: int, move: int) -> int:
    lowest, size = (0, 0) if pile == EMPTY else (pile // 4 + 1, pile % 4 + 1)
    if move == PASS:
        declined = span(lowest, STRENGTHS) & ONE_OF_EACH
        if size != 1:
            return declined * PASSED_PAIR if size == 2 else 0
        low, middle = lowest <= RANKS.index("9"), lowest <= RANKS.index("K")
        return declined * PASSED_SINGLE | low << _PASSED_LOW | middle << _PASSED_MIDDLE
    jumped = span(lowest, move // 4) & ONE_OF_EACH if size <= 1 else 0
    return jumped * WENT_HIGHER | PLAYED << move // 4 * 4 | (size == 0 and move % 4 == 0) << _LED_SINGLE


# By pile and move.
NEW_CLUES = np.array([[_clue(pile, move) for move in range(PASS + 1)] for pile in range(EMPTY + 1)], np.int64)


def contradictions(clues: Packed, move: Packed) -> Packed:
    """The habits that a move reveals, given the clues that its player had left before."""
    earlier = (clues >> (move & ~3) & 15) * (move != PASS)
    with_a_set = earlier * (move & 3 != 0)
    habits: Packed = (earlier - with_a_set) << _CONTRADICTED_BY_SINGLE | with_a_set << _CONTRADICTED_BY_SET
    return habits
