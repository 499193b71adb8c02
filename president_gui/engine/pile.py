"""Which play answers which, and what it does. Every rule about that lives here.

The functions are pure and their arguments small and hashable, so a search can turn them into tables.
"""

from functools import lru_cache
from typing import Literal, NamedTuple

from president_gui.engine.cards import EIGHT, JACK, JOKER, JOKERS, SPADES, SUITS, THREE
from president_gui.engine.ladder import TOP
from president_gui.engine.plays import LONE_JOKER, SHORTEST_RUN, Play, run_from, single
from president_gui.engine.refusals import Misfit
from president_gui.engine.rules import Rules

SPADE_THREE = Play("set", THREE, 1, 1 << SPADES)
_FOUR = 4  # cards of a rank, to clear the pile or to start a revolution
_REVOLUTIONARY_RUN = 5
_LARGEST_SET = len(SUITS) + len(JOKERS)

SpecialClear = Literal["top_rank", "joker", "top_card", "spade_three", "eight", "four"]
Demotion = Literal["top_rank", "joker", "top_card", "eight"]


class PileState(NamedTuple):
    """All of a pile that bears on the next play. `PileState()` is a lead in the usual order."""

    top: Play | None = None  # as it counts, without its jokers, and with suits only under `suit_lock`
    reversed: bool = False  # the order in force, by a revolution or by jacks
    lock: int = 0  # the suits that plays must have, as in `Play.suits`
    streak: int = 0  # how many cards on top share a rank; counted only under `four_clears`
    jack_back: bool = False  # jacks have reversed the order until the pile clears

    @property
    def revolution(self) -> bool:
        """Whether the order will be reversed once the pile clears."""
        return self.reversed != self.jack_back

    @property
    def cleared(self) -> "PileState":
        return PileState(reversed=self.revolution)


class Effects(NamedTuple):
    """What a legal play does. A play that clears the pile does not skip, lock or turn back by a jack."""

    clears: SpecialClear | None = None
    clearing_rank: int | None = None  # of the card that clears the pile; JOKER for a joker
    skips: bool = False
    reverses: bool = False  # by a revolution
    locks: bool = False
    demotes: Demotion | None = None  # if it is its player's last
    jack_back: bool = False


NO_EFFECTS = Effects()


def is_top_card(rules: Rules, play: Play) -> bool:
    """Whether this is the `top_card` played alone."""
    return play.size == 1 and (card := rules.highest_card) is not None and play == single(card)


def counted(rules: Rules, play: Play) -> Play:
    """What a play counts as: itself, except that the `top_card` alone is a joker."""
    return LONE_JOKER if is_top_card(rules, play) else play


def answer_sizes(rules: Rules, size: int) -> tuple[int, ...]:
    """Every size that an answer to a play of this size might have, so that a search can skip the others."""
    return (1, size) if rules.bigger_sets == "no" else (1, size, *range(size + 1, _LARGEST_SET + 1))


def answers(rules: Rules, pile: PileState, play: Play) -> bool:
    """Whether a play, which must be one of `all_plays`, goes on this pile."""
    return misfit(rules, pile, play) is None


def misfit(rules: Rules, pile: PileState, play: Play) -> Misfit | None:
    """Why a play does not go on this pile, or None if it does."""
    top = pile.top
    if top is None:
        return None
    if top.kind == "jokers":
        if rules.spade_three and top.size == 1 and THREE in rules.ladder:
            return None if play == SPADE_THREE else Misfit.NEEDS_SPADE_THREE
        return Misfit.ON_JOKERS
    play = counted(rules, play)
    if (play.kind == "run") != (top.kind == "run"):
        return Misfit.NEEDS_RUN if top.kind == "run" else Misfit.NEEDS_SET
    if play.size < top.size:
        return None if _beats_any_set(rules, pile, play) else Misfit.TOO_FEW
    if play.size > top.size and (play.kind == "run" or rules.bigger_sets == "no"):
        return Misfit.TOO_MANY
    if play.kind == "jokers":
        return None
    if fault := _too_low(rules, pile, top, play):
        return fault
    return Misfit.LOCKED if pile.lock and play.suits != pile.lock else None


def _beats_any_set(rules: Rules, pile: PileState, play: Play) -> bool:
    if play.size > 1:
        return False
    if play.kind == "jokers":
        return rules.twos_clear or rules.joker_beats == "any_set"
    return rules.twos_clear and play.rank == rules.ladder.top_rank(pile.reversed)


def _too_low(rules: Rules, pile: PileState, top: Play, play: Play) -> Misfit | None:
    ladder = rules.ladder
    lead = play.strength(ladder, pile.reversed) - top.strength(ladder, pile.reversed)
    if play.size > top.size:
        return Misfit.BIGGER_BUT_LOWER if lead < 0 and rules.bigger_sets == "same_or_higher" else None
    if lead < 0 and pile.reversed:
        return Misfit.TOO_LOW_JACK_BACK if pile.jack_back else Misfit.TOO_LOW_REVERSED
    if lead < 0:
        return Misfit.TOO_LOW
    if lead == 0 and (play.kind == "run" or rules.equal_rank == "no"):
        return Misfit.SAME_RANK
    if play.kind == "run" and rules.runs == "above" and lead < top.size:
        return Misfit.OVERLAPS
    return None


