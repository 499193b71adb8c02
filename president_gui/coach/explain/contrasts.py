"""What sets a better action apart from another, by the hands that they leave and the cards that beat them.

The same words serve a hint and a review, so each sentence opens with the better action.
"""

from functools import cached_property

from president_gui.coach.advice import Evidence, MistakeKind
from president_gui.coach.explain.facts import Facts, beaters, runs_in, shapes_in
from president_gui.coach.explain.faults import Reason
from president_gui.coach.explain.phrases import cards_of, held_name, name_of
from president_gui.engine.cards import JOKER, Cards, by_rank, merged, without
from president_gui.engine.pile import PileState, answers, effects, pile_after
from president_gui.engine.plays import play_of
from president_gui.engine.rules import Rules
from president_gui.text import later, later_count
from president_gui.text.cards import joined

_MOST_GROUPS, _MOST_CARDS = 4, 10  # that a picture or a sentence can hold


def way_out(facts: Facts) -> Reason | None:
    """How the rest of the hand goes out after this action, if that is short enough to spell out."""
    order = Plan(facts).way_out
    if not order:
        return None
    move, hand = name_of(facts), facts.rest
    if facts.keeps_lead:
        text = later(
            "After {best.dative} you lead again, and can go out with {rest.dative}.",
            best=move,
            rest=joined([held_name(cards, hand) for cards in order]),
        )
    else:
        left = without(hand, order[0])
        text = later(
            "After {best.dative} you can win the lead back with {winner.dative}, and then go out with "
            "{rest.dative}.",
            best=move,
            winner=held_name(order[0], hand),
            rest=joined([held_name(cards, left) for cards in order[1:]]),
        )
    return Reason("finish", text)


def in_plan(better: Facts, worse: Facts) -> Reason | None:
    """A difference between the hands that the two leave."""
    good, bad = Plan(better), Plan(worse)
    best, other = name_of(better), name_of(worse)
    if good.winners and not bad.winners and bad.plays > 1:
        return Reason(
            "waste",
            later(
                "{best.subject:capital} keeps {cards.object} to win the lead back later. After "
                "{other.dative}, no single card of yours is sure to win a pile.",
                cards=held_name(good.winners[0], better.rest),
                best=best,
                other=other,
            ),
        )
    if good.leads_needed < bad.leads_needed:
        return Reason(
            "shed",
            later(
                "{best.subject:capital} leaves you fewer cards that are too weak to go on any pile.",
                best=best,
            ),
        )
    if better.cards and worse.cards and bad.plays_are_fewest and 0 < good.plays < bad.plays:
        return Reason(
            "shed",
            later_count(
                "After {best.dative} your hand can go in one more play, against {bad} after {other.dative}.",
                "After {best.dative} your hand can go in {count} more plays, against {bad} after "
                "{other.dative}.",
                good.plays,
                best=best,
                other=other,
                bad=bad.plays,
            ),
        )
    return None


def in_cards(better: Facts, worse: Facts) -> Reason | None:
    """The plainest differences between the cards that the two use."""
    best, other = name_of(better), name_of(worse)
    if worse.split and not better.split:
        return Reason(
            "split",
            later(
                "{best.subject:capital} splits no set, while {other.subject} breaks up {cards.object}.",
                cards=held_name(worse.split, worse.view.hand),
                best=best,
                other=other,
            ),
        )
    if better.effects.reverses or worse.effects.reverses:
        return None  # what is strong and weak is about to change
    if better.plays and worse.passes:
        if _fits(better.threats):
            text = later(
                "{best.subject:capital} may well win the lead: few unseen cards can beat it.", best=best
            )
            return Reason("lead", text)
        text = later(
            "{best.subject:capital} sheds cards now. A pile that fits may not come again.", best=best
        )
        return Reason("shed", text)
    if (
        better.plays
        and worse.plays
        and better.rest
        and 2 * _count(better.threats) <= _count(worse.threats) > 0
    ):
        text = later(
            "{best.subject:capital} is likelier to win the lead: far fewer unseen cards can beat it.",
            best=best,
        )
        return Reason("lead", text)
    if not worse.cards or not set(worse.cards) <= set(better.rest):
        return None
    if better.passes and worse.threats:
        text = later(
            "Passing keeps {cards.object} for a better moment, since unseen cards could still go on top.",
            cards=cards_of(worse),
        )
        return Reason("waste", text)
    if better.cards and better.cost < worse.cost:
        text = later(
            "{best.subject:capital} gets rid of weaker cards first, and keeps {cards.object} for later.",
            best=best,
            cards=cards_of(worse),
        )
        return Reason("waste", text)
    if better.plays and worse.size > better.size:
        text = later(
            "{best.subject:capital} keeps {cards.object} for later, when fewer players can beat a set.",
            best=best,
            cards=cards_of(worse),
        )
        return Reason("shed", text)
    return None


def evidence(kind: MistakeKind, better: Facts, worse: Facts) -> Evidence | None:
    """The cards that best show a mistake of this kind."""
    if kind == "split":
        broken = worse.split or (worse.broken_run.cards if worse.broken_run else ())
        return Evidence(later("These cards belonged together:"), (broken,)) if broken else None
    if kind not in ("waste", "shed") and (threats := threats_to(worse if worse.plays else better)):
        return threats
    if kind == "waste" and worse.keeps_lead and (threats := Plan(worse).threats_to_next_lead()):
        return threats
    if order := Plan(better).way_out:
        return Evidence(later("Your way out, in order:"), order)
    worth, mirrored = better.worth, better.view.rules.ladder.mirrored
    weak = by_rank(sorted((card for card in better.rest if worth(card) < mirrored(worth(card))), key=worth))
    if kind == "waste" and worse.is_high and _fits(groups := tuple(weak.values())):
        return Evidence(later("You still needed leads for these weak cards:"), groups)
    return threats_to(worse) if better.passes else None


