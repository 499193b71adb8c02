"""Which play answers which, and what it does. Every rule about that lives here.

The functions are pure and their arguments small and hashable, so a search can turn them into tables.
"""

from functools import lru_cache
from typing import Literal, NamedTuple

from president_gui.engine.cards import EIGHT, JOKER, RANKS, SPADES, SUITS, THREE, TWO
from president_gui.engine.plays import ABOVE_TWO, BELOW_THREE, SHORTEST_RUN, Play
from president_gui.engine.refusals import Misfit
from president_gui.engine.rules import Rules

SPADE_THREE = Play("set", THREE, 1, 1 << SPADES)
_FOUR = 4  # cards of a rank, to clear the pile or to start a revolution
_REVOLUTIONARY_RUN = 5

SpecialClear = Literal["top_rank", "joker", "spade_three", "eight", "four"]
Demotion = Literal["top_rank", "joker", "eight"]


class PileState(NamedTuple):
    """All of a pile that bears on the next play. `PileState()` is a lead in the usual order."""

    top: Play | None = None  # without its jokers, and with suits only under `suit_lock`
    reversed: bool = False
    lock: int = 0  # the suits that plays must have, as in `Play.suits`
    streak: int = 0  # how many cards on top share a rank; counted only under `four_clears`

    @property
    def top_rank(self) -> int:
        return THREE if self.reversed else TWO


class Effects(NamedTuple):
    """What a legal play does. A play that clears the pile neither skips nor locks."""

    clears: SpecialClear | None = None
    clearing_rank: int | None = None  # of the card that clears the pile; JOKER for a joker
    skips: bool = False
    reverses: bool = False
    locks: bool = False
    demotes: Demotion | None = None  # if it is its player's last


NO_EFFECTS = Effects()


def answers(rules: Rules, pile: PileState, play: Play) -> bool:
    """Whether a play, which must be one of `all_plays`, goes on this pile."""
    return misfit(rules, pile, play) is None


def misfit(rules: Rules, pile: PileState, play: Play) -> Misfit | None:
    """Why a play does not go on this pile, or None if it does."""
    top = pile.top
    if top is None:
        return None
    if top.kind == "jokers":
        if rules.spade_three and top.size == 1:
            return None if play == SPADE_THREE else Misfit.NEEDS_SPADE_THREE
        return Misfit.ON_JOKERS
    if (play.kind == "run") != (top.kind == "run"):
        return Misfit.NEEDS_RUN if top.kind == "run" else Misfit.NEEDS_SET
    if play.size != top.size:
        if play.size == 1 and rules.twos_clear and play.rank in (pile.top_rank, JOKER):
            return None
        return Misfit.TOO_FEW if play.size < top.size else Misfit.TOO_MANY
    if play.kind == "jokers":
        return None
    lead = top.rank - play.rank if pile.reversed else play.rank - top.rank
    if lead < 0:
        return Misfit.TOO_LOW_REVERSED if pile.reversed else Misfit.TOO_LOW
    if lead == 0 and (play.kind == "run" or rules.equal_rank == "no"):
        return Misfit.SAME_RANK
    if play.kind == "run" and rules.runs == "above" and lead < top.size:
        return Misfit.OVERLAPS
    return Misfit.LOCKED if pile.lock and play.suits != pile.lock else None


def effects(rules: Rules, pile: PileState, play: Play) -> Effects:
    """What a play that answers this pile does."""
    reverses = rules.revolution and _revolts(rules, play)
    demotes = _demotion(rules, pile, play) if rules.no_top_finish else None
    if clear := _clear(rules, pile, play):
        return Effects(*clear, reverses=reverses, demotes=demotes)
    skips = rules.equal_rank == "skips" and _matches(pile, play)
    locks = rules.suit_lock and not pile.lock and pile.top is not None and play.suits == pile.top.suits
    if skips or reverses or locks or demotes:
        return Effects(None, None, skips, reverses, locks, demotes)
    return NO_EFFECTS


