"""What a player's moves so far suggest about their hand and their habits, as one integer.

Each rank has four bits, laid out like a packed hand. The bits above them record habits: which of those
clues the player has since contradicted, with a single or with a set, and how readily they pass.
"""

from president_gui.bots.card_bits import Packed
from president_gui.bots.simulator.packed import ONE_OF_EACH, STRENGTHS, span
from president_gui.engine.cards import RANKS

PASSED_SINGLE = 1  # passed when a single of this rank would have done
PASSED_PAIR = 2
WENT_HIGHER = 4  # led, or answered a single with, something stronger
PLAYED = 8

CLUE_BITS = 63
_CONTRADICTED_BY_SINGLE, _CONTRADICTED_BY_SET = 52, 56
_PASSED_LOW, _PASSED_MIDDLE, _LED_SINGLE = 60, 61, 62


def of_pass(least: int, pile_size: int, reverse: bool, bottom: int) -> int:
    """From passing on a set that any strength from `least` up would have beaten."""
    declined = _ranks(least, STRENGTHS, reverse, bottom)
    if pile_size != 1:
        return declined * PASSED_PAIR if pile_size == 2 else 0
    low, middle = least <= RANKS.index("9"), least <= RANKS.index("K")
    return declined * PASSED_SINGLE | low << _PASSED_LOW | middle << _PASSED_MIDDLE


def of_set(least: int, pile_size: int, strength: int, size: int, reverse: bool, bottom: int) -> int:
    jumped = _ranks(least, strength, reverse, bottom) if pile_size <= 1 else 0
    led_single = pile_size == 0 and size == 1
    return (
        jumped * WENT_HIGHER
        | _ranks(strength, strength + 1, reverse, bottom) * PLAYED
        | led_single << _LED_SINGLE
    )


def _ranks(low: int, high: int, reverse: bool, bottom: int) -> int:
    """One bit for each rank from one strength up to, but not including, another."""
    end = STRENGTHS + bottom
    return (span(end - high, end - low) if reverse else span(low, high)) & ONE_OF_EACH


def after(clues: Packed, fresh: Packed, rank: Packed, size: Packed) -> Packed:
    """A player's clues after a move that leaves the `fresh` ones, with any habit that it reveals."""
    earlier = (clues >> 4 * rank & 15) * (fresh & PLAYED * ONE_OF_EACH != 0)
    with_a_set = earlier * (size > 1)
    habits = (earlier - with_a_set) << _CONTRADICTED_BY_SINGLE | with_a_set << _CONTRADICTED_BY_SET
    result: Packed = clues | fresh | habits
    return result