def threats_to(facts: Facts) -> Evidence | None:
    if not _fits(facts.threats):
        return None
    caption = later("These unseen cards could beat {cards.object}:", cards=cards_of(facts))
    return Evidence(caption, facts.threats, threat=True)


def _count(groups: tuple[Cards, ...]) -> int:
    return sum(map(len, groups))


def _fits(groups: tuple[Cards, ...]) -> bool:
    return 0 < len(groups) <= _MOST_GROUPS and _count(groups) <= _MOST_CARDS


class Plan:
    """The hand that an action leaves: how many plays it takes, and which of them win a lead."""

    def __init__(self, facts: Facts) -> None:
        self._facts, self._view, self._rest = facts, facts.view, facts.rest
        self._unseen = merged(facts.view.unseen, facts.cards) if facts.gives else facts.view.unseen
        self._lead = PileState(reversed=facts.view.table.revolution != facts.effects.reverses)

    @cached_property
    def plays(self) -> int:
        """The fewest that would empty the hand, in sets and natural runs. A wild joker rides with another."""
        rules = self._view.rules
        naturals = tuple(card for card in self._rest if card.rank != JOKER)
        alone = len(naturals) < len(self._rest) and not (rules.wild_jokers and naturals)
        return _fewest_plays(rules, naturals) + alone

    @property
    def plays_are_fewest(self) -> bool:
        """False where a wild joker might make a run, which `plays` does not look for."""
        rules = self._view.rules
        return rules.runs == "no" or not rules.wild_jokers or JOKER not in by_rank(self._rest)

    def _wins(self, cards: Cards) -> bool:
        """Whether leading these cards of one rank is sure to win the pile, and leaves the order alone."""
        rules, play = self._view.rules, play_of(cards)
        assert play is not None
        does, pile = effects(rules, self._lead, play), pile_after(rules, self._lead, play)
        beaten = not does.clears and any(
            answers(rules, pile, each) for each in shapes_in(rules, self._unseen)
        )
        return not (beaten or does.reverses)

    @cached_property
    def winners(self) -> list[Cards]:
        """The cards, rank by rank, that are each sure to win a pile when led alone."""
        return list(by_rank(tuple(card for card in self._rest if self._wins((card,)))).values())

    @cached_property
    def way_out(self) -> tuple[Cards, ...]:
        """The hand as a few sets, of which all but the last are sure to win their piles. It may be empty.

        Unless the action keeps the lead, the first is a single card, to win the lead back with.
        """
        rules, facts = self._view.rules, self._facts
        starts = [()] if facts.keeps_lead else [group[:1] for group in self.winners if not facts.gives]
        for start in starts:
            groups = list(by_rank(without(self._rest, start)).values())
            for last in groups if len(groups) + bool(start) <= _MOST_GROUPS else ():
                others, play = [group for group in groups if group != last], play_of(last)
                if play and not effects(rules, self._lead, play).demotes and all(map(self._wins, others)):
                    return tuple(filter(None, (start, *others, last)))
        return ()

    def threats_to_next_lead(self) -> Evidence | None:
        """What could beat the largest set left, if the player then has no card to win the lead back."""
        view, cards = self._view, max(by_rank(self._rest).values(), key=len)
        if self.winners or self._wins(cards) or not (play := play_of(cards)):
            return None
        most = max(count for seat, count in enumerate(view.counts) if seat != view.seat)
        groups = beaters(view, pile_after(view.rules, self._lead, play), most)
        caption = later(
            "You had {cards.object} to lead next, and these unseen cards could go on top:",
            cards=held_name(cards, self._rest),
        )
        return Evidence(caption, groups, threat=True) if _fits(groups) else None

    @cached_property
    def leads_needed(self) -> int:
        """How many of its ranks go on nothing that the others could still play, and so must be led."""
        rules = self._view.rules
        led = {pile_after(rules, self._lead, play) for play in shapes_in(rules, self._unseen)}
        piles = [pile for pile in led if pile.top and pile.revolution == self._lead.revolution]
        mine = shapes_in(rules, self._rest)
        free = {
            rank for play in mine if any(answers(rules, pile, play) for pile in piles) for rank in play.ranks
        }
        return len(by_rank(self._rest).keys() - free - {JOKER})


def _fewest_plays(rules: Rules, cards: Cards) -> int:
    fewest = len(by_rank(cards))
    if runs := runs_in(rules, cards):
        # The lowest card of any run either goes in one of the runs that it starts, or in a set.
        lowest = [rules.ladder.sorted(run.cards)[0] for run in runs]
        low = rules.ladder.sorted(lowest)[0]
        with_runs = (1 + _fewest_plays(rules, without(cards, run.cards)) for run in runs if low in run.cards)
        rest = tuple(card for card in cards if card.rank != low.rank)
        others = (run for run in runs if low.rank in run.ranks and low not in run.cards)
        beside = (1 + _fewest_plays(rules, without(cards, run.cards)) for run in others)
        fewest = min(fewest, *with_runs, *beside, 1 + _fewest_plays(rules, rest))
    return fewest
