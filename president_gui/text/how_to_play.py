"""The whole game in sentences, as a set of rules has it."""

from collections.abc import Iterator
from typing import NamedTuple

from president_gui.engine.rules import Rules, house_values, simplified
from president_gui.text.places import USUAL_TITLES, Titles, shown_titles
from president_gui.text.rules import choice_meaning, meaning_under
from president_gui.text.sentences import say


class Line(NamedTuple):
    text: str
    option: str | None = None  # the house rule that it explains


def rule_lines(rules: Rules, titles: Titles = USUAL_TITLES) -> dict[str, list[Line]]:
    """Each section's heading and sentences."""
    rules = simplified(rules)
    return {
        say("The aim"): list(_aim(rules)),
        say("Playing"): [*_leading(rules), *_answering(rules), *_clearing(rules)],
        say("Titles and points"): [*_own_titles(titles), *_finishing(rules)],
        say("The next deal"): list(_next_deal(rules)),
    }


def _always(rules: Rules, name: str) -> Line:
    meaning = meaning_under(name, rules)
    return Line(meaning, name if name in house_values(rules) else None)


def _if_on(rules: Rules, *names: str) -> list[Line]:
    return [_always(rules, name) for name in names if name in house_values(rules)]


def _aim(rules: Rules) -> Iterator[Line]:
    yield Line(
        say(
            "Be the first to get rid of your cards. "
            "The whole deck is dealt, so some hands may have one card more."
        )
    )
    if rules.runs != "no" or rules.suit_lock or rules.spade_three or rules.leading_card:
        yield Line(say("Ranks run from 3, the lowest, to 2, the top rank. No suit is higher than another."))
    else:
        yield Line(say("Ranks run from 3, the lowest, to 2, the top rank. Suits never matter."))
    yield from _if_on(rules, "jokers")
    if rules.joker_count:
        yield Line(choice_meaning("joker_use", rules.joker_use), "joker_use")
    yield from _if_on(rules, "revolution")
    if rules.revolution and rules.joker_count:
        yield Line(say("Jokers played alone stay highest during a revolution."), "revolution")


def _leading(rules: Rules) -> Iterator[Line]:
    yield _always(rules, "first_lead")
    if rules.runs != "no":
        yield Line(say("The leader plays one card, several of one rank, or a run."))
        yield _always(rules, "runs")
        if rules.wild_jokers:
            yield Line(say("In a run, a joker may also stand one step above the 2 or below the 3."), "runs")
    else:
        yield Line(say("The leader plays one card, or several of one rank."))
    yield _always(rules, "pass_lead")


def _answering(rules: Rules) -> Iterator[Line]:
    if rules.runs == "no":
        yield Line(
            say(
                "Going clockwise, each player passes or plays the same number of cards, all of one rank. "
                "You may split a set."
            )
        )
    else:
        yield Line(
            say(
                "Going clockwise, each player passes or plays the same number of cards: a set on a set, "
                "and a run on a run. You may split a set."
            )
        )
    yield _always(rules, "equal_rank")
    if rules.runs != "no" and rules.equal_rank != "no":
        yield Line(say("A run can only be beaten, never matched."), "runs")
    yield from _if_on(rules, "suit_lock")
    if rules.suit_lock and rules.joker_count:
        yield Line(say("A joker played alone ignores a suit lock."), "suit_lock")
    if rules.suit_lock and rules.twos_clear:
        yield Line(say("One top card played on a larger set ignores a suit lock."), "suit_lock")
    yield _always(rules, "lockout")
    yield from _if_on(rules, "own_play")


def _clearing(rules: Rules) -> Iterator[Line]:
    yield Line(
        say(
            "When nobody else will play, the pile is cleared and its last player leads. "
            "If they are out, the next player leads."
        )
    )
    if rules.twos_clear or not rules.joker_count:  # a 2 is not the highest card beside a joker
        yield _always(rules, "twos_clear")
    yield from _if_on(rules, "four_clears", "eights_clear", "spade_three")
    if rules.run_effects and rules.eights_clear:
        yield Line(say("A run with an 8 in it clears the pile too."), "run_effects")
    if rules.run_effects and rules.revolution:
        yield Line(say("A run of five or more cards is a revolution too."), "run_effects")
    if rules.runs != "no" and not rules.run_effects and (rules.twos_clear or rules.eights_clear):
        yield Line(say("A run never clears the pile at once, whatever is in it."), "runs")


def _own_titles(titles: Titles) -> Iterator[Line]:
    """The other sentences keep the usual titles, since most languages could not inflect a typed one."""
    for usual, own in zip(shown_titles(), shown_titles(titles), strict=True):
        if own != usual:
            yield Line(say("At this table, “{own}” takes the place of “{usual}”.", own=own, usual=usual))


def _finishing(rules: Rules) -> Iterator[Line]:
    yield Line(
        say(
            "The first player out is President and the second is Vice-President. "
            "The deal ends when only one player holds cards."
        )
    )
    yield from _if_on(rules, "no_top_finish", "downfall")
    yield _always(rules, "points")
    yield Line(say("A tie goes to the better place in the last deal."))


def _next_deal(rules: Rules) -> Iterator[Line]:
    yield Line(say("The last finisher deals."))
    yield from _if_on(rules, "reseat")
    yield _always(rules, "exchange")
    if rules.exchange != "none":
        if rules.joker_count:
            yield Line(say("Jokers count as the highest cards, so they are handed over first."), "jokers")
        yield _always(rules, "give_back")
    yield _always(rules, "later_lead")
