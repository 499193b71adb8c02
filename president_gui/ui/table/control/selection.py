"""Which cards the player has picked, and which play they most likely mean."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from president_gui.engine import choices
from president_gui.engine.actions import Action
from president_gui.engine.cards import JOKER, Card, Cards, by_rank, without
from president_gui.engine.pile import SPADE_THREE, PileState
from president_gui.engine.plays import SHORTEST_RUN, StandIns, play_of, split_jokers
from president_gui.engine.view import View
from president_gui.text import Message, later
from president_gui.text.cards import rank_plural


def is_run(action: Action) -> bool:
    return action.play is not None and action.play.kind == "run"


class Candidates:
    """Out of turn they are the hand's leads, so that a player can get ready."""

    def __init__(self, view: View, leading: bool = False) -> None:
        self.view = view
        pile, now = view.table.pile_state, view.my_turn and not leading
        self._pile = pile if now else pile.cleared
        self._must_play = view.table.must_play if now else None
        self._held = Counter(card.rank for card in view.hand)
        self._plays = self._allowed(choices.every_play(view.rules, self._pile, view.hand))

    def _allowed(self, plays: list[Action]) -> list[Action]:
        return [play for play in plays if self._must_play in play.cards] if self._must_play else plays

    def jokers_spent(self, action: Action) -> int:
        """The `top_card` played alone counts as a joker."""
        return len(split_jokers(action.cards)[1]) + (action.cards == (self.view.rules.highest_card,))

    @cached_property
    def _in_runs(self) -> set[Card]:
        leads = choices.every_play(self.view.rules, PileState(), split_jokers(self.view.hand)[0])
        return {card for action in leads if is_run(action) for card in action.cards}

    def readings(self, cards: Iterable[Card]) -> list[Action]:
        """The ways to play exactly these cards: as a set, then as a run from the strongest down."""
        found = self._allowed(choices.readings(self.view.rules, self._pile, cards))
        runs = [action for action in found if is_run(action)]
        return [action for action in found if action not in runs] + (
            runs if self._pile.reversed else runs[::-1]
        )

    def with_card(self, card: Card) -> list[Action]:
        """Likeliest first."""
        plays = [_using(action, card) for action in self._plays]
        return self._ranked([action for action in plays if card in action.cards], card)

    def with_rank(self, rank: int) -> list[Action]:
        """Each real choice, likeliest first: the sets of a rank, or failing those, the runs through it."""
        plays = [action for action in self._plays if rank in action.ranks]
        pure = [action for action in plays if action.play and action.play.rank == rank and not is_run(action)]
        return self._distinct(self._ranked(pure or plays))

    @cached_property
    def runs(self) -> list[Action]:
        return self._distinct(self._ranked([action for action in self._plays if is_run(action)]))

    def within(self, cards: Cards, card: Card) -> list[Action]:
        """The plays with this card that need no others than these, largest first."""
        found = [action for action in self.with_card(card) if set(action.cards) <= set(cards)]
        return sorted(found, key=lambda action: -len(action.cards))

    def _distinct(self, actions: list[Action]) -> list[Action]:
        first: dict[object, Action] = {}
        for action in actions:
            alike = (each for each in self.readings(action.cards) if is_run(each) == is_run(action))
            usual = next(alike) if action.stand_ins else action
            first.setdefault(choices.choice_of(self.view.rules, usual), usual)
        return list(first.values())

    def _ranked(self, actions: list[Action], clicked: Card | None = None) -> list[Action]:
        table, leading = self.view.table, self._pile.top is None

        def likelihood(action: Action) -> tuple[int, ...]:
            naturals, size, run = split_jokers(action.cards)[0], len(action.cards), is_run(action)
            amount = size
            # A lead is as large as it can be, less the sets that it breaks. A joker leads alone.
            if leading and naturals and not (clicked and clicked.rank == JOKER):
                amount = sum(self._held[card.rank] > 1 for card in naturals if run and card != clicked) - size
            return (
                self.jokers_spent(action),
                amount,
                run,
                min((table.strength(card.rank) for card in naturals), default=0),
                0 if run else sum(map(self._has_other_use, naturals)),
                sum(abs(card.suit - clicked.suit) for card in naturals) if clicked else 0,
            )

        return sorted(actions, key=likelihood)

    def _has_other_use(self, card: Card) -> bool:
        rules = self.view.rules
        beats_a_joker = rules.spade_three and play_of((card,)) == SPADE_THREE
        return card in self._in_runs or beats_a_joker or card == rules.highest_card


def _using(action: Action, card: Card) -> Action:
    """The engine lists a play of one joker only with the first."""
    naturals, jokers = split_jokers(action.cards)
    if card.rank == JOKER and len(jokers) == 1:
        return Action("play", (*naturals, card), action.stand_ins)
    return action


