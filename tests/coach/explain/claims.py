"""What each of the coach's sentences claims, worked out again by trying moves in the engine."""

from collections import Counter
from dataclasses import replace
from functools import cached_property

from president_gui.engine.actions import PASS, Action
from president_gui.engine.cards import JOKER, Card
from president_gui.engine.choices import every_play
from president_gui.engine.events import Cleared, Fell, Gave, Locked, Played, Revolution, Skipped, WentOut
from president_gui.engine.legality import legal_actions

EIGHT, THIRD_BEST, TOP = 5, 10, 12
SPADE_THREE = Card(0, 3)


def in_runs(cards, rules):
    """The cards that have two neighbours in a row in their suit."""
    naturals = {card for card in cards if card.rank != JOKER and rules.runs != "no"}
    ranks = rules.ladder.ranks
    triples = (
        {Card(rank, suit) for rank in ranks[at : at + 3]} for at in range(len(ranks) - 2) for suit in range(4)
    )
    return {card for triple in triples if triple <= naturals for card in triple}


class Move:
    def __init__(self, deal, action):
        self.deal, self.action, self.seat, self.after = deal, action, deal.turn, deal.apply(action)
        self.rules, self.events = deal.rules, self.after.events[len(deal.events) :]
        self.plays, self.passes, self.gives = (action.kind == kind for kind in ("play", "pass", "give"))
        self.leads, self.size = self.plays and not deal.table.pile, len(action.cards)
        self.hand, self.rest = deal.hands[self.seat], self.after.hands[self.seat]
        held = [card for seat, hand in enumerate(deal.hands) if seat != self.seat for card in hand]
        hides_spares = len(deal.hands) == 2 or self.rules.spare_cards == "hidden"
        spares = set(self.rules.cards).difference(*deal.dealt) if hides_spares else ()
        self.hidden = tuple(sorted((*held, *spares)))
        self.jokers = action.ranks.count(JOKER)
        naturals = [card for card in action.cards if card.rank != JOKER]
        self.faces = [*naturals, *action.stand_ins]
        self.wild = self.plays and bool(naturals and self.jokers)
        self.run = self.plays and len({face.rank for face in self.faces}) > 1
        stood_for = [self.place(face.rank) for face in action.stand_ins]
        self.height = max([*self.heights(naturals), *stood_for], default=-1)
        if self.jokers and not self.wild:
            self.height = JOKER
        self.kept = self.heights(self.rest)
        self.lower_kept = [count for height, count in self.kept.items() if height < self.height]
        self.splits = bool({card.rank for card in naturals} & {card.rank for card in self.rest})
        self.in_run = bool(in_runs(self.hand, self.rules) & set(action.cards))
        self.breaks_run = bool(
            in_runs(self.hand, self.rules) & set(self.rest) - in_runs(self.rest, self.rules)
        )
        self.higher = sum(
            count for height, count in self.heights(self.hidden).items() if height > self.height
        )
        self.high = not self.passes and (self.jokers or self.height >= THIRD_BEST or self.higher == 0)
        self.out = next((event for event in self.events if isinstance(event, WentOut)), None)

    def place(self, rank):
        """In the order that outlasts the pile."""
        ranks = self.rules.ladder.run_ranks[:: -1 if self.deal.table.revolution else 1]
        return TOP + 2 - len(ranks) + ranks.index(rank)

    def heights(self, cards):
        top_card = self.rules.highest_card
        return Counter(JOKER if c.rank == JOKER or c == top_card else self.place(c.rank) for c in cards)

    def caused(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @cached_property
    def other_plays(self):
        actions = self.deal.legal_actions()
        return [Move(self.deal, action) for action in actions if action not in (self.action, PASS)]

    @cached_property
    def asked(self):
        """Pass round the table, noting the position that each other player faces."""
        deal, found = self.after, {}
        while self.plays and deal.turn is not None and deal.table.pile:
            if deal.turn != self.seat:
                found[deal.turn] = deal
            deal = deal.apply(PASS)
        return found

    def answers(self, rival):
        """What they could do with any of the hidden cards."""
        deal = self.asked[rival]
        return [
            a for a in legal_actions(deal.table, self.hidden) if 0 < len(a.cards) <= len(deal.hands[rival])
        ]

    @property
    def sure_lead(self):
        if self.passes:
            return bool(self.caused(Cleared)) and self.after.turn == self.seat
        return self.plays and bool(self.kept) and not any(map(self.answers, self.asked))

    def cleared_by(self, *causes):
        return self.after.turn == self.seat and any(event.cause in causes for event in self.caused(Cleared))

    def blocks(self, rival):
        return rival in self.asked and not self.answers(rival)

    def doors(self, rival):
        """The hands, of the size that they hold, with which they would go out on this move."""
        if rival not in self.asked:
            return set()
        gifts = [
            e for e in self.deal.events if isinstance(e, Gave) and (e.seat, e.receiver) == (self.seat, rival)
        ]
        hand = self.deal.hands[rival]
        known = {card for gave in gifts for card in gave.cards if card in hand and card.rank != JOKER}
        plays = every_play(self.rules, self.asked[rival].table.pile_state, self.hidden)
        return {a.cards for a in plays if len(a.cards) == len(hand) and known <= set(a.cards)}

    def would_fall_to(self, rival):
        table = self.deal.table
        president = self.rules.downfall and table.previous and table.previous[0] == self.seat
        return president and 0 not in table.places and bool(self.doors(rival))

    def forbidden(self, rank, table):
        top = self.rules.ladder.ranks[0 if table.reversed else -1]
        return self.rules.no_top_finish and (
            rank in (top, JOKER) or (rank == EIGHT and self.rules.eights_clear)
        )

    @property
    def stranded(self):
        table = self.after.table._replace(reversed=self.after.table.revolution)
        alone = self.rules.no_top_finish and self.rules.highest_card
        return (
            self.plays and self.rest and all(c == alone or self.forbidden(c.rank, table) for c in self.rest)
        )

    @property
    def demoted(self):
        return bool(self.out and self.out.demoted)

    @property
    def finishes(self):
        return bool(self.out and not self.out.demoted)

    def ending_on(self, cards, table):
        """How the player would go out on these cards, in each way that they could be led."""
        flipped = table._replace(pile=(), to_ask=(), lock=0, turn=self.seat, locked_out=frozenset())
        flipped = flipped._replace(reversed=table.revolution, jack_back=False, must_play=None)
        counts = (*table.counts[: self.seat], len(cards), *table.counts[self.seat + 1 :])
        hands = (*self.after.hands[: self.seat], cards, *self.after.hands[self.seat + 1 :])
        deal = replace(self.after, hands=hands, table=flipped._replace(counts=counts))
        return [Move(deal, action) for action in deal.view(self.seat).every_play() if action.cards == cards]

    @property
    def cheaper_plays(self):
        return [other for other in self.other_plays if not other.jokers and other.height < self.height]

    @property
    def commands_lock(self):
        """Some play in the locked suits is kept, and no hidden cards would go on it."""
        table = self.after.table
        suits = {face.suit for face in self.faces}
        for mine in every_play(self.rules, table.pile_state, self.rest) if self.caused(Locked) else ():
            faces = [*(card for card in mine.cards if card.rank != JOKER), *mine.stand_ins]
            topped = table.after(
                Played(self.seat, mine.cards, mine.stand_ins, mine.cards == (self.rules.highest_card,))
            )
            if {face.suit for face in faces} == suits and legal_actions(topped, self.hidden) == (PASS,):
                return True
        return False

    @property
    def drops_guard(self):
        unseen_joker = any(card.rank == JOKER or card == self.rules.highest_card for card in self.hidden)
        return self.rules.spade_three and unseen_joker and SPADE_THREE in self.action.cards


def _every_play(move, check):
    return move.passes and move.other_plays and all(map(check, move.other_plays))


def _revolution_helps(m):
    weak = sum(
        count for height, count in m.kept.items() if height < TOP - (len(m.rules.ladder.ranks) - 1) / 2
    )
    return m.caused(Revolution) and weak > m.kept.total() / 2


def _saves(m, best):
    return best.height < m.height and set(m.action.cards) <= set(best.rest)


# Each takes the move and the rival named. Claims of a certain win are checked by playing them out.
MERITS = {
    "only": lambda m, _: m.deal.legal_actions() == (m.action,),
    "no_answer": lambda m, _: m.deal.legal_actions() == (PASS,),
    "goes_out": lambda m, _: m.finishes,
    "gift_weakest": lambda m, _: m.gives and not m.splits and not m.lower_kept,
    "gift_lone": lambda m, _: m.gives and m.lower_kept and min(m.lower_kept) > 1,
    "gift_whole": lambda m, _: m.gives and not m.splits,
    "pass_stranded": lambda m, _: _every_play(m, lambda play: play.stranded or play.demoted),
    "pass_sets": lambda m, _: _every_play(m, lambda play: play.splits),
    "pass_high": lambda m, _: _every_play(m, lambda play: play.high),
    "pass_costly": lambda m, _: _every_play(m, lambda play: play.splits or play.high),
    "pass_keeps": lambda m, _: _every_play(m, lambda play: not play.sure_lead and not play.finishes),
    "revolution": lambda m, _: _revolution_helps(m),
    "clears": lambda m, _: m.cleared_by("top_rank", "joker", "top_card", "four"),
    "takes_lead": lambda m, _: m.sure_lead,
    "blocks": lambda m, rival: m.blocks(rival),
    "skips": lambda m, rival: m.caused(Skipped) == [Skipped(rival)],
    "guards": lambda m, rival: m.doors(rival) and all(o.height <= m.height for o in m.other_plays),
    "leaves_one_play": lambda m, _: any(last.finishes for last in m.ending_on(m.rest, m.after.table)),
    "leads_weakest": lambda m, _: m.leads and not m.lower_kept and not m.splits,
    "sheds_weakest": lambda m, _: m.plays and not m.lower_kept and not m.splits,
    "leads_lone": lambda m, _: (
        m.leads and m.size == 1 and not (m.splits or m.in_run) and 1 not in m.lower_kept
    ),
    "leads_set": lambda m, _: (
        m.leads and m.size > 1 and not (m.splits or m.run or m.jokers) and set(m.lower_kept) <= {1}
    ),
    "cheapest": lambda m, _: m.other_plays and m.plays and not (m.splits or m.jokers) and not m.cheaper_plays,
    "cheapest_whole": lambda m, _: not m.splits and {play.splits for play in m.cheaper_plays} == {True},
    "fights": lambda m, _: m.plays and 0 < m.higher <= 4,
    "fights_unsurpassed": lambda m, _: m.plays and m.higher == 0,
    "spares": lambda m, _: m.plays and m.splits and not m.cheaper_plays and max(m.kept) > m.height,
    "takes_chance": lambda m, _: not m.leads and m.deal.legal_actions() == (m.action, PASS),
    "keeps_lead": lambda m, _: m.leads and m.sure_lead,
    "sheds": lambda m, _: m.plays and not m.splits and max(m.kept) > m.height,
    "pass_leads": lambda m, _: m.passes and m.sure_lead,
    "pass_joker": lambda m, _: _every_play(m, lambda play: play.jokers),
    "keeps_joker": lambda m, _: not m.jokers and m.other_plays and all(o.jokers for o in m.other_plays),
    "joker_needed": lambda m, _: not m.leads and all(play.jokers for play in [m, *m.other_plays]),
    "joker_completes": lambda m, _: m.wild,
    "beats_joker": lambda m, _: m.action.cards == (SPADE_THREE,) and m.cleared_by("spade_three"),
    "sheds_run": lambda m, _: m.run,
    "keeps_run": lambda m, _: not m.breaks_run and {play.breaks_run for play in m.cheaper_plays} == {True},
    "pass_runs": lambda m, _: _every_play(m, lambda play: play.splits or play.breaks_run),
    "eight_clears": lambda m, _: EIGHT in [face.rank for face in m.faces] and m.cleared_by("eight"),
    "cannot_follow": lambda m, _: m.deal.table.lock and m.deal.legal_actions() == (PASS,),
    "locks_out": lambda m, _: m.caused(Locked) and m.sure_lead,
    "commands_lock": lambda m, _: m.commands_lock,
    "avoids_demotion": lambda m, _: (
        m.rest and any(last.demoted for last in m.ending_on(m.action.cards, m.deal.table))
    ),
    "topples": lambda m, _: m.finishes and m.caused(Fell),
    "averts_downfall": lambda m, rival: (
        m.blocks(rival) and any(o.would_fall_to(rival) for o in m.other_plays)
    ),
    "judgement": lambda m, _: len(m.deal.legal_actions()) > 1,
}

# Each takes the move played, the best one, and the rival named.
# By some words that only its sentence has.
FAULTS = {
    "could have gone out": lambda m, best, _: best.finishes and not m.finishes,
    "sent you to the bottom": lambda m, best, _: m.demoted and not best.demoted,
    "left you only": lambda m, best, _: m.stranded and not best.stranded,
    "had a chance against": lambda m, best, rival: best.blocks(rival) and m.doors(rival),
    "gave away more": lambda m, best, _: (
        m.gives and sorted(best.kept.elements())[::-1] > sorted(m.kept.elements())[::-1]
    ),
    "gave up a sure lead": lambda m, best, _: m.passes and best.sure_lead and not m.sure_lead,
    "left the next lead open": lambda m, best, _: best.plays and best.sure_lead and not m.sure_lead,
    "could have shed all at once": lambda m, best, _: (
        set(m.action.ranks) & {c.rank for c in m.rest} - {c.rank for c in best.rest}
    ),
    "kept your sets whole": lambda m, best, _: m.splits and not best.splits,
    "left you more for another pile": lambda m, best, _: (
        best.size < m.size and {face.rank for face in best.faces} == {face.rank for face in m.faces}
    ),
    "to fight for a later pile": lambda m, best, _: best.passes and m.high,
    "would have been enough": lambda m, best, _: m.plays and best.plays and not m.leads and _saves(m, best),
    "The lead was a chance": lambda m, best, _: m.leads and _saves(m, best),
    "Passing missed a chance": lambda m, best, _: m.passes and best.plays and not best.splits,
    "harder to beat than": lambda m, best, rival: len(best.doors(rival)) < len(m.doors(rival)),
    "cleared the pile at once": lambda m, best, _: (
        best.caused(Cleared) and best.after.turn == m.seat and not m.sure_lead
    ),
    "This spent a joker": lambda m, best, _: m.jokers > best.jokers,
    "could beat your joker": lambda m, best, _: (
        m.jokers == m.size == 1
        and not best.jokers
        and any(Action("play", (SPADE_THREE,)) in m.answers(rival) for rival in m.asked)
    ),
    "let go of the 3 of spades": lambda m, best, _: m.drops_guard and SPADE_THREE in best.rest,
    "This broke up a run": lambda m, best, _: m.breaks_run and not best.breaks_run,
    "in one play": lambda m, best, _: best.plays and best.size > m.size,
    "to clear a later pile": lambda m, best, _: (
        best.passes and [e.cause for e in m.caused(Cleared)] == ["eight"]
    ),
    "would have locked the pile": lambda m, best, _: best.commands_lock and not m.commands_lock,
    "bring you down": lambda m, best, rival: best.blocks(rival) and m.would_fall_to(rival),
    "fought harder for the lead": lambda m, best, _: (
        m.plays and best.plays and not m.sure_lead and best.higher < m.higher
    ),
}
