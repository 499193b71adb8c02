"""What each of the coach's sentences claims, worked out again by trying moves in the engine."""

from collections import Counter
from functools import cached_property

from president_gui.engine.actions import PASS
from president_gui.engine.events import Gave, Revolution, Skipped, WentOut
from president_gui.engine.legality import legal_actions

KING, TOP = 10, 12


class Move:
    def __init__(self, deal, action):
        self.deal, self.action, self.seat, self.after = deal, action, deal.turn, deal.apply(action)
        self.events = self.after.events[len(deal.events) :]
        self.plays, self.passes, self.gives = (action.kind == kind for kind in ("play", "pass", "give"))
        self.leads, self.size = self.plays and not deal.table.pile, len(action.cards)
        self.hidden = tuple(
            sorted(c for seat, hand in enumerate(deal.hands) if seat != self.seat for c in hand)
        )
        self.height = max(self.heights(action.cards), default=-1)
        self.kept = self.heights(self.after.hands[self.seat])
        self.lower_kept = [count for height, count in self.kept.items() if height < self.height]
        self.splits = any(height in self.kept for height in self.heights(action.cards))
        self.higher = sum(
            count for height, count in self.heights(self.hidden).items() if height > self.height
        )
        self.high = not self.passes and (self.height >= KING or self.higher == 0)
        self.out = next((event for event in self.events if isinstance(event, WentOut)), None)

    def heights(self, cards):
        return Counter(TOP - card.rank if self.deal.table.reversed else card.rank for card in cards)

    def caused(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @cached_property
    def other_plays(self):
        actions = self.deal.legal_actions()
        return [Move(self.deal, action) for action in actions if action not in (self.action, PASS)]

    @cached_property
    def answers(self):
        """Pass round the table, noting what each player asked could do with any of the hidden cards."""
        deal, found = self.after, {}
        while self.plays and deal.turn is not None and deal.table.pile:
            possible = legal_actions(deal.table, self.hidden)
            found[deal.turn] = [a for a in possible if 0 < len(a.cards) <= len(deal.hands[deal.turn])]
            deal = deal.apply(PASS)
        return found

    @property
    def sure_lead(self):
        return self.plays and bool(self.kept) and not any(self.answers.values())

    def blocks(self, rival):
        return self.answers.get(rival) == []

    def opens_door(self, rival):
        gifts = [
            e for e in self.deal.events if isinstance(e, Gave) and (e.seat, e.receiver) == (self.seat, rival)
        ]
        hand = self.deal.hands[rival]
        known = {card.rank for gave in gifts for card in gave.cards if card in hand}
        return any(len(a.cards) == len(hand) and known <= set(a.ranks) for a in self.answers.get(rival, ()))

    @property
    def stranded(self):
        left = {card.rank for card in self.after.hands[self.seat]}
        return self.plays and self.deal.rules.no_top_finish and left == {self.after.table.top_rank}

    @property
    def demoted(self):
        return bool(self.out and self.out.demoted)

    @property
    def finishes(self):
        return bool(self.out and not self.out.demoted)

    @property
    def lower_plays(self):
        return [other for other in self.other_plays if other.height < self.height]


def _every_play(move, check):
    return move.passes and move.other_plays and all(map(check, move.other_plays))


def _revolution_helps(m):
    weak = sum(count for height, count in m.kept.items() if height < TOP / 2)
    return m.caused(Revolution) and weak > m.kept.total() / 2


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
    "clears": lambda m, _: m.plays and not m.after.table.pile and m.after.turn == m.seat,
    "takes_lead": lambda m, _: m.sure_lead,
    "blocks": lambda m, rival: m.blocks(rival),
    "skips": lambda m, rival: m.caused(Skipped) == [Skipped(rival)],
    "guards": lambda m, rival: m.opens_door(rival) and all(o.height <= m.height for o in m.other_plays),
    "leaves_one_play": lambda m, _: m.plays and len(m.kept) == 1 and not m.stranded,
    "leads_weakest": lambda m, _: m.leads and not m.lower_kept and not m.splits,
    "sheds_weakest": lambda m, _: m.plays and not m.lower_kept and not m.splits,
    "leads_lone": lambda m, _: m.leads and m.size == 1 and not m.splits and 1 not in m.lower_kept,
    "leads_set": lambda m, _: m.leads and m.size > 1 and not m.splits and set(m.lower_kept) <= {1},
    "cheapest": lambda m, _: m.plays and not m.splits and not m.lower_plays,
    "cheapest_whole": lambda m, _: not m.splits and {play.splits for play in m.lower_plays} == {True},
    "fights": lambda m, _: m.plays and 0 < m.higher <= 4,
    "fights_unsurpassed": lambda m, _: m.plays and m.higher == 0,
    "spares": lambda m, _: m.plays and m.splits and not m.lower_plays and max(m.kept) > m.height,
    "only_split": lambda m, _: m.splits and m.deal.legal_actions() == (m.action, PASS),
    "sheds": lambda m, _: m.plays and not m.splits and max(m.kept) > m.height,
    "judgement": lambda m, _: len(m.deal.legal_actions()) > 1,
}

# Each takes the move played, the best one, and the rival named.
FAULTS = {
    "could_go_out": lambda m, best, _: best.finishes and not m.finishes,
    "demoted": lambda m, best, _: m.demoted and not best.demoted,
    "stranded": lambda m, best, _: m.stranded and not best.stranded,
    "let_out": lambda m, best, rival: best.blocks(rival) and m.opens_door(rival),
    "gift_high": lambda m, best, _: (
        m.gives and sorted(best.kept.elements())[::-1] > sorted(m.kept.elements())[::-1]
    ),
    "passed_lead": lambda m, best, _: m.passes and best.sure_lead,
    "lost_lead": lambda m, best, _: best.sure_lead and any(m.answers.values()),
    "split_lead": lambda m, best, _: m.splits and not best.splits and best.height == m.height,
    "split": lambda m, best, _: m.splits and not best.splits,
    "spent_together": lambda m, best, _: m.size > 1 and best.kept[m.height] > m.kept[m.height],
    "spent_high": lambda m, best, _: best.passes and m.high,
    "overpaid": lambda m, best, _: m.plays and best.plays and not m.leads and best.height < m.height,
    "led_high": lambda m, best, _: m.leads and best.height < m.height,
    "passed_shed": lambda m, best, _: m.passes and best.plays and not best.splits,
    "too_easy": lambda m, best, rival: (
        m.opens_door(rival) and len(best.answers.get(rival, ())) < len(m.answers[rival])
    ),
    "too_low": lambda m, best, _: m.plays and best.plays and best.higher < m.higher,
}