def effects(rules: Rules, pile: PileState, play: Play) -> Effects:
    """What a play that answers this pile does."""
    reverses = rules.revolution and _revolts(rules, play)
    demotes = _demotion(rules, pile, play) if rules.no_top_finish else None
    if clear := _clear(rules, pile, play):
        return Effects(*clear, reverses=reverses, demotes=demotes)
    play = counted(rules, play)
    skips = rules.equal_rank == "skips" and _matches(pile, play)
    locks = rules.suit_lock and not pile.lock and pile.top is not None and play.suits == pile.top.suits
    jack_back = rules.jack_back and _acts_as(rules, play, JACK)
    if skips or reverses or locks or demotes or jack_back:
        return Effects(None, None, skips, reverses, locks, demotes, jack_back)
    return NO_EFFECTS


def pile_after(rules: Rules, pile: PileState, play: Play) -> PileState:
    """What the next player faces, if anybody is left to ask. It has no top if the play clears."""
    does, top = effects(rules, pile, play), counted(rules, play)
    revolution, jack_back = pile.revolution != does.reverses, pile.jack_back != does.jack_back
    if does.clears:
        return PileState(None, revolution)
    lock, streak = top.suits if does.locks else pile.lock, _streak(pile, top) if rules.four_clears else 0
    return topped_by(top, rules.suit_lock, revolution != jack_back, lock, streak, jack_back)


@lru_cache(maxsize=4096)
def topped_by(
    play: Play, keep_suits: bool, reverse: bool, lock: int, streak: int, jack_back: bool
) -> PileState:
    top = play._replace(suits=play.suits if keep_suits else 0, jokers=0)
    return PileState(top, reverse, lock, streak, jack_back)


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


def _acts_as(rules: Rules, play: Play, rank: int) -> bool:
    """Whether a play has the effect of a rank: a set of it does, and under `run_effects` a run with it."""
    return play.has_rank(rank) and (play.kind == "set" or rules.run_effects)


def _clear(rules: Rules, pile: PileState, play: Play) -> tuple[SpecialClear, int] | None:
    if rules.spade_three and pile.top is not None and pile.top.kind == "jokers":
        return "spade_three", THREE
    if is_top_card(rules, play):
        return ("top_card", play.rank) if rules.twos_clear else None
    if rules.twos_clear and play.kind == "jokers":
        return "joker", JOKER
    if rules.twos_clear and play.kind == "set" and play.rank == rules.ladder.top_rank(pile.reversed):
        return "top_rank", play.rank
    if rules.eights_clear and _acts_as(rules, play, EIGHT):
        return "eight", EIGHT
    if rules.four_clears and _streak(pile, play) >= _FOUR:
        return "four", play.rank
    return None


def _demotion(rules: Rules, pile: PileState, play: Play) -> Demotion | None:
    if play.jokers:
        return "joker"
    if is_top_card(rules, play):
        return "top_card"
    if play.has_rank(rules.ladder.top_rank(pile.reversed)):
        return "top_rank"
    return "eight" if rules.eights_clear and _acts_as(rules, play, EIGHT) else None


def essence(rules: Rules, play: Play) -> Play:
    """The play without what these rules ignore: plays of one essence go on the same piles, to one effect."""
    keep_suits = rules.suit_lock or (rules.spade_three and play == SPADE_THREE) or is_top_card(rules, play)
    jokers = play.jokers if play.kind == "jokers" else int(rules.no_top_finish and play.jokers > 0)
    return play._replace(suits=play.suits if keep_suits else 0, jokers=jokers)


@lru_cache(maxsize=64)
def all_plays(rules: Rules) -> tuple[Play, ...]:
    """Every play that the deck can make under these rules: sets, then runs, then jokers alone."""
    suits, wild, ladder = len(SUITS), rules.wild_jokers, rules.ladder
    plays = [
        Play("set", rank, size, mask, jokers)
        for rank in ladder.ranks
        for size in range(1, suits + wild + 1)
        for mask in range(1 << suits)
        if mask.bit_count() == min(size, suits)
        for jokers in range(max(0, size - suits), min(wild, size - 1) + 1)
    ]
    if rules.runs != "no":
        plays += [
            run_from(ladder, first, last - first + 1, 1 << suit, jokers)
            for first in range(ladder.bottom - 1, TOP)
            for last in range(first + SHORTEST_RUN - 1, TOP + 2)
            for suit in range(suits)
            for jokers in range((first < ladder.bottom) + (last > TOP), wild + 1)
        ]
    return (*plays, *[Play("jokers", JOKER, size, 0, size) for size in range(1, rules.joker_count + 1)])
