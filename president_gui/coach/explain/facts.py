"""What one seat can know for sure about an action. Everything the coach says in words rests on these.

No rule is written here: what answers a play, and what it does, is asked of the engine.
"""

from functools import cached_property, lru_cache

from president_gui.bots import tactics
from president_gui.bots.tactics import partner_of
from president_gui.engine import flow
from president_gui.engine.actions import Action
from president_gui.engine.cards import EIGHT, JOKER, SPADES, THREE, Card, Cards, by_rank, without
from president_gui.engine.choices import choice_of, every_play, listed_plays, readings
from president_gui.engine.events import Cleared, Event, Fell, Skipped
from president_gui.engine.ladder import TOP
from president_gui.engine.legality import judged
from president_gui.engine.pile import PileState, answers, counted, effects
from president_gui.engine.plays import LONE_JOKER, Play, split_jokers
from president_gui.engine.rules import Rules
from president_gui.engine.table import Table
from president_gui.engine.view import View

FEW = 4  # cards, in a hand worth watching
_HIGH = TOP - 2  # the strength of the third best rank


class Facts:
    """One legal action, at a view whose seat has the turn."""

    def __init__(self, view: View, action: Action) -> None:
        named = judged(view.table, view.hand, action)
        assert view.seat is not None and isinstance(named, Action)
        self.view, self.action, self._seat = view, named, view.seat
        self.plays, self.passes, self.gives = (action.kind == kind for kind in ("play", "pass", "give"))
        self.play, self.effects = named.play, view.effects(named)
        self.is_set, self.is_run = (bool(self.play and self.play.kind == kind) for kind in ("set", "run"))
        self.leads = self.plays and not view.to_beat
        self.cards, self.size, self.jokers = action.cards, len(action.cards), action.ranks.count(JOKER)
        self.wild = self.jokers > 0 and (self.is_set or self.is_run)
        self.rest = without(view.hand, action.cards)

    @cached_property
    def _outcome(self) -> tuple[Table, list[Event]]:
        table = self.view.table
        if self.plays:
            return flow.after_play(table, self._seat, self.action.cards, self.action.stand_ins)
        return flow.after_pass(table, self._seat) if self.passes else (table, [])

    @cached_property
    def _same_kind(self) -> list[Action]:
        """The other choices that also play, or also give."""
        rules, mine = self.view.rules, choice_of(self.view.rules, self.action)
        return [a for a in self.view.legal_actions() if a.cards and choice_of(rules, a) != mine]

    @cached_property
    def other_plays(self) -> list["Facts"]:
        return [Facts(self.view, action) for action in self._same_kind if action.kind == "play"]

    @property
    def suits_matter(self) -> bool:
        """Whether the same ranks in other suits would be another choice."""
        return any(action.ranks == self.action.ranks for action in self._same_kind)

    # What it costs.

    def worth(self, card: Card) -> int:
        """Its strength on later piles, which a jack-back does not reach. The `top_card` is worth a joker."""
        rules = self.view.rules
        rank = JOKER if card == rules.highest_card else card.rank
        return rules.ladder.strength(rank, self.view.table.revolution)

    @cached_property
    def strength(self) -> int:
        """The worth of its strongest card, with jokers as what they stand for."""
        if not self.wild or self.play is None:
            return max(map(self.worth, self.cards), default=-1)
        naturals, table = split_jokers(self.cards)[0], self.view.table
        lowest = self.play.strength(table.rules.ladder, table.revolution)
        return max(*map(self.worth, naturals), lowest + (self.size - 1) * self.is_run)

    @property
    def least_worth(self) -> int:
        return min(map(self.worth, self.cards))

    @property
    def cost(self) -> tuple[int, int]:
        return self.jokers, self.strength

    @property
    def is_weakest(self) -> bool:
        """Whether every card left in hand is stronger."""
        return not (self.passes or self.split) and all(self.worth(card) > self.strength for card in self.rest)

    @property
    def is_high(self) -> bool:
        """Whether it spends a joker, one of the three best ranks, or one that no unseen card outranks."""
        return not self.passes and (self.jokers > 0 or self.strength >= _HIGH or not self.unseen_above)

    @property
    def unseen_above(self) -> int:
        return sum(self.worth(card) > self.strength for card in self.view.unseen)

    @property
    def worth_decides(self) -> bool:
        """Whether cards of more worth are also harder to beat on this pile."""
        has_top_card = self.size > 1 and self.view.rules.highest_card in self.cards
        return not (self.view.table.jack_back or self.effects.jack_back or has_top_card)

    @property
    def split(self) -> Cards:
        """The set that this breaks up, if it does."""
        kept = [card.rank for card in split_jokers(self.rest)[0] if card.rank in self.action.ranks]
        return by_rank(self.view.hand)[kept[0]] if kept else ()

    @cached_property
    def broken_run(self) -> Action | None:
        """The longest run of which this leaves a card that is then in none."""
        safe = {card for run in runs_in(self.view.rules, self.rest) for card in run.cards}
        broken = [run for run in self._runs_held if any(c in self.rest and c not in safe for c in run.cards)]
        return max(broken, key=lambda run: len(run.cards)) if broken else None

    @property
    def breaks(self) -> bool:
        return bool(self.split or self.broken_run)

    @property
    def takes_from_run(self) -> bool:
        return any(card in run.cards for run in self._runs_held for card in self.action.cards)

    @property
    def _runs_held(self) -> tuple[Action, ...]:
        return runs_in(self.view.rules, self.view.hand)

    @property
    def spends_joker_guard(self) -> bool:
        """Whether it lets the 3 of spades go while there is still a joker for it to beat."""
        return (
            Card(THREE, SPADES) in self.action.cards
            and self.effects.clears != "spade_three"
            and tactics.joker_to_beat(self.view)
        )

    # How it leaves the player placed to finish.

    @property
    def goes_out(self) -> bool:
        return self.plays and not self.rest and not self.strands

    @property
    def topples(self) -> bool:
        """Whether it brings down the last deal's President."""
        return any(isinstance(event, Fell) for event in self._outcome[1])

    @property
    def strands(self) -> bool:
        """Whether it demotes the player, or leaves them only cards that would."""
        return tactics.strands(self.view, self.action)

    @property
    def demoting_ranks(self) -> list[int]:
        """Those to blame, if it `strands`."""
        if self.rest or self.effects.demotes is None:
            return list(by_rank(self.rest))
        if self.effects.demotes == "top_card":
            return [self.cards[0].rank]
        return [{"joker": JOKER, "eight": EIGHT, "top_rank": self.view.table.top_rank}[self.effects.demotes]]

    @property
    def leaves_one_play(self) -> bool:
        """Whether the rest of the hand could be led all at once, and take the best place free."""
        rules, lead = self.view.rules, self._outcome[0].pile_state.cleared
        last = [action.play for action in readings(rules, lead, self.rest)]
        return any(play and not effects(rules, lead, play).demotes for play in last)

    # What the others can do about it.

    @property
    def skipped(self) -> int | None:
        skipped = (event.seat for event in self._outcome[1] if isinstance(event, Skipped))
        return next((seat for seat in skipped if seat != self._seat), None)

    @cached_property
    def _asked(self) -> list[int]:
        """The other players who are to be asked about this play."""
        table = self._outcome[0]
        return [seat for seat in table.to_ask if seat != self._seat] if self.plays and table.pile else []

    def _unseen_answers(self, pile: PileState) -> list[Play]:
        rules = self.view.rules
        return [play for play in shapes_in(rules, self.view.unseen) if answers(rules, pile, play)]

    @cached_property
    def _able(self) -> list[int]:
        """Those asked who might hold an answer."""
        table = self._outcome[0]
        sizes = {play.size for play in self._unseen_answers(table.pile_state)} if self._asked else set()
        return [seat for seat in self._asked if any(size <= table.counts[seat] for size in sizes)]

    @property
    def keeps_lead(self) -> bool:
        """Whether this player is sure to lead next."""
        if self.passes:
            return any(isinstance(e, Cleared) and e.leader == self._seat for e in self._outcome[1])
        return self.plays and bool(self.rest) and not self._able

    @cached_property
    def threats(self) -> tuple[Cards, ...]:
        """The unseen cards that someone could beat this play with, rank by rank from the weakest."""
        table = self._outcome[0]
        return beaters(
            self.view, table.pile_state, max((table.counts[seat] for seat in self._able), default=0)
        )

    @property
    def exposes_joker(self) -> bool:
        return self.play == LONE_JOKER and bool(self._able)

    @property
    def commands_lock(self) -> bool:
        """Whether it locks the pile to suits in which the player keeps a play that nobody can beat."""
        if not self.effects.locks or not self._asked:
            return False
        rules, pile = self.view.rules, self._outcome[0].pile_state
        return any(
            play.suits == pile.lock
            and answers(rules, pile, play)
            and not effects(rules, pile, play).reverses
            and not effects(rules, pile, play).jack_back
            and not self._unseen_answers(pile._replace(top=counted(rules, play)))
            for play in shapes_in(rules, self.rest)
        )

    @property
    def shut_out(self) -> list[int]:
        """The players with short hands who will be asked about this play, and cannot answer it."""
        counts = self.view.counts
        short = [seat for seat in self._asked if counts[seat] <= FEW and seat not in self._able]
        return sorted(short, key=counts.__getitem__)

    @property
    def could_go_out(self) -> list[int]:
        """The players with short hands that might all go on this play."""
        return [seat for seat in self._asked if self.ways_out(seat)]

    def ways_out(self, seat: int) -> int:
        """How many hands this player might hold that would all go on this play."""
        return len({action.cards for action in self._finishes(seat)})

    def falls_to(self, seat: int) -> bool:
        """Whether that player might go out on this play and so bring this one down."""
        after = (flow.after_play(self._outcome[0], seat, a.cards, a.stand_ins) for a in self._finishes(seat))
        return any(isinstance(e, Fell) and e.seat == self._seat for _, events in after for e in events)

    def _finishes(self, seat: int) -> list[Action]:
        count = self.view.counts[seat]
        if count > FEW or seat not in self._asked:
            return []
        partner = partner_of(self.view)
        holds, lacks = (partner.holds, partner.lacks) if seat == partner.seat else ((), partner.holds)
        naturals, jokers = split_jokers(tuple(sorted(holds)))  # one joker is as good as the other
        return [
            action
            for action in every_play(
                self.view.rules, self._outcome[0].pile_state, without(self.view.unseen, lacks)
            )
            if len(action.cards) == count
            and set(naturals) <= set(action.cards)
            and action.ranks.count(JOKER) >= len(jokers)
        ]


def beaters(view: View, pile: PileState, most: int) -> tuple[Cards, ...]:
    """The unseen cards in any play of up to `most` cards that goes on a pile, by rank from the weakest."""
    plays = every_play(view.rules, pile, view.unseen) if most else []
    groups = by_rank(sorted({card for action in plays if len(action.cards) <= most for card in action.cards}))
    return tuple(
        groups[rank]
        for rank in sorted(groups, key=lambda rank: view.rules.ladder.strength(rank, pile.reversed))
    )


@lru_cache(maxsize=16)
def shapes_in(rules: Rules, cards: Cards) -> frozenset[Play]:
    """Every play that some of these cards could make."""
    return frozenset(action.play for action in listed_plays(rules, PileState(), cards) if action.play)


@lru_cache(maxsize=256)
def runs_in(rules: Rules, hand: Cards) -> tuple[Action, ...]:
    """Those that need no joker."""
    plays = listed_plays(rules, PileState(), split_jokers(hand)[0])
    return tuple(action for action in plays if action.play and action.play.kind == "run")
