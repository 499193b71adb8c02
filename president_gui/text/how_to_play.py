"""The whole game in sentences, as a set of rules has it."""

from collections.abc import Iterator
from typing import NamedTuple

from president_gui.engine.rules import STANDARD, Rules, house_values, simplified
from president_gui.engine.shuffle import cards_dealt
from president_gui.text.cards import one_of
from president_gui.text.messages import say, together
from president_gui.text.places import USUAL_TITLES, Titles, holders, shown_titles
from president_gui.text.rules import option_meaning, scoring_words


class Line(NamedTuple):
    text: str
    option: str | None = None  # the house rule that it explains


def rule_lines(
    rules: Rules, titles: Titles = USUAL_TITLES, players: int | None = None
) -> dict[str, list[Line]]:
    """Each section's heading and sentences. Without `players`, they hold for a table of any size."""
    rules = simplified(rules)
    return {
        say("The aim"): [*_dealing(rules, players), *_ranks(rules)],
        say("Playing"): [*_leading(rules), *_answering(rules), *_clearing(rules)],
        say("Titles and points"): list(_finishing(rules, titles, players)),
        say("The next deal"): list(_next_deal(rules, titles)),
    }


def _always(rules: Rules, name: str, titles: Titles = USUAL_TITLES) -> Line:
    return Line(option_meaning(name, rules, titles), name if name in house_values(rules) else None)


def _if_on(rules: Rules, *names: str, titles: Titles = USUAL_TITLES) -> list[Line]:
    return [_always(rules, name, titles) for name in names if name in house_values(rules)]


def _dealing(rules: Rules, players: int | None) -> Iterator[Line]:
    yield Line(say("Be the first to get rid of your cards."))
    yield from _if_on(rules, "deck")
    if players != 2:
        yield _always(rules, "spare_cards")
    if players in (2, None):
        yield Line(
            say(
                "Two players get {number} cards each. The rest stay face down until the deal is over.",
                number=cards_dealt(2, rules) // 2,
            )
        )


def _ranks(rules: Rules) -> Iterator[Line]:
    ends = say(
        "The lowest card is {lowest.subject}, and the top rank is {highest.subject}.",
        lowest=one_of(rules.ladder.ranks[0]),
        highest=one_of(rules.ladder.ranks[-1]),
    )
    names_a_card = rules.spade_three or rules.leading_card or rules.highest_card
    suits_count = rules.runs != "no" or rules.suit_lock or names_a_card
    suits = say("No suit is higher than another.") if suits_count else say("Suits never matter.")
    yield Line(together(ends, suits), "order" if "order" in house_values(rules) else None)
    yield from _if_on(rules, "jokers")
    if rules.joker_count:
        yield Line(option_meaning("joker_use", rules), "joker_use")
    yield from _if_on(rules, "top_card", "joker_beats", "revolution", "jack_back")
    if rules.revolution and rules.jack_back:
        yield Line(say("During a revolution, a jack brings back the usual order for that pile."), "jack_back")
    if (rules.revolution or rules.jack_back) and (rules.joker_count or rules.highest_card):
        rule = "revolution" if rules.revolution else "jack_back"
        yield Line(say("Jokers played alone stay highest while the order is reversed."), rule)


def _leading(rules: Rules) -> Iterator[Line]:
    yield _always(rules if rules.leading_card else STANDARD, "first_lead")
    yield from _if_on(rules, "must_open")
    if rules.runs != "no":
        yield Line(say("The leader plays one card, several of one rank, or a run."))
        yield _always(rules, "runs")
        if rules.wild_jokers:
            yield Line(
                say("In a run, a joker may also stand one step past the highest or lowest rank."), "runs"
            )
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
    yield from _if_on(rules, "bigger_sets", "suit_lock")
    if rules.suit_lock and (rules.joker_count or rules.highest_card):
        yield Line(say("A joker played alone ignores a suit lock."), "suit_lock")
    if rules.suit_lock and rules.twos_clear:
        yield Line(say("One card of the top rank played on a larger set ignores a suit lock."), "suit_lock")
    yield _always(rules, "lockout")
    yield from _if_on(rules, "own_play")


def _clearing(rules: Rules) -> Iterator[Line]:
    yield Line(
        say(
            "When nobody else will play, the pile is cleared and its last player leads. "
            "If they are out, the next player leads."
        )
    )
    if rules.twos_clear or not (rules.joker_count or rules.highest_card):  # else a joker is the highest card
        yield _always(rules, "twos_clear")
    yield from _if_on(rules, "four_clears", "eights_clear", "spade_three")
    if rules.run_effects and rules.eights_clear:
        yield Line(say("A run with an 8 in it clears the pile too."), "run_effects")
    if rules.run_effects and rules.revolution:
        yield Line(say("A run of five or more cards is a revolution too."), "run_effects")
    if rules.run_effects and rules.jack_back:
        yield Line(say("A run with a jack in it reverses the order too."), "run_effects")
    if rules.runs != "no" and not rules.run_effects and (rules.twos_clear or rules.eights_clear):
        yield Line(say("A run never clears the pile at once, whatever is in it."), "runs")


def _finishing(rules: Rules, titles: Titles, players: int | None) -> Iterator[Line]:
    shown, last = shown_titles(titles), holders(titles).last
    if players == 2:
        first = say("The first player out is {title}.", title=shown.president)
    else:
        first = say(
            "The first player out is {president} and the second is {vice}.",
            president=shown.president,
            vice=shown.vice,
        )
    yield Line(
        together(first, say("The deal ends when only one player holds cards: {last.subject}.", last=last))
    )
    if (
        players not in (2, 3)
        and rules.exchange == "double"
        and shown.second_last != shown_titles().second_last
    ):
        yield Line(
            say("With four or more players, the second from last is {title}.", title=shown.second_last)
        )
    yield from _if_on(rules, "no_top_finish")
    if players != 2:  # the deal is over before anyone can fall
        yield from _if_on(rules, "downfall", titles=titles)
    yield _always(rules, "points")._replace(text=scoring_words(rules, titles, players))
    yield Line(say("A tie goes to the better place in the last deal."))


def _next_deal(rules: Rules, titles: Titles) -> Iterator[Line]:
    yield Line(say("{last:capital} deals.", last=holders(titles).last))
    yield from _if_on(rules, "reseat")
    yield _always(rules, "exchange", titles)
    if rules.exchange != "none":
        if rules.joker_count:
            yield Line(say("Jokers count as the highest cards, so they are handed over first."), "jokers")
        yield _always(rules, "give_back")
    yield _always(rules, "later_lead", titles)