def pile_after(rules: Rules, pile: PileState, play: Play) -> PileState:
    """What the next player faces, if anybody is left to ask. It has no top if the play clears."""
    does = effects(rules, pile, play)
    reverse = pile.reversed != does.reverses
    if does.clears:
        return PileState(None, reverse)
    lock = play.suits if does.locks else pile.lock
    return topped_by(play, rules.suit_lock, reverse, lock, _streak(pile, play) if rules.four_clears else 0)


@lru_cache(maxsize=4096)
def topped_by(play: Play, keep_suits: bool, reverse: bool, lock: int, streak: int) -> PileState:
    top = Play(play.kind, play.rank, play.size, play.suits if keep_suits else 0)
    return PileState(top, reverse, lock, streak)


def _matches(pile: PileState, play: Play) -> bool:
    return play.kind == "set" and pile.top is not None and pile.top.rank == play.rank


def _streak(pile: PileState, play: Play) -> int:
    if play.kind != "set":
        return 0
    return play.size + (pile.streak if _matches(pile, play) else 0)


def _revolts(rules: Rules, play: Play) -> bool:
    if play.kind == "run":
        return rules.run_effects and play.size >= _REVOLUTIONARY_RUN
    return play.size >= _FOUR


def _clears_as_eight(rules: Rules, play: Play) -> bool:
    return rules.eights_clear and play.has_rank(EIGHT) and (play.kind == "set" or rules.run_effects)


def _clear(rules: Rules, pile: PileState, play: Play) -> tuple[SpecialClear, int] | None:
    if rules.spade_three and pile.top is not None and pile.top.kind == "jokers":
        return "spade_three", THREE
    if rules.twos_clear and play.kind == "jokers":
        return "joker", JOKER
    if rules.twos_clear and play.kind == "set" and play.rank == pile.top_rank:
        return "top_rank", play.rank
    if _clears_as_eight(rules, play):
        return "eight", EIGHT
    if rules.four_clears and _streak(pile, play) >= _FOUR:
        return "four", play.rank
    return None


def _demotion(rules: Rules, pile: PileState, play: Play) -> Demotion | None:
    if play.jokers:
        return "joker"
    if play.has_rank(pile.top_rank):
        return "top_rank"
    return "eight" if _clears_as_eight(rules, play) else None


def essence(rules: Rules, play: Play) -> Play:
    """The play without what these rules ignore: plays of one essence go on the same piles, to one effect."""
    keep_suits = rules.suit_lock or (rules.spade_three and play == SPADE_THREE)
    jokers = play.jokers if play.kind == "jokers" else int(rules.no_top_finish and play.jokers > 0)
    return play._replace(suits=play.suits if keep_suits else 0, jokers=jokers)


@lru_cache(maxsize=64)
def all_plays(rules: Rules) -> tuple[Play, ...]:
    """Every play that the deck can make under these rules: sets, then runs, then jokers alone."""
    suits, wild = len(SUITS), rules.wild_jokers
    plays = [
        Play("set", rank, size, mask, jokers)
        for rank in range(len(RANKS))
        for size in range(1, suits + wild + 1)
        for mask in range(1 << suits)
        if mask.bit_count() == min(size, suits)
        for jokers in range(max(0, size - suits), min(wild, size - 1) + 1)
    ]
    if rules.runs != "no":
        plays += [
            Play("run", first, last - first + 1, 1 << suit, jokers)
            for first in range(BELOW_THREE, ABOVE_TWO)
            for last in range(first + SHORTEST_RUN - 1, ABOVE_TWO + 1)
            for suit in range(suits)
            for jokers in range((first == BELOW_THREE) + (last == ABOVE_TWO), wild + 1)
        ]
    return (*plays, *[Play("jokers", JOKER, size, 0, size) for size in range(1, rules.joker_count + 1)])