def _owed(view: View) -> int:
    """How many cards the player has to give back now."""
    return view.table.debts[0].cards if view.my_turn and view.table.debts else 0


class Selection:
    """Methods that can fail return the reason, and otherwise None."""

    def __init__(self, objection: Callable[[Action], Message | None]) -> None:
        self.cards: Cards = ()
        self.stand_ins: StandIns = ()
        self._anchor: Card | None = None  # the card that the choice began with
        self._clicked: Cards = ()  # oldest first, so that a play can be spelt out card by card
        self._objection = objection
        self._cached: Candidates | None = None

    def clear(self) -> None:
        self.cards, self.stand_ins, self._anchor, self._clicked = (), (), None, ()

    def choose(self, action: Action, anchor: Card | None = None) -> None:
        self.cards, self.stand_ins, self._clicked = action.cards, action.stand_ins, ()
        kept = (card for card in (anchor, self._anchor, *action.cards) if card in action.cards)
        self._anchor = next(kept, None)

    def action(self, view: View) -> Action | None:
        return Action("give" if _owed(view) else "play", self.cards, self.stand_ins) if self.cards else None

    def readings(self, view: View) -> list[Action]:
        """The ways that the selected jokers can stand in."""
        return self._candidates(view).readings(self.cards) if self.stand_ins else []

    def click(self, view: View, card: Card) -> Message | None:
        """One click selects a whole play, and further clicks add or remove cards.

        Cards that the player clicked outrank cards that the game added: once the clicks spell out a play,
        that is selected, even if some of them fell on cards that were selected already.
        """
        if owed := _owed(view):
            self.cards = (without(self.cards, (card,)) if card in self.cards else (*self.cards, card))[-owed:]
            return None
        may_spell_a_run = self._clicked and all(each.rank != card.rank for each in self._clicked)
        if card in self.cards and not may_spell_a_run:
            self._remove(view, card)
            return None
        clicked, reason = (*without(self._clicked, (card,)), card), None
        if len(clicked) >= SHORTEST_RUN and (spelt_out := self._candidates(view).readings(clicked)):
            self.choose(spelt_out[0])
        elif card in self.cards:
            self._remove(view, card)
        else:
            reason = self._add(view, card, clicked)
        self._clicked = clicked
        return reason

    def _add(self, view: View, card: Card, clicked: Cards) -> Message | None:
        plays, more = self._candidates(view), (*self.cards, card)
        # The largest play that the latest clicks spell out, unless the selection with this card is larger.
        tries = [clicked[-count:] for count in range(SHORTEST_RUN, len(clicked))]
        tries += [more] if self.cards else []
        if found := [action for cards in tries for action in plays.readings(cards)]:
            self.choose(max(found, key=lambda action: len(action.cards)))
            return None
        # One too many: the new card takes the place of one that was never clicked, or else of the oldest.
        naturals = {each for each in self.cards if each.rank != JOKER}
        if swaps := [action for action in plays.within(more, card) if naturals & set(action.cards)]:
            weight = {each: 2**at for at, each in enumerate((*self.cards, *clicked))}
            best = max(swaps, key=lambda swap: (len(swap.cards), sum(weight[each] for each in swap.cards)))
            self.choose(best, card)
        elif reason := self._take(view, plays.with_card(card), card):
            return reason
        too_many = len(more) > 1 and len({each.rank for each in more}) == 1
        return self._objection(Action("play", more)) if too_many else None

    def _remove(self, view: View, card: Card) -> None:
        plays, rest = self._candidates(view), without(self.cards, (card,))
        if found := plays.readings(rest) if rest else []:
            self.choose(found[0])
        elif (
            rest
            and self._anchor
            and (found := plays.within((card,) if card == self._anchor else rest, self._anchor))
        ):
            self.choose(found[0])  # what is left of a run is too short, so back to where it began
        else:
            self.clear()

    def press_rank(self, view: View, rank: int) -> Message | None:
        """Each press selects the next play of this rank. The joker's key works like a click on a joker."""
        group = by_rank(view.hand).get(rank)
        if rank not in view.rules.ladder:
            return later("This deck has no {ranks.object}.", ranks=rank_plural(rank))
        if group is None:
            return later("You have no {ranks.object}.", ranks=rank_plural(rank))
        if owed := _owed(view):
            self.cards = (*self.cards, *without(group, self.cards)[:1])[-owed:]
            return None
        if rank == JOKER and self.cards:
            return self.click(view, next(iter(without(group, self.cards)), group[-1]))
        options = self._candidates(view).with_rank(rank)
        return self._take(view, self._after_this(options), group[0])

    def next_run(self, view: View) -> Message | None:
        """The runs through the selected rank come first."""
        runs = [] if _owed(view) else list(self._candidates(view).runs)
        if not runs:
            return later("You have no run that you can play now.")
        action = self.action(view)
        if self._anchor and action and not is_run(action):
            rank = self._anchor.rank
            runs.sort(key=lambda run: rank not in run.ranks)
        self.choose(self._after_this(runs)[0])
        return None

    def step_reading(self, view: View, way: int) -> None:
        if (action := self.action(view)) and (readings := self.readings(view)):
            at = readings.index(action) if action in readings else 0
            self.choose(readings[(at + way) % len(readings)])

    def step_rank(self, view: View, way: int) -> None:
        """Move along the hand to the next rank that can be picked. When giving, the latest pick moves."""
        giving, plays = _owed(view), self._candidates(view)
        kept = self.cards[:-1] if giving else ()
        groups = by_rank(without(view.hand, kept))
        ranks = sorted((rank for rank in groups if giving or plays.with_rank(rank)), key=view.table.strength)
        if not ranks:
            return
        here = self.cards[-1] if giving and self.cards else self._anchor
        rank = ranks[
            (ranks.index(here.rank) + way if here and here.rank in ranks else min(way, 0)) % len(ranks)
        ]
        if giving:
            self.cards = (*kept, groups[rank][0])
        else:
            self._take(view, plays.with_rank(rank), groups[rank][0])

    def step_count(self, view: View, way: int) -> Message | None:
        action = self.action(view)
        if action is None:
            self.step_rank(view, 1)
        elif owed := _owed(view):
            lowest_first = view.rules.ladder.sorted(without(view.hand, self.cards))
            self.cards = self.cards[:-1] if way < 0 else (*self.cards, *lowest_first)[:owed]
        elif self._anchor:
            plays, held = self._candidates(view), len(self.cards)
            alike = (
                [run for run in plays.runs if self._anchor in run.cards]
                if is_run(action)
                else plays.with_rank(self._anchor.rank)
            )
            group = by_rank(view.hand)[self._anchor.rank]
            if further := [each for each in alike if (len(each.cards) - held) * way > 0]:
                self.choose(min(further, key=lambda each: abs(len(each.cards) - held)))
            elif not is_run(action) and 0 < held + way <= len(group):
                return self._objection(Action("play", group[: held + way]))
        return None

    def refit(self, view: View) -> None:
        """The position changed: keep what still makes sense, such as a rank picked while waiting."""
        cards, anchor = tuple(card for card in self.cards if card in view.hand), self._anchor
        before = Action("play", cards, self.stand_ins)
        self.clear()
        if owed := _owed(view):
            self.cards = cards[-owed:]
        elif cards:
            plays, first = self._candidates(view), anchor if anchor in cards else cards[0]
            if found := plays.readings(cards):
                self.choose(before if before in found else found[0], first)
            elif first and (found := plays.with_card(first)):
                dearer = plays.jokers_spent(found[0]) > plays.jokers_spent(before)
                if not dearer:  # a joker is never spent without being asked for
                    self.choose(found[0], first)

    def _candidates(self, view: View) -> Candidates:
        if self._cached is None or self._cached.view is not view:
            self._cached = Candidates(view)
        return self._cached

    def _after_this(self, options: list[Action]) -> list[Action]:
        """The options from the one after what is selected."""
        same = [at for at, option in enumerate(options) if option.cards == self.cards]
        same = same or [
            at for at, option in enumerate(options) if option.ranks == tuple(card.rank for card in self.cards)
        ]
        return options[same[0] + 1 :] + options if same else options

    def _take(self, view: View, options: Sequence[Action], card: Card) -> Message | None:
        if options:
            best = options[0]
            anchor = (
                card if card in best.cards else next(each for each in best.cards if each.rank == card.rank)
            )
            self.choose(self._candidates(view).readings(best.cards)[0], anchor)
            return None
        self.clear()
        return self._why_not(view, card)

    def _why_not(self, view: View, card: Card) -> Message | None:
        """Why this card can't be played: the objection to the set or run with it that comes closest."""
        top = view.table.top
        if top and top.play.kind == "run":
            runs = [run for run in Candidates(view, leading=True).with_card(card) if is_run(run)]
            nearest = min(
                runs, key=lambda run: abs(len(run.cards) - len(top.cards)), default=Action("play", (card,))
            )
            return self._objection(nearest)
        group = sorted(by_rank(view.hand)[card.rank], key=lambda each: each != card)
        return self._objection(Action("play", tuple(group[: len(view.to_beat) or 1])))
